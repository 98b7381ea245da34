/** Signs until it is killed, and prints the index of each signature that it releases. */
import { merkle } from 'cofferdam/merkle';
import { postgresStore } from 'cofferdam/store/postgres';

const { folder, database, name, reserve, careless, released } = JSON.parse(process.argv[2]);
const { fileStore } = await import(
  released ? '../fixtures/store/first-release.js' : 'cofferdam/store/file'
);
const store = folder
  ? fileStore(folder)
  : postgresStore(new (await import('pg')).default.Pool(database), name);
const ignoringLostRaces = { ...store, write: (...args) => store.write(...args).then(() => true) };

const signer = await merkle.openSigner({ store: careless ? ignoringLostRaces : store, reserve });
for (;;) {
  const message = crypto.getRandomValues(new Uint8Array(20));
  const signature = await signer.sign(message);
  if (!signer.publicKey.verify(message, signature)) throw new Error('A signature is wrong');
  console.log(String(signer.publicKey.indexOf(signature)));
}
