/**
 * Single products on the Cortex-M0+, wasm/pairing/field/products_armv6m.S. A product and a reduction
 * are each eight rows, in which one word multiplies a whole number, 16 bits at a time. So the search
 * ranks each half of that word on its own, and then tries the likeliest pairs.
 */
import { readFirmware } from 'cofferdam/emulator';
import { type Core, LEAST_VARIANCE, type Secret } from './core.js';
import { LIMBS, limbsOf, numberOf, p } from './curve.js';
import { locate, meanLeak, seededWords, type Trace, upTo, weight } from './power.js';

/** One call of `add_row`, which adds `word` times `known` to the limbs `before`. */
interface Row {
  word: number;
  known: Int32Array;
  before: Int32Array;
  values: Uint32Array;
}

/** The values of one `multiply_add`. The word's halves come before them all. */
const STEP_VALUES = 18;
const VALUES = 2 + LIMBS * STEP_VALUES;
/** How many guesses at each half are paired: the first of these that holds the truth. */
const WIDTHS = [16, 64, 256, 1024, 4096];
const MOST_PAIRS = 2 ** 18;

/** Lists a row's values in `out`. */
function simulate(word: number, known: Int32Array, before: Int32Array, out: Int32Array): void {
  const low = (out[0] = word & 0xffff);
  const high = (out[1] = word >>> 16);
  for (let j = 0, carry = 0, at = 2; j < LIMBS; j++) {
    const lowest = (out[at++] = low * (known[j] & 0xffff));
    const cross = (out[at++] = low * (known[j] >>> 16));
    const other = (out[at++] = high * (known[j] & 0xffff));
    const highest = (out[at++] = high * (known[j] >>> 16));
    const first = (out[at++] = cross + (carry >>> 16));
    const second = (out[at++] = other + (before[j] >>> 16));
    let total = (out[at++] = lowest + (carry & 0xffff));
    out[at++] = carry >>> 16;
    out[at++] = carry & 0xffff;
    out[at++] = total += before[j] & 0xffff;
    let above = highest;
    for (let i = 0; i < 2; i++) {
      const middle = i === 0 ? first : second;
      out[at++] = middle & 0xffff;
      out[at++] = middle >>> 16;
      total += (middle << 16) >>> 0;
      above += (middle >>> 16) + (total > 0xffffffff ? 1 : 0);
      out[at++] = total >>>= 0;
      out[at++] = above;
    }
    carry = above;
  }
}

const ZEROS = new Int32Array(LIMBS);
/** What a reduction's row adds to is unknown. These two give the least and the greatest carries. */
const EXTREMES = [ZEROS, ZEROS.map(() => -1)];
/** The bits of the word that each step of the search guesses. */
const PARTS = [0xffff, ~0xffff, ~0];
/** A value that is predicted worse than this says too little to use. */
const MOST_BLUR = 1.5;

function predict(word: number, known: Int32Array, before: Int32Array): number[] {
  const values = new Int32Array(VALUES);
  simulate(word, known, before, values);
  return Array.from(values, weight);
}

/** The mean squared error in each weight, if it is predicted from these bits of the word alone. */
function blurs(known: Int32Array, bits: number, isReduction: boolean): number[] {
  const RUNS = 300;
  const random = seededWords('blurs');
  const errors = upTo(VALUES).fill(0);
  for (let run = 0; run < RUNS; run++) {
    const [word, before] = [random(), ZEROS.map(random)];
    const guessed = (isReduction ? EXTREMES : [before]).map((each) =>
      predict(word & bits, known, each),
    );
    for (const [i, actual] of predict(word, known, before).entries()) {
      errors[i] += Math.min(...guessed.map((weights) => (weights[i] - actual) ** 2)) / RUNS;
    }
  }
  return errors;
}

/** Gives the misfit of a guess with a row's noisy weights, taking the best `before` for each. */
function scorer(
  known: Int32Array,
  befores: Int32Array[],
  blur: number[],
  samples: { measured: number; variance: number }[],
): (word: number) => number {
  const used = Int32Array.from(
    upTo(VALUES).filter((i) => Number.isFinite(samples[i].variance) && blur[i] < MOST_BLUR),
  );
  const centres = Float64Array.from(used, (i) => samples[i].measured);
  const gains = Float64Array.from(used, (i) => 1 / (samples[i].variance + blur[i]));
  const predictions = befores.map(() => new Int32Array(VALUES));
  const [one, other = one] = predictions;
  return (word) => {
    for (let i = 0; i < befores.length; i++) simulate(word, known, befores[i], predictions[i]);
    let total = 0;
    for (let i = 0; i < used.length; i++) {
      const error = weight(one[used[i]]) - centres[i];
      const otherError = weight(other[used[i]]) - centres[i];
      total += Math.min(error * error, otherError * otherError) * gains[i];
    }
    return total;
  };
}

/** The likeliest values of the half at `shift`, or none if too many fit better than the truth. */
function likelyHalves(score: (word: number) => number, shift: number, truth: number): number[] {
  const misfits = new Float64Array(2 ** 16).map((_, half) => score(half << shift));
  const sorted = misfits.slice().sort();
  const width = WIDTHS.find((each) => sorted[each - 1] >= misfits[(truth >>> shift) & 0xffff]);
  return width ? upTo(2 ** 16).filter((half) => misfits[half] <= sorted[width - 1]) : [];
}

function searchWord(scores: ((word: number) => number)[], truth: number): number | undefined {
  const [lows, highs] = [0, 1].map((half) => likelyHalves(scores[half], 16 * half, truth));
  if (lows.length * highs.length > MOST_PAIRS) return undefined;
  let [best, least]: [number | undefined, number] = [undefined, Infinity];
  for (const high of highs) {
    for (const low of lows) {
      const misfit = scores[2]((high << 16) | low);
      if (misfit < least) [best, least] = [(high << 16) | low, misfit];
    }
  }
  return best;
}

const wordsOf = (rows: Row[]): bigint => numberOf(Int32Array.from(rows, ({ word }) => word));
const reduces = (rows: Row[]): boolean => numberOf(rows[0].known) === p;

export class M0Plus implements Core {
  private readonly inside: Set<number>;
  private readonly entry: number;
  private readonly places: number[][];

  /** `own` is a trace of some products on the attacker's device. */
  constructor(elf: string, own: Trace) {
    const firmware = readFirmware(elf);
    const routine = firmware.instructions.filter((each) => each.function === 'add_row');
    this.inside = new Set(routine.map(({ address }) => address));
    this.entry = routine[0].address;
    const rows = this.products(own)[1].slice(1);
    this.places = locate(
      rows.map(({ word, known, before, values }) => {
        const predicted = new Int32Array(VALUES);
        simulate(word, known, before, predicted);
        return { values, predicted };
      }),
    );
  }

  factors(trace: Trace): [bigint, bigint][] {
    return this.products(trace).map((rows) => [numberOf(rows[0].known), wordsOf(rows)]);
  }

  factor(traces: Trace[], index: number): Secret {
    return this.secret(traces.map((trace) => this.products(trace)[index]));
  }

  /** Its words are the multiple of p that cancels the low half. */
  reduction(trace: Trace, index: number): Secret {
    const multiple = this.secret([this.passes(trace).filter(reduces)[index]]);
    const cancelled = (words: bigint): bigint => BigInt.asUintN(256, -words * p);
    function search(noise: number, gaussian: () => number): bigint | undefined {
      const words = multiple.search(noise, gaussian, p);
      return words === undefined ? undefined : cancelled(words);
    }
    return { truth: cancelled(multiple.truth), search };
  }

  private secret(recordings: Row[][]): Secret {
    const leaks = upTo(LIMBS).map((limb) => {
      const traces = recordings.map((rows) => rows[limb].values);
      return this.places.map((at) => meanLeak(traces, at));
    });
    function search(noise: number, gaussian: () => number, factor: bigint): bigint | undefined {
      const known = limbsOf(factor);
      const parts = PARTS.map((bits) => blurs(known, bits, factor === p));
      const words: number[] = [];
      for (const [limb, { word }] of recordings[0].entries()) {
        const samples = leaks[limb].map((leak) => ({
          measured: leak.weight + (noise / Math.sqrt(leak.repeats)) * gaussian(),
          variance: noise ** 2 / leak.repeats + LEAST_VARIANCE,
        }));
        const soFar = (factor * numberOf(Int32Array.from(words))) >> BigInt(32 * limb);
        const befores = factor === p ? EXTREMES : [limbsOf(soFar)];
        const scores = parts.map((blur) => scorer(known, befores, blur, samples));
        const best = searchWord(scores, word);
        if (best === undefined) return undefined;
        words.push(best);
      }
      return numberOf(Int32Array.from(words));
    }
    return { truth: wordsOf(recordings[0]), search };
  }

  private products(trace: Trace): Row[][] {
    return this.passes(trace).filter((rows) => !reduces(rows));
  }

  /** The rows of a trace, in eights. */
  private passes({ addresses, targets, values }: Trace): Row[][] {
    const pieces: number[][] = [];
    for (const [at, address] of addresses.entries()) {
      if (address === this.entry && addresses[at - 1] !== address) pieces.push([]);
      if (this.inside.has(address)) pieces.at(-1)?.push(at);
    }
    const rows = pieces.map((piece): Row => {
      const [r2, r3, r4] = [2, 3, 4].map((register) =>
        piece.filter((at) => targets[at] === register),
      );
      // The word's halves go to r3 and r2. Each step then loads its limb in the first of five writes
      // to r4, and what it adds to just before the third of five writes to r3.
      return {
        word: values[r3[0]] | (values[r2[0]] << 16),
        known: ZEROS.map((_, j) => values[r4[5 * j]]),
        before: ZEROS.map((_, j) => values[r3[5 * j + 3] - 1]),
        values: Uint32Array.from(piece, (at) => values[at]),
      };
    });
    return upTo(rows.length / LIMBS).map((i) => rows.slice(LIMBS * i, LIMBS * (i + 1)));
  }
}
