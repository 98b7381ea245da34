/** What signatures by one Winternitz key give away, in terms of their digits. */
import { range } from '../lib/range.js';

/** The throwaway key's parameter set. */
export const PARAMS = 'XMSS-SHA2_10_256';
export const MAX_USES = 12;
/** A 256-bit digest has this many hex digits. Three more hold the checksum. */
export const MESSAGE_CHAINS = 64;
export const LAST_STEP = 15;

/** A signature is the index, the randomiser, a value from each chain, and the path. */
export const NODE_BYTES = 32;
export const RANDOMISER_AT = 4;
export const chainAt = (chain: number): number => RANDOMISER_AT + NODE_BYTES * (1 + chain);

export type Digits = number[];

/** The lowest step of each chain that any signature reveals. */
export function lowestSteps(signed: Digits[]): Digits {
  return signed.reduce((lows, digits) => lows.map((low, chain) => Math.min(low, digits[chain])));
}

/** How many chains a forger would have to walk backwards. */
export function outOfReach(wanted: ArrayLike<number>, lows: Digits): number {
  return lows.filter((low, chain) => wanted[chain] < low).length;
}

/**
 * The base-2 logarithm of the digests that a forger expects to try. It is exact for a random
 * digest: the checksum depends on the other digits, so this follows the odds of each sum.
 */
export function log2Work(lows: Digits): number {
  let odds = [1];
  for (const low of lows.slice(0, MESSAGE_CHAINS)) {
    const next = new Array<number>(odds.length + LAST_STEP - low).fill(0);
    for (const rise of range(0, LAST_STEP - low)) {
      odds.forEach((chance, sum) => (next[sum + rise] += chance / (LAST_STEP + 1)));
    }
    odds = next;
  }
  const checksumLows = lows.slice(MESSAGE_CHAINS);
  const reachable = odds.filter(
    (_, sum) => outOfReach([sum >> 8, (sum >> 4) & 15, sum & 15], checksumLows) === 0,
  );
  return -Math.log2(reachable.reduce((a, b) => a + b));
}
