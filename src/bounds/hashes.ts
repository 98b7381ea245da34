/** Universal hashes. Their bounds are on one collision, and are the epsilon of a construction. */
import { invalid, toInteger } from '../runtime/arguments.js';
import {
  description,
  elimacSlides,
  mac611Paper,
  type BoundDescription,
  type Notes,
} from './description.js';
import { advantage, toCount, toFlag, toLog2Probability } from './inputs.js';
import { log2 } from './log2.js';

/** The parameters of a polynomial hash. The defaults are MAC611's. */
export interface PolynomialHashUsage {
  /** The length of the longest message, in field elements. */
  messageBlocks: number;
  /** How many blocks share one subkey. Default 1024. */
  chunkBlocks?: number;
  /** The field has about `2 ** bits` elements. Default 61. */
  bits?: number;
  /** `true` gives the bound as its paper prints it, errors included. It is for comparison only. */
  printed?: boolean;
}

/** The parameters of EliHash, which is the hash inside EliMAC. */
export interface ElihashUsage {
  /** The length of the longest message, in blocks. */
  messageBlocks: number;
  /** The length of a subkey, in bits. */
  bits: number;
  /**
   * The base-2 logarithm of delta, which measures how far the subkeys are from perfect: any m of
   * them take given values with probability at most delta^m. It is `-bits` for perfect subkeys, and
   * never lower.
   */
  log2Delta: number;
  /**
   * The base-2 logarithm of the greatest chance that the hashes of two given blocks differ by a
   * given value.
   */
  log2Epsilon: number;
  /** Has no effect here, because this bound needs no correction to what its source prints. */
  printed?: boolean;
}

/** A bound on the chance that two given messages collide under a random key. */
export interface HashBound<Usage> extends BoundDescription {
  /**
   * An upper bound on the chance of a collision, as a base-2 logarithm. A result of 0 means that
   * there is no guarantee.
   */
  log2Advantage(usage: Usage): number;
}

interface Definition extends Omit<Notes, 'source'> {
  /** The bound times the size of the field. */
  badKeys: (rho: number, lambda: number, printed: boolean) => number;
}

function polynomialHash({ badKeys, ...notes }: Definition): HashBound<PolynomialHashUsage> {
  const names = ['messageBlocks', 'chunkBlocks', 'bits', 'printed'];
  return {
    ...description({ ...notes, source: `${mac611Paper}, section 5.1` }, names),
    log2Advantage: advantage(names, ({ messageBlocks, chunkBlocks = 1024, bits = 61, printed }) => {
      const rho = Math.max(1, toCount(messageBlocks, 'messageBlocks'));
      const lambda = toInteger(chunkBlocks, 'chunkBlocks', 1, 2 ** 53);
      const count = badKeys(rho, lambda, toFlag(printed, 'printed'));
      return log2(count) - toInteger(bits, 'bits', 1, 1024);
    }),
  };
}

const uniformSubkeys = 'The subkeys are independent and uniform.';

/** @internal */
export const xpoly = polynomialHash({
  name: 'XPoly',
  formula: {
    latex: String.raw`\frac{2\lambda + \lceil\rho/\lambda\rceil - 1}{2^n}`,
    text: '(2 * lambda + ceil(rho/lambda) - 1)/2^n',
  },
  printedFormula: { latex: String.raw`\frac{2\lambda}{2^n}`, text: '2 * lambda/2^n' },
  assumptions: [
    uniformSubkeys,
    'Messages may differ in length. If they all have one length, 2 lambda in the formula becomes lambda.',
  ],
  corrections: [
    "The paper's bound rests on its Theorem 1, which requires that hashing a chunk never maps two running sums to the same value. A subkey of 0 maps every sum to 0, so each chunk after the first adds 1/2^n.",
  ],
  badKeys: (rho, lambda, printed) => 2 * lambda + (printed ? 0 : Math.ceil(rho / lambda) - 1),
});

/** @internal */
export const sumOfPolynomials = polynomialHash({
  name: 'Sum of polynomials',
  formula: { latex: String.raw`\frac{\lambda}{2^n}`, text: 'lambda/2^n' },
  assumptions: [
    uniformSubkeys,
    'All messages have one length. Here a subkey of 0 erases only its own chunk, so unlike XPoly, the bound does not grow with that length. In return, the hash must keep a second field element while it runs.',
  ],
  badKeys: (_, lambda) => lambda,
});

const elihashInputs = ['messageBlocks', 'bits', 'log2Delta', 'log2Epsilon', 'printed'];

/** @internal */
export const elihash: HashBound<ElihashUsage> = {
  ...description(
    {
      name: 'EliHash',
      formula: {
        latex: String.raw`\left(2^n\delta\right)^{\rho}\varepsilon`,
        text: '(2^n * delta)^rho * eps',
      },
      source: `The slides of ${elimacSlides}, which write |K| for 2^n and mu for rho`,
      assumptions: [
        'Any rho subkeys take given values with probability at most delta^rho. The hashes of two given blocks differ by a given value with probability at most epsilon.',
        "Any bias in the subkeys is raised to the power of the message's length, so it grows quickly. The bound for EliMAC assumes perfect subkeys, for which this bound is just epsilon.",
      ],
    },
    elihashInputs,
  ),
  log2Advantage: advantage(elihashInputs, (inputs) => {
    toFlag(inputs.printed, 'printed');
    const bits = toInteger(inputs.bits, 'bits', 1, 1024);
    const delta = toLog2Probability(inputs.log2Delta, 'log2Delta');
    if (delta < -bits) {
      throw invalid('log2Delta', `at least ${-bits}, as for uniform subkeys`, String(delta));
    }
    const rho = Math.max(1, toCount(inputs.messageBlocks, 'messageBlocks'));
    return rho * (bits + delta) + toLog2Probability(inputs.log2Epsilon, 'log2Epsilon');
  }),
};
