import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { describe, expect, test } from 'vitest';
import { range } from '../models/merkle/tree.js';
import { failure } from '../support/errors.js';
import {
  cutAt,
  fixture,
  message,
  resealed,
  snapshot,
  storeHolding,
  threeTraversals,
  tiny,
  tinyKey,
} from './support.js';

/** Signs until the store refuses, and gives the indices. */
async function drain(store, options = {}) {
  const signer = await merkle.openSigner({ store, ...options });
  const indices = [];
  while (signer.remaining > 0n) {
    const signature = await signer.sign(message);
    expect(signer.publicKey.verify(message, signature)).toBe(true);
    indices.push(Number(signer.publicKey.indexOf(signature)));
  }
  await expect(signer.sign(message)).rejects.toThrow(failure('KEY_EXHAUSTED'));
  return indices;
}

async function cutSplit(from, to, count, nth) {
  await expect(merkle.splitKey({ ...cutAt({ from, to }, nth, true), count })).rejects.toThrow(
    /cut/,
  );
}

test.for(threeTraversals(4))('both parts sign to their ends with $kind', async (traversal) => {
  const { store: from, signer } = await tinyKey({ params: tiny(4), traversal });
  const to = memoryStore();
  await signer.sign(message);
  await merkle.splitKey({ from, to, count: 5 });
  expect(await drain(from, { reserve: 4 })).toEqual(range(11).slice(1));
  expect(await drain(to, { publicKey: signer.publicKey })).toEqual([11, 12, 13, 14, 15]);
  await expect(signer.sign(message)).rejects.toThrow(failure('KEY_EXHAUSTED'));
  expect((await from.read()).bytes, 'no secret is left').toHaveLength(152);
});

test('parts can be split and moved again, and every index is used once', async () => {
  const { store: a } = await tinyKey({ params: tiny(4) });
  const [b, c, d, e] = range(4).map(() => memoryStore());
  await merkle.splitKey({ from: a, to: b, count: 8n });
  await merkle.splitKey({ from: b, to: c, count: 3 });
  await merkle.splitKey({ from: a, to: d, count: 8 });
  await merkle.moveKey({ from: b, to: e });
  const indices = await Promise.all([a, d, e, c].map((store) => drain(store)));
  expect(indices).toEqual([[], range(8), [8, 9, 10, 11, 12], [13, 14, 15]]);
});

test('two runs of one split both succeed, while the source is signing', async () => {
  const { store: from, signer } = await tinyKey({ params: tiny(4) });
  const to = memoryStore();
  const signing = Promise.all(range(6).map(() => signer.sign(message)));
  await Promise.all(range(2).map(() => merkle.splitKey({ from, to, count: 4 })));
  await signing;
  const finished = await snapshot(from, to);
  await merkle.splitKey({ from, to, count: 4 });
  expect(await snapshot(from, to)).toEqual(finished);
  expect([...(await drain(from)), ...(await drain(to))]).toEqual(range(16).slice(6));
});

test('reports progress, and an aborted split finishes even without its source', async () => {
  const { store: from } = await tinyKey();
  const to = memoryStore();
  const stop = new AbortController();
  const aborted = merkle.splitKey({
    from,
    to,
    count: 2,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(aborted).rejects.toThrow(/abort/);
  await expect(merkle.openSigner({ store: to })).rejects.toThrow(/run the split again/);

  const seen = [];
  await merkle.splitKey({
    from: memoryStore(),
    to,
    count: 2,
    onProgress: (step) => seen.push(step),
  });
  expect([seen[0], seen.at(-1)]).toEqual([0, 6].map((done) => ({ done, total: 6 })));
  expect(await drain(to)).toEqual([6, 7]);
});

test('a source that owes indices can sign to its cap, move, and still hand them over', async () => {
  const { store: from } = await tinyKey();
  const [to, moved] = [memoryStore(), memoryStore()];
  await cutSplit(from, to, 3, 2);
  expect(await drain(from)).toEqual(range(5));
  await merkle.moveKey({ from, to: moved });
  await merkle.splitKey({ from: moved, to, count: 3 });
  expect(await drain(to)).toEqual([5, 6, 7]);
});

test('a split that cannot be made changes nothing', async () => {
  const [live, other, owing, part] = await Promise.all(
    range(4).map(async () => (await tinyKey()).store),
  );
  const [owed, spare, waiting, moving, empty] = range(5).map(() => memoryStore());
  await cutSplit(owing, owed, 3, 2);
  await merkle.splitKey({ from: part, to: spare, count: 4 });
  await cutSplit(part, waiting, 1, 1);
  await expect(merkle.moveKey(cutAt({ from: part, to: moving }, 1, true))).rejects.toThrow(/cut/);
  const layered = await tinyKey({ params: 'XMSSMT-SHA2_20/4_192', workers: 0 });

  for (const [from, to, count, code, cause] of [
    [live, empty, 9, 'KEY_EXHAUSTED', /the 8 indices that the key has left, got 9/],
    [live, empty, 0, 'INVALID_ARGUMENT', /count/],
    [live, empty, 1.5, 'INVALID_ARGUMENT', /count/],
    [live, live, 1, 'STORE_NOT_EMPTY', /empty store/],
    [live, other, 1, 'STORE_NOT_EMPTY', /empty store/],
    [empty, live, 1, 'STORE_EMPTY', /empty/],
    [layered.store, empty, 1, 'INVALID_ARGUMENT', /single tree.*second key/],
    [owing, empty, 1, 'OUT_OF_ORDER', /still owes 3/],
    [owing, owed, 2, 'STORE_NOT_EMPTY', /was given 3/],
    [part, spare, 2, 'STORE_NOT_EMPTY', /was given 4/],
    [spare, waiting, 1, 'STORE_NOT_EMPTY', /empty store/],
    [part, moving, 1, 'STORE_NOT_EMPTY', /empty store/],
  ] as const) {
    const before = await snapshot(from, to);
    await expect(merkle.splitKey({ from, to, count })).rejects.toThrow(failure(code, cause));
    expect(await snapshot(from, to)).toEqual(before);
  }
  for (const [from, to] of [
    [spare, moving],
    [part, waiting],
  ]) {
    await expect(merkle.moveKey({ from, to })).rejects.toThrow(failure('STORE_NOT_EMPTY'));
  }
});

test('a target restored to before it had its part is stale', async () => {
  const { store: from } = await tinyKey();
  const to = memoryStore();
  await cutSplit(from, to, 3, 2);
  const restored = await storeHolding((await to.read()).bytes);
  await merkle.splitKey({ from, to, count: 3 });
  await expect(merkle.splitKey({ from, to: restored, count: 3 })).rejects.toThrow(
    failure('STORE_STALE'),
  );
});

describe('version 2', () => {
  test('a capped source and its waiting target finish their split', async () => {
    const from = await storeHolding(fixture('split-2-source'));
    const to = await storeHolding(fixture('split-2-target'));
    await merkle.splitKey({ from, to, count: 3 });
    expect([await drain(from), await drain(to)]).toEqual([
      [1, 2, 3, 4],
      [5, 6, 7],
    ]);
  });

  test('a range that was changed, with a right checksum, is refused or stays inside the tree', async () => {
    const outcomes = new Set();
    for (const at of range(48).map((i) => 96 + i)) {
      for (const value of [0, 1, 3, 7, 9, 255]) {
        const store = await storeHolding(
          resealed(fixture('split-2-source').fill(value, at, at + 1)),
        );
        const signer = await merkle
          .openSigner({ store })
          .catch((error) => void outcomes.add(error.code));
        if (signer)
          outcomes.add(signer.remaining >= 0n && signer.nextIndex + signer.remaining <= 8n);
      }
    }
    expect(outcomes).toEqual(new Set([true, 'INVALID_ENCODING', 'STORE_EMPTY']));
  });
});
