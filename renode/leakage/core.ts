/** What an attack needs of a processor: a way to find its products in a trace, and to search one. */
import type { Trace } from './power.js';

/** A number that a single product can give away, as the firmware holds it. */
export interface Secret {
  /** Never ranks a guess. To save time, it says how many guesses a search must keep. */
  truth: bigint;
  /** The best guess from noisy samples and the supposed known factor, unless the search gave up. */
  search(noise: number, gaussian: () => number, known: bigint): bigint | undefined;
}

export interface Core {
  /** Both factors of each product in a trace. */
  factors(trace: Trace): [bigint, bigint][];
  /** The second factor of one of those. Several traces of the same computation are averaged. */
  factor(traces: Trace[], index: number): Secret;
  /** The low half of what one reduction takes in, in a trace of products in Fp2. */
  reduction(trace: Trace, index: number): Secret;
}

/** Stands in for the variance of no noise. */
export const LEAST_VARIANCE = 0.03;
