import { expect, test } from 'vitest';
import recorded from '../../renode/leakage.json';
import {
  DEFAULT_TRACES,
  planAttacks,
  repeatPapers,
  runAttack,
} from '../../renode/leakage/experiment.js';
import { buildLeakageImages } from '../../scripts/lib/images.js';

const images = buildLeakageImages();
const plan = planAttacks(images, DEFAULT_TRACES);

test('every attack is on record', () => {
  expect(recorded.runs).toHaveLength(plan.length);
});

// `npm run leakage` tries every noise. One is enough to show that the record is of this firmware.
test.each(plan.map((planned, i) => ({ ...planned, run: recorded.runs[i] })))(
  '$attack on $operation, $traces traces, $device: as on record at its greatest noise',
  async ({ run, ...planned }) => {
    const noise = run.greatestNoise ?? 0;
    const again = await runAttack({ ...planned, effort: { ...planned.effort, noises: [noise] } });
    expect(again).toEqual({ ...run, points: run.points.filter((point) => point.noise === noise) });
  },
);

test("the papers' experiments come out as on record", async () => {
  expect(await repeatPapers(images)).toEqual(recorded.papers);
});
