import { expect, test } from 'vitest';
import { useMac } from './wasm-macs.js';
import { varyingExports, filledWith, seeded } from './wasm-trace.js';

const sources = [filledWith(0), filledWith(0xff), ...[1, 2, 3, 4, 5, 6].map(seeded)];

test.each([
  ['mac611', undefined],
  ['elimac', undefined],
  ['elimac', { precompute: 1024, tagLength: 12 }],
  ['lightmac', undefined],
  ['chaskey', undefined],
])('%s %o runs the same path for every secret', async (name, options) => {
  expect(await varyingExports(useMac(name, options), sources)).toEqual([]);
});
