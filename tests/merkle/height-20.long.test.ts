import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { ask } from '../interop/pyhsslms.js';
import { flipBit, hex } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { message } from './support.js';

/** Of the standard sets of height 20, this takes the fewest hashes for a leaf. */
const params = 'LMS-SHA2_192_H20_W2';
const LEAVES = 2 ** 20;
/** Enough to cross from one lowest subtree of 1,024 leaves into the next. */
const RUN = 1030;

test('a tree of height 20 signs at its start, middle and end, and pyhsslms agrees', async () => {
  let store = memoryStore();
  const traversal = { kind: 'banded', cuts: [10] } as const;
  const options = { params, derivation: 'sp800-208', traversal, store } as const;
  const { publicKey } = await merkle.generateKey(options);
  const key = ['LMS', hex(publicKey.export())];
  const verify = [];

  for (const first of [0, (LEAVES - RUN) / 2, LEAVES - RUN]) {
    if (first > 0) {
      // A split takes the traversal through every index on the way, as signing would.
      const to = memoryStore();
      await merkle.splitKey({ from: store, to, count: LEAVES - first });
      store = to;
    }
    const signer = await merkle.openSigner({ store, reserve: RUN });
    for (let index = first; index < first + RUN; index++) {
      const signature = await signer.sign(message);
      expect(publicKey.indexOf(signature)).toBe(BigInt(index));
      expect(publicKey.verify(message, signature)).toBe(true);
      verify.push([...key, hex(message), hex(signature)]);
    }
  }

  const spent = await merkle.openSigner({ store });
  await expect(spent.sign(message)).rejects.toThrow(failure('KEY_EXHAUSTED'));
  const changed = [...key, hex(flipBit(message)), verify.at(-1).at(-1)];
  expect(ask({ verify: [...verify, changed] })).toEqual([...verify.map(() => true), false]);
});
