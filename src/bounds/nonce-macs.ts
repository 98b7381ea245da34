/** The MACs that take a nonce. Their published bounds cover one forgery attempt. */
import { idealCipher, mac611Paper, type Formula } from './description.js';
import { log2, pairs, sum } from './log2.js';
import {
  macBound,
  type MacBound,
  type MacUsage,
  type MacVariables,
  type TruncatedMacUsage,
} from './mac-bound.js';

/** How MAC611 is used. */
export interface Mac611Usage extends MacUsage {
  /**
   * Whether a nonce may be used for two messages, as can happen after a reset. Default: `false`.
   */
  noncesRepeat?: boolean;
}

/** MAC611's bound, which has a second, weaker form for when nonces repeat. */
export interface Mac611Bound extends MacBound<Mac611Usage> {
  /** The formulas that `noncesRepeat: true` selects. */
  readonly noncesRepeat: { readonly formula: Formula; readonly printedFormula: Formula };
}

/** To a double, the field's order 2^61 - 1 is 2^61. */
const LOG2_P = 61;
const NONCES = 2 ** 64;
const WORDS_PER_SUBKEY = 1024;
const LOG2_COLLISION = log2(2 * WORDS_PER_SUBKEY) - LOG2_P;

/** @internal */
export const mac611: Mac611Bound = {
  ...macBound<Mac611Usage>({
    name: 'MAC611',
    formula: {
      latex: String.raw`\frac{q+q_v+\rho/1024}{2^{96}} + q_v\left(\frac{9}{2^{64}} + \frac{2048}{2^{61}-1}\right) + \frac{9\,(\lceil\rho/1024\rceil-1)}{2^{64}}`,
      text: '(q + qv + rho/1024)/2^96 + qv * (9/2^64 + 2048/(2^61 - 1)) + 9 * (ceil(rho/1024) - 1)/2^64',
    },
    printedFormula: {
      latex: String.raw`q_v\left(\frac{q+\rho/1024}{2^{96}} + \frac{5}{2^{64}} + \frac{2048}{2^{61}-1}\right)`,
      text: 'qv * ((q + rho/1024)/2^96 + 5/2^64 + 2048/(2^61 - 1))',
    },
    source: `${mac611Paper}, section 6.3`,
    assumptions: [
      idealCipher('Noekeon'),
      'No nonce is used for two messages, unless you choose the bound for repeated nonces. There are 2^64 nonces, so the bound promises nothing for more messages than that.',
    ],
    corrections: [
      'The paper covers one forgery attempt. Each further one adds about 2^-50, so 2^18 attempts reach 2^-32. So "61-bit security" is about how much data a key may tag. It does not mean that a forgery has a chance of 2^-61.',
      'Subkeys are not quite uniform. Their bias is 2^-61, where the paper has 2^-62, which turns its term 5/2^64 into 9/2^64.',
      'A subkey of 0 erases all of the message before it, which the paper overlooks. Each subkey after the first is 0 with probability 9/2^64, and this is the largest term for messages above about 13 MB. For example, changing the first byte of a 1 GiB message gives a forgery with probability 2^-43.6.',
      'With repeated nonces, the printed bound is about 1024 times too small. There are pairs of 7168-byte messages that collide under 1024 different subkeys, so seeing one tag allows a forgery with probability 2^-51, where the paper promises about 2^-60. The corrected formula counts 2048/(2^61 - 1) for every pair of a tagged message and another message.',
    ],
    blockBytes: 7,
    extraInputs: ['noncesRepeat'],
    corrected({ q, qv, rho, noncesRepeat }) {
      if (!noncesRepeat && q > NONCES) return 0;
      const zeroSubkey = log2(9 * (Math.ceil(rho / WORDS_PER_SUBKEY) - 1)) - 64;
      const chances = noncesRepeat ? sum(pairs(q), log2(q) + log2(qv)) : log2(qv);
      const truncation = log2(q + qv + rho / WORDS_PER_SUBKEY) - 96;
      return sum(truncation, log2(9 * qv) - 64, chances + LOG2_COLLISION, zeroSubkey);
    },
    printed({ q, qv, rho, noncesRepeat }) {
      const collision = noncesRepeat ? 2 * log2(q) - LOG2_P : LOG2_COLLISION;
      return log2(qv) + sum(log2(q + rho / WORDS_PER_SUBKEY) - 96, log2(5) - 64, collision);
    },
  }),
  noncesRepeat: {
    formula: {
      latex: String.raw`\frac{q+q_v+\rho/1024}{2^{96}} + \frac{9\,q_v}{2^{64}} + \frac{1024\,q\,(q-1+2q_v)}{2^{61}-1} + \frac{9\,(\lceil\rho/1024\rceil-1)}{2^{64}}`,
      text: '(q + qv + rho/1024)/2^96 + 9 * qv/2^64 + 1024 * q * (q - 1 + 2 * qv)/(2^61 - 1) + 9 * (ceil(rho/1024) - 1)/2^64',
    },
    printedFormula: {
      latex: String.raw`q_v\left(\frac{q+\rho/1024}{2^{96}} + \frac{5}{2^{64}} + \frac{q^2}{2^{61}-1}\right)`,
      text: 'qv * ((q + rho/1024)/2^96 + 5/2^64 + q^2/(2^61 - 1))',
    },
  },
};

/** A polynomial hash masked by AES, where one block adds 2^-bits to the chance of a collision. */
function maskedPolynomial({ q, qv, rho }: MacVariables, bits: number): number {
  const perQuery = -Math.log1p(-Math.min(q / 2 ** 128, 1)) / Math.LN2;
  // A factor of 2^128 already voids the bound; the cap keeps it finite.
  return log2(qv) + log2(rho) - bits + Math.min(((q + 1) / 2) * perQuery, 128);
}

function maskedPolynomialFormula(latex: string, text: string): Formula {
  return {
    latex: String.raw`q_v\,${latex}\left(1-\frac{q}{2^{128}}\right)^{-(q+1)/2}`,
    text: `qv * ${text} * (1 - q/2^128)^(-(q + 1)/2)`,
  };
}

const maskedByAes = {
  printedFormula: maskedPolynomialFormula(String.raw`\frac{\rho}{2^{128}}`, 'rho/2^128'),
  printed: (variables: MacVariables) => maskedPolynomial(variables, 128),
  source: `${mac611Paper}, appendix A`,
  assumptions: [
    idealCipher('AES'),
    'No nonce is used for two messages. One repeat gives the hash key away.',
  ],
  blockBytes: 16,
};

/** @internal */
export const gmac = macBound<TruncatedMacUsage>({
  ...maskedByAes,
  name: 'GMAC',
  formula: maskedPolynomialFormula(String.raw`\frac{\rho}{2^{t}}`, 'rho/2^t'),
  assumptions: [
    ...maskedByAes.assumptions,
    "As in the source, the count of blocks (rho) leaves out the last block that GMAC hashes, which holds the lengths. To count it, add 16 bytes to the message's length.",
  ],
  corrections: ['The paper covers full tags. Each bit cut from a tag doubles the bound.'],
  extraInputs: ['tagLength'],
  corrected: (variables) => maskedPolynomial(variables, variables.t),
});

/** @internal */
export const poly1305 = macBound<MacUsage>({
  ...maskedByAes,
  name: 'Poly1305-AES',
  formula: maskedPolynomialFormula(String.raw`\frac{8\rho}{2^{106}}`, '8 * rho/2^106'),
  corrections: [
    "The paper gives Poly1305 the same bound as GMAC. But Poly1305's hash key has only 106 free bits, which makes its bound 2^25 times as large.",
  ],
  corrected: (variables) => maskedPolynomial(variables, 106 - 3),
});
