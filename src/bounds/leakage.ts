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
  /**
   * How many bits leak from each half of a call. Each half works on one of the key's two shares.
   */
  leakedBits: number;
  /** The key's elliptic curve. Default: `'bls12-381'`. */
  curve?: CurveName;
  /** `true` gives the bound as its paper prints it, errors included. It is for comparison only. */
  printed?: boolean;
}

/** How a pairing MAC key is used. */
export interface PairingMacUsage extends LeakageUsage {
  /** How many wrong tags the attacker may submit. Default: 1. */
  forgeryAttempts?: number;
  /** How many messages the attacker hashes. Default: `queries`. */
  hashQueries?: number;
  /**
   * The base-2 logarithm of the attacker's chance of solving the target bilinear Diffie-Hellman
   * problem, on which the proof rests. Default: minus the curve's `securityBits`.
   */
  log2Tbdh?: number;
}

/**
 * A bound on the chance of breaking a pairing scheme, for an attacker who sees some leakage from
 * every call.
 */
export interface LeakageBound<Usage extends LeakageUsage = LeakageUsage> extends BoundDescription {
  /**
   * An upper bound on the attacker's chance of success, as a base-2 logarithm. A result of 0 means
   * that there is no guarantee.
   */
  log2Advantage(usage: Usage): number;
  /**
   * The greatest `queries` that keeps the attacker's chance at or below `2 ** log2Risk`. It is 0 if
   * no use is that safe, and `Infinity` if every use is.
   */
  maxQueries(usage: Omit<Usage, 'queries'> & { log2Risk: number }): number;
  /**
   * The greatest `leakedBits` that keeps the attacker's chance at or below `2 ** log2Risk`. It is 0
   * if no use is that safe, and `Infinity` if every use is.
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
  "The attacker uses only the group operations (the groups are generic). That leaves out attacks on the field in which pairings take their values, so the scheme is never stronger than the curve's real security level.";
const onlyComputationLeaks =
  'Data leaks only while it is computed on, and the two halves of a call leak separately.';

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
    'The hash to the curve behaves as a random function (a random oracle), and the target bilinear Diffie-Hellman problem (TBDH) is hard.',
    'By default, the chance of solving TBDH is that of an attacker who does one unit of work. For one who does 2^w units, raise log2Tbdh by at least w.',
    "Key generation and verification do not leak, and the sampler is 'encoding' or 'random'.",
  ],
  corrections: [
    "The paper's Table 4 allows (log r - 2 log q - n)/2 bits of leakage at n bits of security, and the printed formula follows that table. But its Theorem 3 has a factor of 2^(4L) for L leaked bits, so the table should divide by 4, not 2. The corrected formula follows the theorem.",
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
  'The attacker may have ciphertexts of its choice decapsulated only before it sees the one to break (CCA1). Key generation and encapsulation do not leak.',
  "The theorem is about BEG-KEM. For BEG-KEM+, which is what the 'encoding' sampler gives, the authors argue that it holds but do not prove it. It needs each refresh to draw a uniformly random point, which the 'increment' sampler does not do.",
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
    'A leak may have any length, but it makes the secrets that one half of a call works on at most L bits easier to guess, as measured by their min-entropy.',
  ],
  bound: ({ q, leak, log2Order }) => log2(q) + log2(9 * q + 3) + 2 * leak - log2Order,
});

/** @internal */
export const kemKiltzPietrzak = leakageBound<LeakageUsage>({
  name: 'BEG-KEM, bounded leakage',
  formula: { latex: String.raw`\frac{q^3}{r}\,2^{2L+1}`, text: 'q^3 * 2^(2 * L + 1)/r' },
  source: `Kiltz and Pietrzak's bound, as Theorem 1 of ${kemPaper}`,
  assumptions: [...kemAssumptions, 'What each half of a call leaks is at most L bits long.'],
  bound: ({ q, leak, log2Order }) => 3 * log2(q) + 2 * leak + 1 - log2Order,
});
