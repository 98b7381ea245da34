/** Moves and splits between real stores, cut off on either side of each write. */
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { merkle } from 'cofferdam/merkle';
import { encryptedStore, memoryStore } from 'cofferdam/store';
import { fileStore } from 'cofferdam/store/file';
import { postgresStore } from 'cofferdam/store/postgres';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { utf8 } from '../support/bytes.js';
import { cutAt } from '../merkle/support.js';
import { failure } from '../support/errors.js';
import { temporaryFolder } from '../support/temporary.js';
import { startPostgres } from './postgres-server.js';

const params = { hash: 'mjh-256', height: 4, winternitzBits: 2 } as const;
const message = utf8('firmware');

let server, pool;
beforeAll(async () => {
  server = await startPostgres();
  pool = server.pool();
});
afterAll(() => server?.stop());

const newStore = {
  file: () => fileStore(join(temporaryFolder(), 'key')),
  PostgreSQL: () => postgresStore(pool, randomUUID()),
};

/** Signs once from each store that can, and gives the signatures. */
async function signFrom(...stores) {
  const attempts = stores.map(async (store) => (await merkle.openSigner({ store })).sign(message));
  const results = await Promise.allSettled(attempts);
  return results.map((result) => (result.status === 'fulfilled' ? result.value : undefined));
}

const cuts = [1, 2, 3, 4].flatMap(
  (write) =>
    [
      ['before', write],
      ['after', write],
    ] as const,
);

describe.for([
  ['file', 'file'],
  ['file', 'PostgreSQL'],
  ['PostgreSQL', 'file'],
])('from %s to %s', ([source, target]) => {
  test.for(cuts)(
    'cut off %s write %i, and run again, leaves one live key',
    async ([when, write]) => {
      const [from, to, other] = [source, target, target].map((kind) => newStore[kind]());
      const oldSigner = await merkle.generateKey({ params, store: from, workers: 0 });
      const { publicKey } = oldSigner;
      const signatures = [await oldSigner.sign(message)];

      await expect(merkle.moveKey(cutAt({ from, to }, write, when === 'after'))).rejects.toThrow(
        failure('STORE_FAILED'),
      );
      const written = when === 'after' ? write : write - 1;
      const meanwhile = await signFrom(from, to);
      expect(meanwhile.map(Boolean)).toEqual([written < 2, written > 2]);
      if (written >= 2) await expect(merkle.moveKey({ from, to: other })).rejects.toThrow();

      await merkle.moveKey({ from, to });
      await merkle.moveKey({ from, to });
      const after = await signFrom(from, to, other);
      expect(after.map(Boolean)).toEqual([false, true, false]);
      await expect(oldSigner.sign(message)).rejects.toThrow(/move/);

      signatures.push(...[...meanwhile, ...after].filter(Boolean));
      expect(signatures.every((signature) => publicKey.verify(message, signature))).toBe(true);
      expect(signatures.map((signature) => publicKey.indexOf(signature))).toEqual(
        signatures.map((_, i) => BigInt(i)),
      );
    },
  );

  test.for([...cuts, ['before', 5], ['after', 5]] as const)(
    'a split that is cut off %s write %i gives each index to one store',
    async ([when, write]) => {
      const [from, to] = [source, target].map((kind) => newStore[kind]());
      const { publicKey } = await merkle.generateKey({ params, store: from, workers: 0 });
      const split = (stores) => merkle.splitKey({ ...stores, count: 6 });
      await expect(split(cutAt({ from, to }, write, when === 'after'))).rejects.toThrow(/cut/);
      const meanwhile = await signFrom(from, to);
      expect(meanwhile.map(Boolean)).toEqual([true, when === 'after' && write === 5]);

      await split({ from, to });
      const signatures = [meanwhile];
      for (let i = 0; i < 10; i++) signatures.push(await signFrom(from, to));
      const indicesOf = (side) =>
        signatures.flatMap((pair) => (pair[side] ? [Number(publicKey.indexOf(pair[side]))] : []));
      expect([indicesOf(0).join(), indicesOf(1).join()]).toEqual([
        '0,1,2,3,4,5,6,7,8,9',
        '10,11,12,13,14,15',
      ]);
    },
  );

  test('two moves that race for different targets leave one live key', async () => {
    const [from, ...targets] = [source, target, target].map((kind) => newStore[kind]());
    await merkle.generateKey({ params, store: from, workers: 0 });
    const moves = await Promise.allSettled(targets.map((to) => merkle.moveKey({ from, to })));
    const moved = moves.map(({ status }) => status === 'fulfilled');
    expect(moved.toSorted()).toEqual([false, true]);
    expect((await signFrom(from, ...targets)).map(Boolean)).toEqual([false, ...moved]);
  });
});

test('a paused signer repeats no index when its folder is moved out, deleted and moved back', async () => {
  const folder = join(temporaryFolder(), 'key');
  const away = newStore.file();
  const first = await merkle.generateKey({ params, store: fileStore(folder), workers: 0 });
  const signatures = [await first.sign(message)];

  const { read, write } = fileStore(folder);
  async function roundTrip() {
    await merkle.moveKey({ from: fileStore(folder), to: away });
    signatures.push(...(await signFrom(away)));
    rmSync(folder, { recursive: true });
    await merkle.moveKey({ from: away, to: fileStore(folder) });
  }
  let pause;
  const pausedWrite = (bytes, expected) =>
    (pause ??= roundTrip()).then(() => write(bytes, expected));
  const [last] = await signFrom({ read, write: pausedWrite });
  expect([...signatures, last].map((signature) => first.publicKey.indexOf(signature))).toEqual([
    0n,
    1n,
    2n,
  ]);
});

test.for(
  Object.entries({
    ...newStore,
    memory: memoryStore,
    encrypted: () => encryptedStore(memoryStore(), { passphrase: 'secret' }),
  }),
)(
  'a paused signer does not write over a new key at the same revision of a %s store',
  async ([, make]) => {
    const [old, remade] = [make(), make()];
    await merkle.generateKey({ params, store: old, workers: 0 });
    await merkle.generateKey({ params, store: remade, workers: 0 });
    const before = await remade.read();
    // The signer reads the old store, and its write reaches the one that has taken its place.
    let current = old;
    const store = {
      read: () => current.read(),
      write: (...given: [Uint8Array, number]) => (current = remade).write(...given),
    };
    await expect((await merkle.openSigner({ store })).sign(message)).rejects.toThrow(/another key/);
    expect(await remade.read()).toEqual(before);
  },
);
