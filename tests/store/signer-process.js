/**
 * Signs until it is killed, and a new process then takes its place. Each prints its id, each step
 * that it starts, and the index of each signature that it releases.
 */
import { writeSync } from 'node:fs';
import { merkle } from 'cofferdam/merkle';
import { postgresStore } from 'cofferdam/store/postgres';

const { folder, database, name, reserve, careless, released, respawn, warmUp } = JSON.parse(
  process.argv[2],
);
const { fileStore } = await import(
  released ? '../fixtures/store/first-release.js' : 'cofferdam/store/file'
);
const pg = database && (await import('pg')).default;
const report = (...words) => writeSync(1, `${words.join(' ')}\n`);

async function during(step, call) {
  report('step', step);
  const result = await call();
  report('step', 'computing');
  return result;
}

async function sign(count) {
  const pool = pg && new pg.Pool(database);
  const real = pool ? postgresStore(pool, name) : fileStore(folder);
  const store = {
    read: () => during('reading', () => real.read()),
    write: async (...args) => (await during('writing', () => real.write(...args))) || !!careless,
  };
  const signer = await merkle.openSigner({ store, reserve });
  for (let i = 0; i < count; i++) {
    const message = crypto.getRandomValues(new Uint8Array(20));
    const signature = await signer.sign(message);
    if (!signer.publicKey.verify(message, signature)) throw new Error('A signature is wrong');
    report('index', signer.publicKey.indexOf(signature));
  }
  signer.destroy();
  await pool?.end();
}

// The children inherit the code that this compiles, but no signer, store or connection.
await sign(warmUp);
process.dlopen({ exports: {} }, respawn);
await sign(Infinity);
