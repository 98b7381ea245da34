import java.io.*;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.params.*;
import org.bouncycastle.crypto.signers.*;

/** Reads lines of `family,public key,message,signature`, and prints Bouncy Castle's verdicts. */
public class Verify {
    public static void main(String[] args) {
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            String[] fields = line.split(",");
            HexFormat hex = HexFormat.of();
            Signer verifier = verifier(fields[0], hex.parseHex(fields[1]));
            byte[] message = hex.parseHex(fields[2]);
            verifier.update(message, 0, message.length);
            System.out.println(verifier.verifySignature(hex.parseHex(fields[3])));
        });
    }

    static Signer hssVerifier(byte[] key) {
        Signer verifier = new HSSSigner();
        try {
            verifier.init(false, HSSPublicKeyParameters.getInstance(key));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return verifier;
    }

    /** The key's own OID picks the parameters, so that it is checked too. */
    static Signer verifier(String family, byte[] key) {
        if (family.equals("HSS")) {
            return hssVerifier(key);
        }
        boolean multiTree = family.equals("XMSSMT");
        int oid = ByteBuffer.wrap(key).getInt();
        Signer verifier = multiTree ? new XMSSMTSigner() : new XMSSSigner();
        verifier.init(false, multiTree
                ? new XMSSMTPublicKeyParameters.Builder(XMSSMTParameters.lookupByOID(oid))
                        .withPublicKey(key).build()
                : new XMSSPublicKeyParameters.Builder(XMSSParameters.lookupByOID(oid))
                        .withPublicKey(key).build());
        return verifier;
    }
}
