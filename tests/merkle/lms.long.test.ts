import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { signToTheEnd } from './support.js';

test.each([
  ['HSS-SHA2_192_H5_W1_H5_W1_H5_W1', 'chained', { kind: 'banded', cuts: [2] }, 2 ** 15],
  ['HSS-SHAKE256_192_H5_W2_H5_W2', 'sp800-208', { kind: 'bds', k: 2 }, 2 ** 10],
] as const)(
  '%s, %s, signs to its end, reloaded at each index',
  async (params, derivation, traversal, count) => {
    const store = memoryStore();
    await merkle.generateKey({ params, derivation, traversal, store });
    expect(await signToTheEnd(store)).toBe(count);
  },
);
