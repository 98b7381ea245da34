import { expect, test } from 'vitest';
import recorded from '../../renode/leakage.json';
import { onLines, recordPairings } from '../../renode/leakage/attacks.js';
import { tryAttack } from '../../renode/leakage/experiment.js';
import { seededNoise, sum, upTo, weight } from '../../renode/leakage/power.js';
import { buildLeakageImages } from '../../scripts/lib/images.js';

const images = buildLeakageImages();
const LINES = 12;
const refresh = await recordPairings(images, 'refresh', 'tag', [1, LINES]);
const shipped = await recordPairings(images, 'shipped', 'tag', [1, LINES]);
const distinct = (values) => new Set(values.map(String)).size;

test('as shipped, every line meets another multiple of the share, and no line is the public one', () => {
  for (const share of [0, 1]) {
    const [plain, hardened] = [refresh, shipped].map(({ lines }) => lines[share].flat());
    expect(distinct(plain.map(({ b }) => b))).toBe(3);
    expect(distinct(hardened.map(({ b }) => b))).toBe(3 * LINES);
    const publicFactors = new Set(plain.map(({ a }) => String(a)));
    expect(hardened.filter(({ a }) => publicFactors.has(String(a)))).toEqual([]);
  }
});

test("given the true limbs and lines, the attacker's model predicts the shipped firmware", () => {
  const oneLine = { ...shipped, lines: shipped.lines.map((lines) => lines.slice(0, 1)) };
  for (const { stages, truths } of onLines(oneLine, shipped).pieces) {
    for (const [limb, stage] of stages.entries()) {
      const predicted = new Int32Array(stage.leaks.length);
      stage.open(truths[0].subarray(0, limb)).all(truths[0][limb], predicted);
      expect(predicted.length).toBeGreaterThan(4 * (limb + 1));
      expect(Array.from(predicted, weight)).toEqual(stage.leaks.map((leak) => leak.weight));
    }
  }
});

test('the start of one tag forges against refresh alone, and not as shipped', async () => {
  expect(await tryAttack(onLines(refresh, refresh), 'narrow', [0])).toMatchObject([
    { limbs: 100, forgeries: 4 },
  ]);
  expect(await tryAttack(onLines(shipped, refresh), 'narrow', [0])).toMatchObject([
    { limbs: 0, forgeries: 0 },
  ]);
});

test('the noise has a standard deviation of 1', () => {
  const squares = upTo(10_000)
    .map(seededNoise('seed'))
    .map((noise) => noise ** 2);
  expect(Math.sqrt(sum(squares) / squares.length)).toBeCloseTo(1, 1);
});

test('on record, nothing forges on the shipped firmware at noise 1, and every control forges', () => {
  for (const { device, greatestNoise } of recorded.runs) {
    if (device === 'shipped') expect(greatestNoise ?? 0).toBeLessThan(1);
  }
  for (const attack of ['lines', 'pooled', 'checksum']) {
    const controls = recorded.runs.filter(
      (run) => run.attack === attack && run.device !== 'shipped',
    );
    expect(
      controls.some(({ greatestNoise }) => greatestNoise !== null),
      attack,
    ).toBe(true);
  }
  const gaveR = recorded.papers.samplers.map(({ greatestNoise }) => greatestNoise !== null);
  expect(gaveR).toEqual([true, true, false]);
});
