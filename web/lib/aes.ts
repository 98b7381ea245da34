/** The two functions that every power attack on AES is made of. */
import { range } from './range.js';

/** The Hamming weight: how many bits of a 32-bit word are 1. */
export function weight(word: number): number {
  return (word >>> 0).toString(2).replaceAll('0', '').length;
}

/** The inverse in GF(2^8), found among the powers of 3, then an affine map. */
function makeSbox(): number[] {
  const powers = [1];
  while (powers.length < 255) {
    const last = powers[powers.length - 1];
    powers.push(last ^ (last << 1) ^ (last & 0x80 ? 0x11b : 0));
  }
  return range(0, 255).map((byte) => {
    const inverse = byte && powers[(255 - powers.indexOf(byte)) % 255];
    const spread = range(0, 4).reduce((sum, shift) => sum ^ (inverse << shift), 0);
    return (spread ^ (spread >> 8) ^ 0x63) & 0xff;
  });
}

export const sbox = makeSbox();
