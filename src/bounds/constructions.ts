/** The ways to make a MAC from a universal hash. */
import { toInteger } from '../runtime/arguments.js';
import {
  description,
  idealCipher,
  mac611Paper,
  type BoundDescription,
  type Notes,
} from './description.js';
import { advantage, toCount, toFlag, toLog2Probability } from './inputs.js';
import { log2, sum } from './log2.js';

/** The parameters of a MAC that is built from a universal hash, and how much it is used. */
export interface ConstructionUsage {
  /** The number of messages that one key tags. */
  queries: number;
  /**
   * The base-2 logarithm of epsilon: the chance that the hashes of two given messages are equal, or
   * for an XOR-universal hash, that they differ by a given value.
   */
  log2Epsilon: number;
  /** The width in bits of the hash and of the tag. */
  bits: number;
  /** Has no effect here, because these bounds need no correction to what their paper prints. */
  printed?: boolean;
}

/** A bound on the chance that one attempt forges a MAC that is built from a universal hash. */
export interface ConstructionBound extends BoundDescription {
  /**
   * An upper bound on the attacker's chance of success, as a base-2 logarithm. A result of 0 means
   * that there is no guarantee.
   */
  log2Advantage(usage: ConstructionUsage): number;
}

interface Definition extends Omit<Notes, 'source'> {
  /** The terms other than 2^-n, from the logarithms of q and epsilon. */
  terms: (log2Q: number, log2Epsilon: number, n: number) => number[];
}

function construction({ terms, ...notes }: Definition): ConstructionBound {
  const names = ['queries', 'log2Epsilon', 'bits', 'printed'];
  return {
    ...description({ ...notes, source: `${mac611Paper}, section 2.2` }, names),
    log2Advantage: advantage(names, ({ queries, log2Epsilon, bits, printed }) => {
      toFlag(printed, 'printed');
      const log2Q = log2(toCount(queries, 'queries'));
      const n = toInteger(bits, 'bits', 1, 1024);
      return sum(...terms(log2Q, toLog2Probability(log2Epsilon, 'log2Epsilon'), n), -n);
    }),
  };
}

const universal =
  'Two given messages have the same hash with probability at most epsilon (the hash is epsilon-almost universal).';
const xorUniversal =
  'The hashes of two given messages differ by a given value with probability at most epsilon (the hash is epsilon-almost XOR-universal).';
const idealFunction =
  'The keyed function is treated as a random one, so attacks on the function itself are not counted.';
const freshNonces = 'No nonce is used for two messages.';

const independentOfQueries = {
  formula: { latex: String.raw`\varepsilon + 2^{-n}`, text: 'eps + 2^-n' },
  terms: (_: number, epsilon: number) => [epsilon],
};

/** @internal */
export const wegmanCarter = construction({
  ...independentOfQueries,
  name: 'Wegman-Carter',
  assumptions: [xorUniversal, idealFunction, freshNonces],
});

/** @internal */
export const wegmanCarterShoup = construction({
  name: 'Wegman-Carter-Shoup',
  formula: {
    latex: String.raw`\frac{q^2}{2^n} + \varepsilon + 2^{-n}`,
    text: 'q^2/2^n + eps + 2^-n',
  },
  assumptions: [xorUniversal, idealCipher('The block cipher'), freshNonces],
  terms: (q, epsilon, n) => [2 * q - n, epsilon],
});

/** @internal */
export const hashThenPrf = construction({
  name: 'Hash-then-PRF',
  formula: { latex: String.raw`\frac{q^2\varepsilon}{2} + 2^{-n}`, text: 'q^2 * eps/2 + 2^-n' },
  assumptions: [universal, idealFunction],
  terms: (q, epsilon) => [2 * q + epsilon - 1],
});

/** @internal */
export const wmac = construction({
  ...independentOfQueries,
  name: 'WMAC',
  assumptions: [universal, idealFunction, freshNonces],
});

/** @internal */
export const ewcdm = construction({
  name: 'EWCDM',
  formula: {
    latex: String.raw`\frac{q}{2^n} + \frac{q^2\varepsilon}{2^n} + 2^{-n}`,
    text: 'q/2^n + q^2 * eps/2^n + 2^-n',
  },
  assumptions: [
    xorUniversal,
    idealCipher('The block cipher'),
    freshNonces,
    'Epsilon is close to 2^-n. A forger who bets on one collision wins with probability epsilon, and the formula has no term for that, so it is too low for a larger epsilon.',
  ],
  terms: (q, epsilon, n) => [q - n, 2 * q + epsilon - n],
});
