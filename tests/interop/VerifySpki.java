import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;

/** Reads lines of `algorithm,DER key,message,signature`, and prints each verdict and the key's DER. */
public class VerifySpki {
    public static void main(String[] args) throws Exception {
        var provider = new BouncyCastlePQCProvider();
        HexFormat hex = HexFormat.of();
        for (String line : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
            String[] fields = line.split(",");
            PublicKey key = KeyFactory.getInstance(fields[0].split("-")[0], provider)
                    .generatePublic(new X509EncodedKeySpec(hex.parseHex(fields[1])));
            Signature verifier = Signature.getInstance(fields[0], provider);
            verifier.initVerify(key);
            verifier.update(hex.parseHex(fields[2]));
            System.out.println(verifier.verify(hex.parseHex(fields[3])) + "," + hex.formatHex(key.getEncoded()));
        }
    }
}
