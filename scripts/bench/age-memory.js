// Streams a file of zeros through encryption and decryption, and prints the process's peak memory
// in bytes. Usage: node age-memory.js <MiB> <cofferdam|x25519>
import { Decrypter, Encrypter, generateIdentity, identityToRecipient } from 'age-encryption';
import { identity, recipient } from 'cofferdam/age';
import { kem } from 'cofferdam/pairing';
import { memoryStore } from 'cofferdam/store';

const [encrypter, decrypter] = [new Encrypter(), new Decrypter()];
if (process.argv[3] === 'cofferdam') {
  const store = memoryStore();
  await (await kem.generateKey()).secretKey.moveTo(store);
  const key = await kem.openSecretKey({ store });
  encrypter.addRecipient(recipient(key.publicKey));
  decrypter.addIdentity(identity(key));
} else {
  const key = await generateIdentity();
  encrypter.addRecipient(await identityToRecipient(key));
  decrypter.addIdentity(key);
}

const length = Number(process.argv[2]) * 2 ** 20;
const chunk = new Uint8Array(2 ** 16);
let [written, read] = [0, 0];
const file = new ReadableStream({
  pull: (out) => ((written += chunk.length) > length ? out.close() : out.enqueue(chunk)),
});
for await (const part of await decrypter.decrypt(await encrypter.encrypt(file)))
  read += part.length;
if (read !== length) throw new Error(`Expected ${length} bytes back, got ${read}.`);
console.log(1024 * process.resourceUsage().maxRSS);
