/** MAC611's hash, modulo a prime that is small enough to work by hand. */
import type { Kind } from '../lib/kinds.js';
import { InputError } from '../lib/parse.js';
import { range } from '../lib/range.js';

export const PRIME = 101;

/** The running sum after each word. The last one is the hash. */
export function sumsOf(words: number[], h: number): number[] {
  let sum = 0;
  return words.map((word) => (sum = ((sum + word) * h) % PRIME));
}

export function collidingKeys(one: number[], other: number[]): number[] {
  return range(0, PRIME - 1).filter((h) => sumsOf(one, h).at(-1) === sumsOf(other, h).at(-1));
}

/** A message of three words, such as `12, 45, 7`. */
export function threeWords(initial: number[]): Kind<number[]> {
  const parse = (typed: string): number[] => {
    const words = typed.split(/[\s,]+/).filter(Boolean);
    if (words.length === 3 && words.every((word) => /^\d+$/.test(word) && Number(word) < PRIME))
      return words.map(Number);
    throw new InputError(`Expected three whole numbers from 0 to ${PRIME - 1}, such as 12, 45, 7.`);
  };
  return { initial, parse, format: String };
}
