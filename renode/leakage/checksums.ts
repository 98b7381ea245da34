/**
 * The attacker's models of the two checksums that an export can have. Both take in a word at a time,
 * into a state that follows from the words before it, so each word can be searched on its own.
 */
import { createHash } from 'node:crypto';
import { LIMBS } from './curve.js';
import { leakAt, locate, upTo } from './power.js';
import type { Stage } from './search.js';

/** Given an export's words before some word, lists the values that follow from a guess at that one. */
export type Checksum = (before: Int32Array) => (guess: number, out: Int32Array) => void;

/** More than either checksum lists. Some are never computed, and profiling drops those. */
const MOST_VALUES = 64;
/** The places in a list of ANDs and ORs. Their unknown bits are not fair coins, so they wait. */
const BIASED = [25, 26, 27, 30, 60, 61, 62, 63];

const rotate = (word: number, by: number): number => (word >>> by) | (word << -by);

function listBytes(word: number, out: Int32Array): void {
  for (let i = 0; i < 4; i++) out[i] = (word >>> (8 * i)) & 0xff;
}

/** SHA-256's constants are the first bits after the point, in roots of primes. */
const primes = upTo(312).filter((n) => n > 1 && upTo(n).every((d) => d < 2 || n % d > 0));
const fractions = (root: (n: number) => number, count: number): Int32Array =>
  Int32Array.from(primes.slice(0, count), (prime) => (root(prime) % 1) * 2 ** 32);
const [INITIAL, ROUND_CONSTANTS] = [fractions(Math.sqrt, 8), fractions(Math.cbrt, 64)];

const sigma0 = (a: number): number => rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
const sigma1 = (e: number): number => rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
const choice = (e: number, f: number, g: number): number => g ^ (e & (f ^ g));
const majority = (a: number, b: number, c: number): number => b ^ ((a ^ b) & (b ^ c));

function runRounds(start: Int32Array, block: Int32Array, rounds: number): Int32Array {
  const w = [...block];
  let [a, b, c, d, e, f, g, h] = start;
  for (let t = 0; t < rounds; t++) {
    if (t >= 16) {
      const [x, y] = [w[t - 15], w[t - 2]];
      const small0 = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
      w[t] = (w[t - 16] + small0 + w[t - 7] + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10))) | 0;
    }
    const t1 = h + sigma1(e) + choice(e, f, g) + ROUND_CONSTANTS[t] + w[t];
    [a, b, c, d, e, f, g, h] = [
      (t1 + sigma0(a) + majority(a, b, c)) | 0,
      a,
      b,
      c,
      (d + t1) | 0,
      e,
      f,
      g,
    ];
  }
  return Int32Array.of(a, b, c, d, e, f, g, h);
}

/** The XORs of two and of all three terms, in whichever order the code takes them. */
function listXors(x: number, y: number, z: number, out: Int32Array, at: number): void {
  out[at] = x ^ y;
  out[at + 1] = y ^ z;
  out[at + 2] = x ^ z;
  out[at + 3] = x ^ y ^ z;
}

/** Version 1. A word decides the rest of its own round, and half of the next. */
export const sha256: Checksum = (before) => {
  let chained = INITIAL;
  const t = before.length % 16;
  for (let at = 0; at < before.length - t; at += 16) {
    const state = runRounds(chained, before.subarray(at, at + 16), 64);
    chained = chained.map((word, i) => word + state[i]);
  }
  const [a, b, c, d, e, f, g, h] = runRounds(chained, before.subarray(before.length - t), t);
  const terms = [ROUND_CONSTANTS[t], h, sigma1(e), choice(e, f, g)];
  const sums = Int32Array.from(upTo(16), (subset) =>
    terms.reduce((total, term, i) => total + term * ((subset >> i) & 1), 0),
  );
  const [rotated, most] = [sigma0(a), majority(a, b, c)];
  // The message schedule adds each word to these earlier ones.
  const [previous, ninth, eighth] = [1, 9, 8].map((back) =>
    back <= t ? before[before.length - back] : 0,
  );
  const scheduled = rotate(eighth, 7) ^ rotate(eighth, 18) ^ (eighth >>> 3);
  const nextSum = (g + ROUND_CONSTANTS[t + 1]) | 0;
  return (w, out) => {
    listBytes(w, out);
    for (let i = 0; i < 16; i++) out[4 + i] = w + sums[i];
    const newE = (out[19] + d) | 0;
    const newA = (out[19] + rotated + most) | 0;
    out[20] = newE;
    out[21] = newA;
    out[22] = out[19] + rotated;
    out[23] = out[19] + most;
    out[24] = newE ^ e;
    out[25] = newE & (e ^ f);
    out[26] = newE & e;
    out[27] = ~newE & f;
    out[28] = choice(newE, e, f);
    out[29] = newA ^ a;
    out[30] = (newA ^ a) & (a ^ b);
    out[31] = majority(newA, a, b);
    listXors(rotate(newE, 6), rotate(newE, 11), rotate(newE, 25), out, 32);
    listXors(rotate(newA, 2), rotate(newA, 13), rotate(newA, 22), out, 36);
    listXors(rotate(w, 7), rotate(w, 18), w >>> 3, out, 40);
    listXors(rotate(w, 17), rotate(w, 19), w >>> 10, out, 44);
    out[48] = out[39] + out[31];
    out[49] = out[35] + out[28];
    for (let i = 0; i < 3; i++) {
      const term = out[i === 0 ? 35 : i === 1 ? 28 : 49];
      out[50 + i] = term + g;
      out[53 + i] = term + nextSum;
    }
    out[56] = out[43] + previous;
    out[57] = w + ninth;
    out[58] = w + scheduled;
    out[59] = w + ninth + scheduled;
    out[60] = newA & a;
    out[61] = newA | a;
    out[62] = (newA | a) & b;
    out[63] = newA & (a ^ b);
  };
};

/** Where the shares of a tagger's export begin, in words. */
export const SHARES_START = 4;

function listFold(state: number, word: number, out: Int32Array): void {
  listBytes(word, out);
  out[4] = word;
  out[5] = state ^ word;
  out[6] = out[5] ^ (out[5] << 13);
  out[7] = out[6] ^ (out[6] >>> 17);
  out[8] = out[7] ^ (out[7] << 5);
}

/** Version 2, of a tagger. */
export const shareChecks: Checksum = (before) => {
  const header = Buffer.from(before.slice(0, SHARES_START).buffer).swap32();
  const steps = new Int32Array(MOST_VALUES);
  let state = createHash('sha256').update(header).digest().readInt32BE();
  for (const word of before.subarray(before.length - ((before.length - SHARES_START) % LIMBS))) {
    listFold(state, word, steps);
    state = steps[8];
  }
  return (guess, out) => listFold(state, guess, out);
};

/** One call that saved or loaded an export, and that export as big-endian words. */
export interface Saving {
  values: Uint32Array;
  words: Int32Array;
}

/** The stages of a search for `count` words of the victim's export, from word `start` on. */
export function checksumStages(
  checksum: Checksum,
  profile: Saving[],
  victim: Saving,
  [start, count]: [number, number],
): Stage[] {
  const listed = new Int32Array(MOST_VALUES);
  const allPlaces = locate(
    profile.map(({ values, words }) => ({
      values,
      predicted: upTo(count).flatMap((i) => {
        checksum(words.subarray(0, start + i))(words[start + i], listed);
        return [...listed];
      }),
    })),
  );
  return upTo(count).map((word) => {
    const places = allPlaces.slice(word * MOST_VALUES, (word + 1) * MOST_VALUES);
    const found = upTo(MOST_VALUES).filter((i) => places[i].length > 0);
    const early = found.filter((i) => !BIASED.includes(i));
    const seen = Int32Array.from([...early, ...found.filter((i) => BIASED.includes(i))]);
    function open(earlierWords: Int32Array): ReturnType<Stage['open']> {
      // What precedes the shares is public.
      const list = checksum(Int32Array.of(...victim.words.subarray(0, start), ...earlierWords));
      function all(guess: number, out: Int32Array): void {
        list(guess, listed);
        for (let i = 0; i < seen.length; i++) out[i] = listed[seen[i]];
      }
      return { early: all, all };
    }
    return {
      leaks: Array.from(seen, (i) => leakAt(victim.values, places[i])),
      early: early.length,
      open,
    };
  });
}
