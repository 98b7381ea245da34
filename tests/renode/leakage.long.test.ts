import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_TRACES, runExperiment } from '../../renode/leakage/experiment.js';
import { buildImages } from '../../scripts/lib/images.js';
import { fromRoot } from '../../scripts/lib/paths.js';

test('the attack forges on a fixed key, recovers nothing under refresh, and is on record', async () => {
  const [elf] = buildImages('m4', ['leakage_target']);
  const results = await runExperiment(elf, DEFAULT_TRACES, () => {});
  for (const { traces, fixed, refreshed } of results.rows) {
    if (traces === DEFAULT_TRACES) expect(fixed.forgeries).toBeGreaterThan(0);
    expect(refreshed).toEqual({ limbs: 0, forgeries: 0 });
  }
  expect(results).toEqual(JSON.parse(readFileSync(fromRoot('renode/leakage.json'), 'utf8')));
});
