import { expect, test } from 'vitest';
import recorded from '../../renode/leakage.json';
import { DEFAULT_TRACES, runExperiment } from '../../renode/leakage/experiment.js';
import { buildLeakageImages } from '../../scripts/lib/images.js';

test('every attack comes out as it is on record', async () => {
  expect(await runExperiment(buildLeakageImages(), DEFAULT_TRACES, () => {})).toEqual(recorded);
});
