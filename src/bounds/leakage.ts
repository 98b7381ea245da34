/** The pairing schemes, whose bounds grow with what each call leaks. */
import { toChoice } from '../runtime/arguments.js';
import { curves, type CurveLevel, type CurveName } from './curves.js';
import { description, type BoundDescription, type Notes } from './description.js';
import { advantage, inverse, toCount, toFlag, toLog2Probability, type Inputs } from './inputs.js';
import { log2, sum } from './log2.js';

/** How a pairing key is used. Counts are whole numbers. */
export interface LeakageUsage {
  /** The number of calls to the key, together with the attacker's own group operations. */
  queries: number;
  /** The number of bits that each of a call's two halves leaks. */
  leakedBits: number;
  /** Default `'bls12-381'`. */
  curve?: CurveName;
  /** Use the bound as its paper prints it, errors included. */
  printed?: boolean;
}

/** How a pairing MAC key is used. */
export interface PairingMacUsage extends LeakageUsage {
  /** Wrong tags that the attacker may submit. Default 1. */
  forgeryAttempts?: number;
  /** Messages that the attacker hashes. Default: `queries`. */
  hashQueries?: number;
  /**
   * The base-2 logarithm of the chance of solving the target bilinear Diffie-Hellman problem.
   * Default: minus the curve's `securityBits`.
   */
  log2Tbdh?: number;
}

/** A bound on an attacker who sees leakage. */
export interface LeakageBound<Usage extends LeakageUsage = LeakageUsage> extends BoundDescription {
  /** The base-2 logarithm of the attacker's chance, at most. 0 means that there is no guarantee. */
  log2Advantage(usage: Usage): number;
  /** The most queries that keep the bound within `2 ** log2Risk`; 0 if no usage is that safe. */
  maxQueries(usage: Omit<Usage, 'queries'> & { log2Risk: number }): number;
  /**
   * The greatest `leakedBits` that keeps the bound within `2 ** log2Risk`; 0 if no usage is that
   * safe.
   */
  maxLeakedBits(usage: Omit<Usage, 'leakedBits'> & { log2Risk: number }): number;
}

interface Variables extends CurveLevel {
  q: number;
  leak: number;
  printed: boolean;
}

interface Definition extends Notes {
  extraInputs?: string[];
  bound: (variables: Variables, inputs: Inputs) => number;
}

function leakageBound<Usage extends LeakageUsage>(definition: Definition): LeakageBound<Usage> {
  const { extraInputs = [], bound, ...notes } = definition;
  const names = ['queries', 'leakedBits', 'curve', 'printed', ...extraInputs];

  function evaluate(inputs: Inputs): number {
    const { curve = 'bls12-381' } = inputs;
    const variables = {
      ...curves[toChoice(curve, 'curve', Object.keys(curves) as CurveName[])],
      q: toCount(inputs.queries, 'queries'),
      leak: toCount(inputs.leakedBits, 'leakedBits'),
      printed: toFlag(inputs.printed, 'printed'),
    };
    return bound(variables, inputs);
  }

  return {
    ...description(notes, names),
    log2Advantage: advantage(names, evaluate),
    maxQueries: inverse(names, 'queries', evaluate),
    maxLeakedBits: inverse(names, 'leakedBits', evaluate),
  };
}

const genericGroup =
  "The groups are generic. That ignores attacks on the target field, so the curve's real level caps what the bound is worth.";
const onlyComputationLeaks =
  'Only computation leaks, and the two halves of a call leak separately.';

/** @internal */
export const pairingMac = leakageBound<PairingMacUsage>({
  name: 'Pairing MAC',
  formula: {
    latex: String.raw`2^{4L}\,(q_h+1)(q_v+1)\,\mathrm{Adv}^{\mathrm{tbdh}} + \frac{q^2}{r} + \frac{q_h^2}{2^{257}}`,
    text: '2^(4 * L) * (qh + 1) * (qv + 1) * tbdh + q^2/r + qh^2/2^257',
  },
  printedFormula: { latex: String.raw`2^{2L}\,\frac{q^2}{r}`, text: '2^(2 * L) * q^2/r' },
  source: 'Martin, Oswald, Stam and Wójcik, "A Leakage Resilient MAC", Theorems 2 and 3',
  assumptions: [
    genericGroup,
    onlyComputationLeaks,
    'The hash to the curve is a random oracle, and the target bilinear Diffie-Hellman problem (TBDH) is hard.',
    'The default chance of solving it is that of one unit of work. For an attacker who does 2^w units, raise log2Tbdh by w at least.',
    "Key generation and verification do not leak, and the sampler is 'encoding' or 'random'.",
  ],
  corrections: [
    "The paper's Table 4 allows (log r - 2 log q - n)/2 bits of leakage at n bits of security, which is the printed formula here. Its Theorem 3 loses 2^(4L), so the divisor is 4. The default is the theorem.",
    "This package hashes a message with SHA-256 before it hashes to the curve, so a collision in SHA-256 is a forgery. That adds qh^2/2^257, and caps the MAC on 'bn766' at 128 bits.",
  ],
  extraInputs: ['forgeryAttempts', 'hashQueries', 'log2Tbdh'],
  bound({ q, leak, log2Order, securityBits, printed }, inputs) {
    const { forgeryAttempts = 1, hashQueries = q, log2Tbdh = -securityBits } = inputs;
    const qh = toCount(hashQueries, 'hashQueries');
    const withoutLeakage =
      log2(qh + 1) +
      log2(toCount(forgeryAttempts, 'forgeryAttempts') + 1) +
      toLog2Probability(log2Tbdh, 'log2Tbdh');
    const collision = 2 * log2(q) - log2Order;
    const prehash = 2 * log2(qh) - 257;
    return printed ? 2 * leak + collision : sum(4 * leak + withoutLeakage, collision, prehash);
  },
});

const kemPaper =
  'Galindo, Großschädl, Liu, Vadnala and Vivek, "Implementation of a leakage-resilient ElGamal key encapsulation mechanism", Journal of Cryptographic Engineering 6(3), 2016';

const kemAssumptions = [
  genericGroup,
  onlyComputationLeaks,
  'Chosen ciphertexts come only before the challenge (CCA1). Key generation and encapsulation do not leak.',
  "The theorem is about BEG-KEM. For BEG-KEM+, the 'encoding' sampler, it is argued and not proven. It needs a uniform refresh, which 'increment' is not.",
];

/** @internal */
export const kem = leakageBound<LeakageUsage>({
  name: 'BEG-KEM, min-entropy leakage',
  formula: {
    latex: String.raw`\frac{9q^2+3q}{r}\,2^{2L}`,
    text: '(9 * q^2 + 3 * q) * 2^(2 * L)/r',
  },
  source: `${kemPaper}, Theorem 2`,
  assumptions: [
    ...kemAssumptions,
    'Leakage of any length lowers the min-entropy of what a half works on by at most L bits.',
  ],
  bound: ({ q, leak, log2Order }) => log2(q) + log2(9 * q + 3) + 2 * leak - log2Order,
});

/** @internal */
export const kemKiltzPietrzak = leakageBound<LeakageUsage>({
  name: 'BEG-KEM, bounded leakage',
  formula: { latex: String.raw`\frac{q^3}{r}\,2^{2L+1}`, text: 'q^3 * 2^(2 * L + 1)/r' },
  source: `Kiltz and Pietrzak's bound, as Theorem 1 of ${kemPaper}`,
  assumptions: [...kemAssumptions, 'What a half leaks is at most L bits long.'],
  bound: ({ q, leak, log2Order }) => 3 * log2(q) + 2 * leak + 1 - log2Order,
});
