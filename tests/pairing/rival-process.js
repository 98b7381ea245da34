// Decapsulates with a stored key until it is killed, and prints whether each secret was right.
// Usage: node rival-process.js <folder> <whole|split>
import { readFileSync, writeSync } from 'node:fs';
import { kem, openFirstHalf, openSecondHalf } from 'cofferdam/pairing';
import { fileStore } from 'cofferdam/store/file';

const [folder, form] = process.argv.slice(2);
const store = (name) => fileStore(`${folder}/${name}`);

async function open() {
  if (form === 'whole') {
    const key = await kem.openSecretKey({ store: store('whole') });
    return (ciphertext) => key.decapsulate(ciphertext);
  }
  const second = await openSecondHalf({ store: store('second') });
  const first = await openFirstHalf({ store: store('first'), send: (r) => second.answer(r) });
  return (ciphertext) => first.run(ciphertext);
}

const publicKey = await kem.importPublicKey(readFileSync(`${folder}/public`));
const decapsulate = await open();
for (;;) {
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  const isRight = Buffer.from(await decapsulate(ciphertext)).equals(sharedSecret);
  writeSync(1, isRight ? 'right\n' : 'wrong\n');
}
