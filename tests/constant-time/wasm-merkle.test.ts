import { expect, test } from 'vitest';
import { generateAndSign, signFixedDigits } from './wasm-merkle.js';
import { filledWith, seeded, varyingExports } from './wasm-trace.js';

const sources = [seeded(1), filledWith(0), filledWith(0xff)];
const traversal = { kind: 'balanced', k: 2 };

// This scheme's digits follow from the message alone.
test.each(['mjh-256', 'mjh-160'])('%s runs the same path for every key', async (hash) => {
  const params = { hash, height: 4, winternitzBits: 2 };
  expect(await varyingExports(generateAndSign({ params, traversal }), sources)).toEqual([]);
});

test.each(['XMSSMT-SHA2_20/4_256', 'HSS-SHA2_256_H5_W2_H5_W2'])(
  "%s varies only where it signs a message's public digits",
  async (params) => {
    const scenario = generateAndSign({ params, traversal });
    expect(await varyingExports(scenario, sources)).toEqual(['sign_complete']);
  },
);

test('a trace whose traversal recomputes no leaf is refused', async () => {
  const options = { params: 'HSS-SHA2_192_H5_W2_H5_W2', traversal: { kind: 'bds', k: 5 } };
  await expect(varyingExports(generateAndSign(options), sources)).rejects.toThrow(/recomputed/);
});

test.each(['XMSS-SHA2_10_256', 'LMS-SHA2_256_H5_W4'])(
  'with the digits fixed, %s signs the same way with every one-time key',
  async (params) => {
    expect(await varyingExports(await signFixedDigits({ params }), sources)).toEqual([]);
  },
);
