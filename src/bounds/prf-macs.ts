/** The MACs without a nonce. Their published bounds are on telling them from a random function. */
import { elimacSlides, idealCipher, mac611Paper, type Formula, type Notes } from './description.js';
import { log2, pairs, sum } from './log2.js';
import { macBound, type MacBound, type MacVariables, type TruncatedMacUsage } from './mac-bound.js';

/** How PC-MAC is instantiated and used. */
export interface PcMacUsage extends TruncatedMacUsage {
  /**
   * PC-MAC runs all ten AES rounds on one block, and then only four rounds on each of the next
   * `interval` blocks. Default: 15.
   */
  interval?: number;
}

interface PrfDefinition extends Omit<Notes, 'formula'> {
  blockBytes: number;
  /** Longer messages would wrap the block counter, so the bound promises nothing for them. */
  maxBlocks?: number;
  hasInterval?: boolean;
  /** The distinguishing bound, with the number of queries written as `q`. */
  prfFormula: (q: string) => Formula;
  prf: (variables: MacVariables) => number;
  /** What the paper prints, where that is not `prf`. */
  printed?: (variables: MacVariables) => number;
}

/** Makes a forgery bound: each attempt is one more query, and one guess at the tag. */
function prfBound(definition: PrfDefinition): MacBound<TruncatedMacUsage> {
  const {
    maxBlocks = Infinity,
    hasInterval,
    prfFormula,
    prf,
    corrections = [],
    ...rest
  } = definition;
  return macBound({
    formula: {
      latex: String.raw`${prfFormula('(q+q_v)').latex} + \frac{q_v}{2^t}`,
      text: `${prfFormula('(q + qv)').text} + qv/2^t`,
    },
    printedFormula: prfFormula('q'),
    printed: prf,
    ...rest,
    corrections: [
      ...corrections,
      'The printed bound is on telling the MAC from a random function. To bound forgery, each attempt counts as one more query, and as one guess at the tag.',
    ],
    extraInputs: hasInterval ? ['tagLength', 'interval'] : ['tagLength'],
    corrected(variables) {
      const { q, qv, rho, t } = variables;
      return rho > maxBlocks ? 0 : sum(prf({ ...variables, q: q + qv }), log2(qv) - t);
    },
  });
}

const counterLimit = 'A message has at most 2^32 blocks.';

/** The bound on a differential of four AES rounds, averaged over independent round keys. */
const LOG2_FOUR_ROUNDS = 4 * (log2(53) - 34);

/** @internal */
export const elimac = prfBound({
  name: 'EliMAC',
  heuristic: true,
  prfFormula: (q) => ({
    latex: String.raw`\binom{${q}}{2}\left(\frac{53}{2^{34}}\right)^4 + \min\left(\frac{\binom{${q}}{2}}{2^{128}}, \sqrt{\frac{\binom{${q}}{2}}{2^{256-t}}}\right)`,
    text: `C(${q}, 2) * (53/2^34)^4 + min(C(${q}, 2)/2^128, sqrt(C(${q}, 2)/2^(256 - t)))`,
  }),
  source: `Reconstructed by this project from the slides of ${elimacSlides}, which quote 56 bits of security and print no formula`,
  assumptions: [
    'Seven rounds of AES give independent, uniform subkeys.',
    'Two given inputs to four rounds of AES give outputs with a given difference with probability at most about 2^-113. That figure is an average over independent round keys, and is assumed to hold for the one fixed key too.',
    idealCipher('AES'),
    counterLimit,
  ],
  blockBytes: 16,
  maxBlocks: 2 ** 32,
  prf: ({ q, t }) =>
    sum(pairs(q) + LOG2_FOUR_ROUNDS, Math.min(pairs(q) - 128, (pairs(q) - 256 + t) / 2)),
});

function lightmacFormula(q: string, n: number): Formula {
  return {
    latex: String.raw`\left(1+\frac{1}{2^{${n / 2}}-1}\right)^2\frac{${q}^2}{2^{${n}}}`,
    text: `(1 + 1/(2^${n / 2} - 1))^2 * ${q}^2/2^${n}`,
  };
}

function lightmacPrf(q: number, n: number): number {
  return 2 * log2(1 + 1 / (2 ** (n / 2) - 1)) + 2 * log2(q) - n;
}

/** @internal */
export const lightmac = prfBound({
  name: 'LightMAC',
  prfFormula: (q) => lightmacFormula(q, 128),
  printedFormula: lightmacFormula('q', 64),
  source: `${mac611Paper}, appendix A`,
  assumptions: [idealCipher('AES'), counterLimit],
  corrections: [
    "The paper gives the bound for a 64-bit cipher. This package's LightMAC runs on AES, whose blocks have 128 bits.",
  ],
  blockBytes: 12,
  maxBlocks: 2 ** 32,
  prf: ({ q }) => lightmacPrf(q, 128),
  printed: ({ q }) => lightmacPrf(q, 64),
});

/** @internal */
export const chaskey = prfBound({
  name: 'Chaskey',
  prfFormula: (q) => ({
    latex: String.raw`\frac{5\,${q}^2\rho^2}{2^{128}}`,
    text: `5 * ${q}^2 * rho^2/2^128`,
  }),
  source: `${mac611Paper}, appendix A`,
  assumptions: [
    "Chaskey's permutation is treated as a random one.",
    "The attacker computes that permutation offline as many times as the key's owner does. For D blocks of data and T offline computations, the general bound is (3 D^2 + 2 D T)/2^128, and the formula here is the case T = D.",
  ],
  blockBytes: 16,
  prf: ({ q, rho }) => log2(5) + 2 * (log2(q) + log2(rho)) - 128,
});

/** @internal */
export const cbcMac = prfBound({
  name: 'CBC-MAC',
  prfFormula: (q) => ({
    latex: String.raw`\frac{${q}^2\rho^2}{2^{127}}`,
    text: `${q}^2 * rho^2/2^127`,
  }),
  source: `${mac611Paper}, appendix A`,
  assumptions: [
    idealCipher('AES'),
    'No message is a prefix of another, as when all have one length.',
  ],
  blockBytes: 16,
  prf: ({ q, rho }) => 2 * (log2(q) + log2(rho)) - 127,
});

/** Composing d short ciphers multiplies their epsilon by d, unless Theorem 1 is applied. */
function pcMacBound(name: string, theorem1: boolean): MacBound<PcMacUsage> {
  const [latex, text] = theorem1 ? ['', ''] : ['d', 'd * '];
  return prfBound({
    name,
    prfFormula: (q) => ({
      latex: String.raw`\frac{2.5\,(\rho\,${q}+4d)^2}{2^{128}} + \left(${latex}\left(\frac{53}{2^{34}}\right)^4 + \frac{1}{2^{128}}\right)\frac{${q}^2}{2}`,
      text: `2.5 * (rho * ${q} + 4 * d)^2/2^128 + (${text}(53/2^34)^4 + 1/2^128) * ${q}^2/2`,
    }),
    source: `${theorem1 ? 'The improvement by Theorem 1' : "Minematsu and Tsunoo's bound, as quoted before Theorem 1's proof"} in ${mac611Paper}`,
    assumptions: [
      idealCipher('AES'),
      'The paper leaves three constants open, and this project chose their values. For four AES rounds under independent keys, the differential probability is (53/2^34)^4 and the self-differential probability is 2^-128. Deriving the keys of those rounds takes c = 4 d calls of AES.',
    ],
    blockBytes: 16,
    hasInterval: true,
    prf: ({ q, rho, d }) =>
      sum(
        log2(2.5) + 2 * sum(log2(rho) + log2(q), log2(4 * d)) - 128,
        sum(log2(theorem1 ? 1 : d) + LOG2_FOUR_ROUNDS, -128) + 2 * log2(q) - 1,
      ),
  });
}

/** @internal */
export const pcMac = pcMacBound('PC-MAC', true);

/** @internal */
export const pcMacOriginal = pcMacBound('PC-MAC, before Theorem 1', false);
