import { describe, expect, test } from 'vitest';
import { generateAndSign, signFixedDigits } from './wasm-merkle.js';
import { seeded, varyingExports } from './wasm-trace.js';

const sources = [seeded(1), seeded(2)];
const traversals = {
  bds: { kind: 'bds', k: 2 },
  balanced: { kind: 'balanced', k: 2 },
  banded: { kind: 'banded', cuts: [1, 3] },
};

// 34 signatures reach the second tree of the lowest layer.
test.each([
  ['XMSS-SHA2_10_256', 'chained', 'bds', 16],
  ['XMSS-SHA2_10_192', 'sp800-208', 'banded', 16],
  ['XMSSMT-SHA2_20/4_192', 'sp800-208', 'balanced', 34],
  ['XMSSMT-SHAKE256_20/4_192', 'chained', 'banded', 6],
  ['LMS-SHA2_192_H5_W8', 'sp800-208', 'bds', 6],
  ['LMS-SHAKE256_256_H5_W1', 'sp800-208', 'balanced', 6],
  ['HSS-SHA2_192_H5_W4_H5_W4', 'sp800-208', 'banded', 34],
  ['HSS-SHAKE256_192_H5_W2_H5_W2', 'chained', 'bds', 34],
])(
  "%s, %s, %s, varies only where it signs a message's public digits",
  async (params, derivation, kind, signatures) => {
    const options = { params, derivation, traversal: traversals[kind] };
    const scenario = generateAndSign(options, signatures);
    expect(await varyingExports(scenario, sources)).toEqual(['sign_complete']);
  },
);

describe.each(['chained', 'sp800-208'])('with the digits fixed, and %s', (derivation) => {
  test.each([
    'XMSS-SHA2_10_192',
    'XMSS-SHAKE256_10_192',
    'LMS-SHAKE256_256_H5_W4',
    'HSS-SHA2_192_H5_W2_H5_W2',
  ])('%s signs the same way with every one-time key', async (params) => {
    const scenario = await signFixedDigits({ params, derivation });
    expect(await varyingExports(scenario, sources)).toEqual([]);
  });
});
