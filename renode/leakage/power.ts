/** The power model: each word that an instruction writes leaks its Hamming weight, plus noise. */
import { recordTraces, type TraceChunk, type TraceOptions } from 'cofferdam/emulator';
import { filler } from '../measure/bytes.js';

/** One call, without noise. An attack sees only weights; the values serve to profile and to score. */
export interface Trace extends Required<Pick<TraceChunk, 'addresses' | 'targets' | 'values'>> {
  end: NonNullable<TraceChunk['end']>;
}

export async function record(options: TraceOptions): Promise<Trace[]> {
  const traces: Trace[] = [];
  let chunks: TraceChunk[] = [];
  const join = (key: 'addresses' | 'targets' | 'values'): ArrayBuffer =>
    new Uint8Array(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk[key].buffer)))).buffer;
  for await (const chunk of recordTraces(options)) {
    chunks.push(chunk);
    if (!chunk.end) continue;
    traces.push({
      addresses: new Uint32Array(join('addresses')),
      targets: new Uint8Array(join('targets')),
      values: new Uint32Array(join('values')),
      end: chunk.end,
    });
    chunks = [];
  }
  return traces;
}

/** The standard deviations that an attack is tried at, and its trials at each, with fresh noise. */
export const NOISES = [0, 0.5, 1, 2, 4, 6, 8, 12, 16, 24, 32];
export const TRIALS = 4;

export const upTo = (count: number): number[] => [...Array(count).keys()];
export const sum = (terms: ArrayLike<number>): number =>
  Array.from(terms).reduce((total, term) => total + term, 0);

export function weight(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Words that follow from a label: a counter through MurmurHash3's finaliser. */
export function seededWords(label: string): () => number {
  let counter = filler(label, 4).readInt32LE();
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
  };
}

/** Gaussian numbers with a standard deviation of 1, which follow from a label. */
export function seededNoise(label: string): () => number {
  const word = seededWords(label);
  const uniform = (): number => ((word() >>> 0) + 1) / 2 ** 32;
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/** What a trace shows of one value: its mean weight, over the samples in which it appears. */
export interface Leak {
  weight: number;
  repeats: number;
}

export function leakAt(values: Uint32Array, places: number[]): Leak {
  return {
    weight: sum(places.map((at) => weight(values[at]))) / places.length,
    repeats: places.length,
  };
}

/** The same over several traces of one computation. With no places, it has no repeats. */
export function meanLeak(traces: Uint32Array[], places: number[]): Leak {
  const leaks = traces.map((values) => leakAt(values, places));
  return {
    weight: sum(leaks.map((leak) => leak.weight)) / traces.length,
    repeats: places.length * traces.length,
  };
}

/** One number for a word, its rotations and its bytes reversed, since all weigh the same. */
function likeness(word: number): number {
  let least = word >>> 0;
  if (least < 256) return least;
  const reversed = (word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24);
  for (let by = 0; by < 32; by++) {
    const [one, other] = [(word << by) | (word >>> -by), (reversed << by) | (reversed >>> -by)];
    least = Math.min(least, one >>> 0, other >>> 0);
  }
  return least;
}

/**
 * Profiling: finds the samples that hold each predicted value, in runs whose secrets the attacker
 * knows. The code is constant-time, so they are the same samples in every run. A value gets none if
 * it never changes, or if it equals an earlier one.
 */
export function locate(runs: { values: Uint32Array; predicted: ArrayLike<number> }[]): number[][] {
  const places = Array.from(runs[0].predicted, (): number[] => []);
  const byHistory = new Map<string, number[]>();
  const firstValues = new Set<number>();
  for (const [i, found] of places.entries()) {
    const history = runs.map(({ predicted }) => likeness(predicted[i]));
    if (new Set(history).size === 1 || byHistory.has(history.join())) continue;
    byHistory.set(history.join(), found);
    firstValues.add(history[0]);
  }
  for (const [at, value] of runs[0].values.entries()) {
    if (!firstValues.has(likeness(value))) continue;
    byHistory.get(runs.map(({ values }) => likeness(values[at])).join())?.push(at);
  }
  return places;
}
