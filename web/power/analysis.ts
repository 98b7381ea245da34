/** The attacker's statistics. */
import { sbox, weight } from '../lib/aes.js';
import { seededRandom } from '../lib/random.js';
import { range } from '../lib/range.js';
import { aes, maskedAes } from './recording.js';

const weights = sbox.map(weight);

/** What an oscilloscope would show. With one seed, the noise keeps its shape as it grows. */
export function withNoise(traces: Uint8Array[], noise: number, seed: number): Float32Array[] {
  const random = seededRandom(seed);
  return traces.map((trace) =>
    Float32Array.from(trace, (sample) => sample + noise * random.gaussian()),
  );
}

/** The weight of the S-box's output in each trace, if that byte of the key is `guess`. */
export function predict(inputs: Uint8Array[], byte: number, guess: number): number[] {
  return inputs.map((input) => weights[input[byte] ^ guess]);
}

/** The sample at which the unmasked firmware loads the S-box's output for that byte. */
export function sampleOf(byte: number): number {
  const truth = predict(aes.inputs, byte, aes.key[byte]);
  return aes.traces[0].findIndex((_, at) => aes.traces.every((trace, i) => trace[at] === truth[i]));
}

const meanOf = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Centred, and of length 1, so that a correlation is a dot product. A constant becomes zeros. */
function standardise(values: number[]): Float64Array {
  const mean = meanOf(values);
  const centred = Float64Array.from(values, (value) => value - mean);
  const length = Math.sqrt(dot(centred, centred)) || 1;
  return centred.map((value) => value / length);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function correlation(a: number[], b: number[]): number {
  return dot(standardise(a), standardise(b));
}

function columnsOf(traces: Float32Array[]): number[][] {
  return Array.from(traces[0], (_, at) => traces.map((trace) => trace[at]));
}

export interface Setup {
  masked: boolean;
  traces: number;
  noise: number;
  seed: number;
}

/** For each byte of the key and each guess at it, the highest correlation at any sample. */
export function scoreGuesses({ masked, traces, noise, seed }: Setup): number[][] {
  const recording = masked ? maskedAes : aes;
  const inputs = recording.inputs.slice(0, traces);
  const columns = columnsOf(withNoise(recording.traces.slice(0, traces), noise, seed)).map(
    standardise,
  );
  return Array.from(recording.key, (_, byte) =>
    range(0, 255).map((guess) => {
      const predicted = standardise(predict(inputs, byte, guess));
      return columns.reduce((best, column) => Math.max(best, dot(predicted, column)), 0);
    }),
  );
}

/** Welch's t at each sample, between two sets of traces. */
export function tTest(one: Float32Array[], other: Float32Array[]): number[] {
  const others = columnsOf(other);
  const varianceOfMean = (values: number[]): number => {
    const mean = meanOf(values);
    return meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  };
  return columnsOf(one).map((column, at) => {
    const error = Math.sqrt(varianceOfMean(column) + varianceOfMean(others[at]));
    return error && (meanOf(column) - meanOf(others[at])) / error;
  });
}
