import { describe, expect, test } from 'vitest';
import { curves } from '../pairing/support.js';
import { usePairing, useStoredKeys } from './wasm-pairing.js';
import { seeded, uncalledExports, varyingExports } from './wasm-trace.js';

describe.each(curves)('%s', (curve) => {
  const sources = Array.from({ length: curve === 'bn766' ? 2 : 8 }, (_, i) => seeded(i));

  test.each(['encoding', 'scalar'])('%s runs the same path for every secret', async (sampler) => {
    expect(await varyingExports(usePairing(curve, sampler), sources)).toEqual([]);
  });

  test('so do stored keys and age', async () => {
    expect(await varyingExports(useStoredKeys(curve), sources.slice(0, 4))).toEqual([]);
  });
});

test('those traces call every entry point of the module, but for two public counts', async () => {
  const uncalled = await uncalledExports(async (secrets) => {
    await usePairing('bn254n', 'encoding')(secrets);
    await useStoredKeys('bn254n')(secrets);
  });
  expect(uncalled).toEqual(['secret_key_refreshes', 'tagger_refreshes']);
});

test.each(['random', 'increment'])('%s varies only where R is drawn', async (sampler) => {
  const sources = [1, 2, 3, 4, 5, 6].map(seeded);
  expect(await varyingExports(usePairing('bn254n', sampler), sources)).toEqual([
    'begin',
    'begin_stream',
    'decapsulate',
    'tagger_tag',
  ]);
});
