import { exercise } from '../exercise/Exercise.js';
import { at } from '../exercise/question.js';
import { weight } from '../lib/aes.js';
import { formatNumber } from '../lib/format.js';
import { range } from '../lib/range.js';
import { correlation, predict, sampleOf, withNoise } from './analysis.js';
import { aes, comparisons } from './recording.js';
import { settings } from './settings.js';

const { seed } = settings;

export const WeightExercise = exercise('power/weight', { seed }, ({ pick }) => {
  const [one, other] = [pick(range(1, 3)), pick(range(4, 7))];
  return {
    text: `Perfect measurements show that one byte of a key has weight ${one}, and another has weight ${other}. Of the 65,536 values that the two could have, how many are left?`,
    unit: 'values',
    tolerance: 0,
    hint: 'Count the bytes of each weight. Any of the first kind can go with any of the second.',
    solve() {
      const [first, second] = [one, other].map((ones) =>
        range(0, 255).filter((byte) => weight(byte) === ones),
      );
      return {
        answer: first.length * second.length,
        show: [at(settings.value, first[0])],
        explanation: `There are ${first.length} bytes of weight ${one}, and ${second.length} of weight ${other}. One look narrows the search, but does not end it. For that, the attacker needs the key to meet many inputs.`,
      };
    },
  };
});

export const NoiseExercise = exercise('power/noise', { seed }, ({ pick, seed: chosen }) => {
  const [noise, byte] = [pick([0.5, 1, 2, 3, 4]), pick(range(0, 15))];
  return {
    text: `The weight of a random byte has variance 2, and noise of σ = ${noise} adds ${noise ** 2} to that. A correlation is the square root of the share of the variance that the prediction explains. What correlation will the right guess have?`,
    tolerance: 0.12,
    hint: 'The right guess explains the weight’s variance, and none of the noise’s.',
    solve() {
      const sample = sampleOf(byte);
      const measured = withNoise(aes.traces, noise, chosen).map((trace) => trace[sample]);
      const found = correlation(predict(aes.inputs, byte, aes.key[byte]), measured);
      return {
        answer: Number(Math.sqrt(2 / (2 + noise ** 2)).toFixed(2)),
        show: [
          at(settings.noise, noise),
          at(settings.byte, byte),
          at(settings.guess, aes.key[byte]),
          at(settings.traces, measured.length),
        ],
        explanation: `Over all ${measured.length} traces, byte ${byte} gives ${found.toFixed(2)}. More noise lowers it, but never to 0. So noise only makes the attacker collect more traces: about four times as many for twice the noise.`,
      };
    },
  };
});

export const TimingExercise = exercise('power/timing', { seed }, ({ pick }) => {
  const bytes = pick(range(8, 32, 2));
  const [none, one] = comparisons.earlyExit;
  return {
    text: `A device checks tags of ${bytes} bytes, and stops at the first wrong byte. You can time it exactly. At most how many tags must you send to get one accepted?`,
    unit: 'tags',
    share: 0.02,
    hint: 'You can tell when the first byte is right, whatever the others are.',
    solve: () => ({
      answer: 256 * bytes,
      show: [at(settings.right, 1)],
      explanation: `Each byte takes at most 256 tries, since the right one adds ${one - none} cycles. That is ${formatNumber(256 * bytes)} in all, where blind guessing must search ${8 * bytes} bits.`,
    }),
  };
});
