import { expect, test } from 'vitest';
import { generateAndSign, signFixedDigits } from './wasm-merkle.js';
import { filledWith, seeded, varyingExports } from './wasm-trace.js';

const sources = [seeded(1), filledWith(0), filledWith(0xff)];

// This scheme's digits follow from the message alone.
test.each(['mjh-256', 'mjh-160'])('%s runs the same path for every key', async (hash) => {
  const params = { hash, height: 4, winternitzBits: 2 };
  const scenario = generateAndSign({ params, traversal: { kind: 'balanced', k: 2 } });
  expect(await varyingExports(scenario, sources)).toEqual([]);
});

test.each(['XMSSMT-SHA2_20/4_256', 'HSS-SHA2_256_H5_W2_H5_W2'])(
  '%s varies only where it signs public digits: a message, or a lower root',
  async (params) => {
    const scenario = generateAndSign({ params });
    expect(await varyingExports(scenario, sources)).toEqual(['claim', 'sign_complete']);
  },
);

test.each(['XMSS-SHA2_10_256', 'LMS-SHA2_256_H5_W4'])(
  'with the digits fixed, %s signs the same way with every one-time key',
  async (params) => {
    expect(await varyingExports(await signFixedDigits(params), sources)).toEqual([]);
  },
);
