/**
 * A likelihood search for a secret, a word at a time and each word from its low bits up. It keeps
 * the guesses whose predicted weights lie nearest to the noisy ones, and extends each of them.
 */
import { type Leak, seededWords, upTo, weight } from './power.js';

/** Writes the values that follow from a guess at one word. */
type Predict = (guess: number, out: Int32Array) => void;

/** The values that one word of the secret completes, given the words before it. */
export interface Stage {
  leaks: Leak[];
  /** How many of them, from the first, have bits that follow from the word's low bits alone. */
  early: number;
  open(earlierWords: Int32Array): { early: Predict; all: Predict };
}

/** How many bits are guessed at a time. After the last level, the word is whole. */
const STEP = 2;
const LEVELS = 32 / STEP;
/** Stands in for the variance of no noise, at which a weight then tells its true 3.5 bits. */
const LEAST_VARIANCE = 0.06;
/** The search keeps this many times the guesses that it expects to need, and then more if that fails. */
const MARGINS = [16, 256, 4096];
/** And at least this many whole words. */
const LEAST_WHOLES = 4;
/** And at least this many parts of one: fewer where each predicts hundreds of values. */
const leastParts = (early: number): number => (early > 100 ? 16 : 96);

/** For each level from 0, the bits of each value that the rest of the word can still change. */
function findOpenBits(stage: Stage, word: number): Int32Array[] {
  const random = seededWords('open bits');
  const [first, other] = [0, 1].map(() => new Int32Array(stage.leaks.length));
  const open = upTo(LEVELS + 1).map(() => new Int32Array(stage.leaks.length));
  for (let round = 0; round < 4; round++) {
    const predictor = stage.open(Int32Array.from({ length: word }, random));
    for (let level = 0; level < LEVELS; level++) {
      const predict = level === 0 ? predictor.all : predictor.early;
      const guess = random();
      first.fill(0);
      other.fill(0);
      predict(guess, first);
      for (let draw = 0; draw < 5; draw++) {
        predict(guess ^ (random() << (STEP * level)), other);
        for (let i = 0; i < first.length; i++) open[level][i] |= first[i] ^ other[i];
      }
    }
  }
  return open;
}

/** The misfit of predictions with the noisy weights: the log-likelihood, negated and doubled. */
function misfit(
  values: Int32Array,
  known: Int32Array,
  centres: Float64Array,
  gains: Float64Array,
): number {
  let total = 0;
  for (let i = 0; i < centres.length; i++) {
    const error = weight(values[i] & known[i]) - centres[i];
    total += error * error * gains[i];
  }
  return total;
}

/** Guesses at one word. Each extends one of the guesses at the words before it. */
class Beam {
  parents: Int32Array;
  guesses: Int32Array;
  misfits: Float64Array;

  constructor(size: number) {
    this.parents = new Int32Array(size);
    this.guesses = new Int32Array(size);
    this.misfits = new Float64Array(size);
  }

  /** Keeps about `width` of the best. In a large beam, a sample of them sets the bar. */
  trim(width: number): void {
    const { parents, guesses, misfits } = this;
    if (misfits.length <= width) return;
    const stride = Math.ceil(width / 2048) | 1;
    const sample = Float64Array.from(
      { length: misfits.length / stride },
      (_, i) => misfits[i * stride],
    );
    const bar = sample.sort()[Math.floor(width / stride) - 1];
    let [kept, ties] = [0, width];
    for (let i = 0; i < misfits.length; i++) {
      if (misfits[i] > bar || (misfits[i] === bar && ties-- <= 0)) continue;
      parents[kept] = parents[i];
      guesses[kept] = guesses[i];
      misfits[kept++] = misfits[i];
    }
    this.parents = parents.subarray(0, kept);
    this.guesses = guesses.subarray(0, kept);
    this.misfits = misfits.subarray(0, kept);
  }
}

interface Guess {
  words: Int32Array;
  misfit: number;
}

export class Search {
  private readonly stages: Stage[];
  private readonly openBits: Int32Array[][];
  private readonly truths: Int32Array[];

  /** `truths` never rank a guess. To save time, they say when a beam has lost them all. */
  constructor(stages: Stage[], truths: Int32Array[]) {
    this.stages = stages;
    this.truths = truths;
    this.openBits = stages.map(findOpenBits);
  }

  /**
   * For each word and level, an estimate of log2 of the guesses that fit as well as the truth: the
   * bits guessed so far, less the information in the weights that they predict.
   */
  private rivals(noise: number): number[][] {
    let before = 0;
    return this.stages.map(({ leaks, early }, word) => {
      const open = this.openBits[word];
      const levels = open.map((unknown, level) => {
        let bits = before + STEP * level;
        for (let i = 0; i < (level === LEVELS ? leaks.length : early) && level > 0; i++) {
          const variance = noise ** 2 / leaks[i].repeats + LEAST_VARIANCE;
          const [all, left] = [weight(open[0][i]) / 4, weight(unknown[i]) / 4];
          bits -= Math.log2((all + variance) / (left + variance)) / 2;
        }
        return Math.max(0, bits);
      });
      before = levels[LEVELS];
      return levels;
    });
  }

  /** The best guess at the secret. A step keeps at most `budget` predicted values. */
  run(noise: number, gaussian: () => number, budget: number): Int32Array {
    const rivals = this.rivals(noise);
    let best: Guess[] = [{ words: new Int32Array(), misfit: 0 }];
    for (const [word, { leaks, early }] of this.stages.entries()) {
      const variances = leaks.map(({ repeats }) => noise ** 2 / repeats);
      const measured = leaks.map((leak, i) => leak.weight + Math.sqrt(variances[i]) * gaussian());
      let longer: Guess[] | undefined;
      let tried = 0;
      for (const margin of MARGINS) {
        const widths = rivals[word].map((bits, level) => {
          const [least, most] =
            level === LEVELS
              ? [LEAST_WHOLES, budget / 64 / leaks.length]
              : [leastParts(early), budget / early];
          return Math.ceil(Math.max(least, Math.min(margin * 2 ** bits, most)));
        });
        if (Math.max(...widths) > tried)
          longer ??= this.extend(best, word, measured, variances, widths);
        tried = Math.max(...widths);
      }
      if (!longer) break;
      best = longer;
    }
    return best[0].words;
  }

  private extend(
    parents: Guess[],
    word: number,
    measured: number[],
    variances: number[],
    widths: number[],
  ): Guess[] | undefined {
    const stage = this.stages[word];
    const predictors = parents.map(({ words }) => stage.open(words));
    const values = new Int32Array(stage.leaks.length);
    const score = (beam: Beam, level: number, part: 'early' | 'all'): void => {
      const open = this.openBits[word][level].subarray(0, part === 'all' ? undefined : stage.early);
      const known = open.map((bits) => ~bits);
      const centres = Float64Array.from(open, (bits, i) => measured[i] - weight(bits) / 2);
      const gains = Float64Array.from(
        open,
        (bits, i) => 1 / (variances[i] + LEAST_VARIANCE + weight(bits) / 4),
      );
      const predicts = predictors.map((predictor) => predictor[part]);
      for (let i = 0; i < beam.guesses.length; i++) {
        const parent = beam.parents[i];
        predicts[parent](beam.guesses[i], values);
        beam.misfits[i] = parents[parent].misfit + misfit(values, known, centres, gains);
      }
    };

    let beam = new Beam(parents.length);
    beam.parents.set(upTo(parents.length));
    for (let level = 1; level <= LEVELS; level++) {
      beam = branch(beam, STEP * (level - 1));
      if (level < LEVELS && beam.guesses.length <= widths[level]) continue;
      score(beam, level, 'early');
      // Whole words cost more to score, and a narrow beam has few rivals left by then.
      const last =
        widths[LEVELS - 1] > leastParts(stage.early) ? widths[LEVELS - 1] : 4 * LEAST_WHOLES;
      beam.trim(level < LEVELS ? widths[level] : last);
      if (!this.holdsTruth(beam, parents, word, STEP * level)) return undefined;
    }
    score(beam, LEVELS, 'all');
    beam.trim(widths[LEVELS]);
    if (!this.holdsTruth(beam, parents, word, 32)) return undefined;
    return Array.from(beam.guesses, (guess, i) => ({
      words: Int32Array.of(...parents[beam.parents[i]].words, guess),
      misfit: beam.misfits[i],
    })).sort((a, b) => a.misfit - b.misfit);
  }

  private holdsTruth(beam: Beam, parents: Guess[], word: number, bits: number): boolean {
    return this.truths.some((truth) => {
      const parent = parents.findIndex(({ words }) => words.every((each, i) => each === truth[i]));
      const low = truth[word] & (-1 >>> (32 - bits));
      return (
        parent >= 0 && beam.guesses.some((guess, i) => guess === low && beam.parents[i] === parent)
      );
    });
  }
}

/** Every way to go on from `done` bits. */
function branch({ parents, guesses }: Beam, done: number): Beam {
  const wider = new Beam(guesses.length << STEP);
  for (let i = 0; i < wider.guesses.length; i++) {
    wider.parents[i] = parents[i >> STEP];
    wider.guesses[i] = guesses[i >> STEP] | ((i & ((1 << STEP) - 1)) << done);
  }
  return wider;
}
