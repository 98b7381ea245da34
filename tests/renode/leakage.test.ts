import { expect, test } from 'vitest';
import recorded from '../../renode/leakage.json';
import { onLines, recordPairings } from '../../renode/leakage/attacks.js';
import { seededNoise, sum, upTo, weight } from '../../renode/leakage/power.js';
import { tryAttack } from '../../renode/leakage/trials.js';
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
  expect(await tryAttack(onLines(refresh, refresh), { noises: [0] })).toMatchObject([
    { limbs: 100, forged: true },
  ]);
  expect(await tryAttack(onLines(shipped, refresh), { noises: [0] })).toMatchObject([
    { limbs: 0, forged: false },
  ]);
});

test('the noise has a standard deviation of 1', () => {
  const squares = upTo(10_000)
    .map(seededNoise('seed'))
    .map((noise) => noise ** 2);
  expect(Math.sqrt(sum(squares) / squares.length)).toBeCloseTo(1, 1);
});

/** The greatest noise at which any of the chosen runs forged, or -1 if none did. */
function greatest(chosen) {
  const runs = recorded.runs.filter(chosen);
  expect(runs).not.toEqual([]);
  return Math.max(...runs.map(({ greatestNoise }) => greatestNoise ?? -1));
}

test.each([
  ['lines', 'refresh'],
  ['pooled', 'fixed'],
  ['leaked-blind', 'unscaled'],
  ['one-line', 'plain-point'],
  ['chain', 'plain-offset'],
  ['inversion', 'gcd'],
  ['checksum', 'refresh'],
])('on record, %s forges on its control, and not as shipped', (attack, control) => {
  // No defence covers the exports of halves.
  const on = (device) => (run) =>
    run.attack === attack && run.device === device && run.operation !== 'save-halves';
  expect(greatest(on(control))).toBeGreaterThan(0);
  expect(greatest(on('shipped'))).toBe(-1);
});

test('on record, masks give R away except from the blinded encoding', () => {
  const gaveR = recorded.papers.samplers.map(({ greatestNoise }) => greatestNoise !== null);
  expect(gaveR).toEqual([true, true, false]);
});
