/** The MACs without a nonce. Their published bounds are on telling them from a random function. */
import { mac611Paper, type Formula, type Notes } from './description.js';
import { log2, pairs, sum } from './log2.js';
import { macBound, type MacBound, type MacVariables, type TruncatedMacUsage } from './mac-bound.js';

/** How PC-MAC is instantiated and used. */
export interface PcMacUsage extends TruncatedMacUsage {
  /** How many blocks take four AES rounds between two that take all ten. Default 15. */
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
      'The forgery attempts count among the queries, and each may also guess the tag.',
    ],
    extraInputs: hasInterval ? ['tagLength', 'interval'] : ['tagLength'],
    corrected(variables) {
      const { q, qv, rho, t } = variables;
      return rho > maxBlocks ? 0 : sum(prf({ ...variables, q: q + qv }), log2(qv) - t);
    },
  });
}

const idealAes = 'AES is a random permutation: its own advantage is left out.';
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
  source:
    'Reconstructed by this project from the slides of Dobraunig, Mennink and Neves, "EliMAC: Speeding Up LightMAC by Around 20%", FSE 2024, which quote 56 bits and print no formula',
  assumptions: [
    'Seven rounds of AES give independent, uniform subkeys.',
    'Four rounds of AES under a fixed key are as good as their average over independent round keys, about 2^-113.',
    idealAes,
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
  assumptions: [idealAes, counterLimit],
  corrections: ["The paper plots it on a 64-bit cipher. This package's LightMAC runs on AES."],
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
    "Chaskey's permutation is ideal.",
    'The attacker evaluates it offline as often as the key does. For D blocks of data and T evaluations the bound is (3 D^2 + 2 D T)/2^128, and this is the case T = D.',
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
  assumptions: [idealAes, 'No message is a prefix of another, as when all have one length.'],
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
      idealAes,
      "The paper leaves three constants open, and these values are this project's choice. For four AES rounds under independent keys, the differential probability is (53/2^34)^4 and the self-differential probability is 2^-128. Deriving their keys takes c = 4 d calls of AES.",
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
