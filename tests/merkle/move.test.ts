import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { range } from '../models/merkle/tree.js';
import { flipBit } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { interruptedMove, message, snapshot, storeHolding, tiny, tinyKey } from './support.js';

async function usedKey() {
  const { store, signer } = await tinyKey({ params: tiny(5) });
  await signer.sign(message);
  return { from: store, to: memoryStore(), signer };
}

const isLive = (store) => merkle.openSigner({ store }).then(Boolean, () => false);

test.each(range(4).flatMap((i) => [[i + 1, true] as const, [i + 1, false] as const]))(
  'cut short at write %i (which lands: %s) and run again, it leaves one live key',
  async (write, lands) => {
    const { from, to, signer } = await usedKey();
    await interruptedMove(from, to, write, lands);
    const done = lands ? write : write - 1;
    expect([await isLive(from), await isLive(to)]).toEqual([done < 2, done >= 3]);
    // Whichever store is live may sign in between.
    const between = done === 2 ? 0n : 1n;
    if (between) await (await merkle.openSigner({ store: done < 2 ? from : to })).sign(message);

    await merkle.moveKey({ from, to });
    const finished = await snapshot(from, to);
    await merkle.moveKey({ from, to });
    expect(await snapshot(from, to)).toEqual(finished);
    expect(finished[0].bytes).toHaveLength(129);
    await expect(signer.sign(message)).rejects.toThrow(failure('STORE_EMPTY', /been moved/));
    const moved = await merkle.openSigner({ store: to, publicKey: signer.publicKey });
    expect(moved.publicKey.indexOf(await moved.sign(message))).toBe(1n + between);
  },
);

test('two runs of one move both succeed, while the source is still signing', async () => {
  const { from, to, signer } = await usedKey();
  const signing = Promise.allSettled(range(8).map(() => signer.sign(message)));
  await Promise.all([merkle.moveKey({ from, to }), merkle.moveKey({ from, to })]);
  const signed = (await signing).filter(({ status }) => status === 'fulfilled').length;
  expect((await merkle.openSigner({ store: to })).nextIndex).toBe(BigInt(1 + signed));
});

test('of two moves to different stores, one wins', async () => {
  const { from } = await usedKey();
  const targets = [memoryStore(), memoryStore()];
  const results = await Promise.allSettled(targets.map((to) => merkle.moveKey({ from, to })));
  const won = results.map(({ status }) => status === 'fulfilled');
  expect(won.filter(Boolean)).toHaveLength(1);
  expect(await Promise.all(targets.map(isLive))).toEqual(won);
});

test('the last write can follow even after the key has moved on', async () => {
  const { from, to } = await usedKey();
  const third = memoryStore();
  await interruptedMove(from, to, 3, true);
  await merkle.moveKey({ from: to, to: third });
  await merkle.moveKey({ from, to });
  expect((await from.read()).bytes).toHaveLength(129);
  expect(await Promise.all([from, to, third].map(isLive))).toEqual([false, false, true]);
});

test('a move that cannot be made changes nothing', async () => {
  const [live, other, frozen, waiting] = await Promise.all(range(4).map(usedKey));
  await interruptedMove(frozen.from, frozen.to, 2, true);
  await interruptedMove(waiting.from, waiting.to, 1, true);
  const damaged = await storeHolding(flipBit((await live.from.read()).bytes, 999));
  for (const [from, to, code] of [
    [live.from, live.from, 'STORE_NOT_EMPTY'],
    [live.from, other.from, 'STORE_NOT_EMPTY'],
    [live.from, waiting.to, 'STORE_NOT_EMPTY'],
    [live.from, damaged, 'INVALID_ENCODING'],
    [damaged, live.to, 'INVALID_ENCODING'],
    [live.to, other.to, 'STORE_EMPTY'],
    [frozen.from, live.to, 'STORE_EMPTY'],
    [frozen.from, frozen.from, 'STORE_EMPTY'],
    [waiting.to, live.to, 'STORE_EMPTY'],
  ] as const) {
    const before = await snapshot(from, to);
    await expect(merkle.moveKey({ from, to })).rejects.toThrow(failure(code));
    expect(await snapshot(from, to)).toEqual(before);
  }
});

test('a target restored to before it had the key is stale', async () => {
  const { from, to } = await usedKey();
  await interruptedMove(from, to, 1, true);
  const restored = await storeHolding((await to.read()).bytes);
  await merkle.moveKey({ from, to });
  await expect(merkle.moveKey({ from, to: restored })).rejects.toThrow(failure('STORE_STALE'));
});

test.for([1, 2, 3])(
  'a run does not rely on write %i, which a failover may yet undo',
  async (nth) => {
    const { from, to } = await usedKey();
    await interruptedMove(from, to, nth, true);
    const order = [];
    const noting = (name, store) => ({
      read: () => store.read(),
      write: (...given) => order.push(name) && store.write(...given),
    });
    await merkle.moveKey({ from: noting('from', from), to: noting('to', to) });
    expect(order).toEqual(['to', 'from', 'to', 'from'].slice(nth - 1));
  },
);
