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

// The searches of a whole key's checksum would add half as much time again.
const repeated = plan
  .map((planned, i) => ({ ...planned, run: recorded.runs[i] }))
  .filter(({ attack, operation }) => attack !== 'checksum' || operation === 'save-halves');

// `npm run leakage` tries every noise. One is enough to show that the record is of this firmware.
test.each(repeated)(
  '$attack on $operation, $traces traces, $device: as on record',
  async ({ run, ...planned }) => {
    // At its greatest noise, `tangents` takes minutes.
    const noise = run.attack === 'tangents' ? 0.5 : (run.greatestNoise ?? 0);
    const again = await runAttack({ ...planned, effort: { ...planned.effort, noises: [noise] } });
    const points = run.points.filter((point) => point.noise === noise);
    expect(again).toEqual({ ...run, points, greatestNoise: points[0].forged ? noise : null });
  },
);

test("the papers' experiments come out as on record", async () => {
  expect(await repeatPapers(images)).toEqual(recorded.papers);
});
