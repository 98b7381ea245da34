import java.security.SecureRandom;
import org.bouncycastle.crypto.generators.HSSKeyPairGenerator;
import org.bouncycastle.crypto.params.*;

/** Prints the nanoseconds that each of five HSS-SHA2_256_H10_W4 keys takes, after two to warm up. */
public class Keygen {
    public static void main(String[] args) throws Exception {
        LMSParameters[] levels = {
            LMSParameters.create(LMSigParameters.lms_sha256_n32_h10, LMOtsParameters.sha256_n32_w4)
        };
        HSSKeyPairGenerator generator = new HSSKeyPairGenerator();
        generator.init(new HSSKeyGenerationParameters(levels, new SecureRandom()));
        for (int turn = -2; turn < 5; turn++) {
            long start = System.nanoTime();
            ((HSSPublicKeyParameters) generator.generateKeyPair().getPublic()).getEncoded();
            if (turn >= 0) {
                System.out.println(System.nanoTime() - start);
            }
        }
    }
}
