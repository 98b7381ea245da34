/** The traces that `npm run record-lab` took from real firmware. They hold no noise. */
import file from '../../renode/aes-traces.json';
import { parseHex } from '../lib/parse.js';
import { range } from '../lib/range.js';

export interface Recording {
  key: Uint8Array;
  /** What was encrypted in each of `traces`. */
  inputs: Uint8Array[];
  /** The first round's SubBytes, under `key`. Each sample is a Hamming weight. */
  traces: Uint8Array[];
  /** For the t-test: one input under `key`, and the same input under random keys. */
  fixedKey: Uint8Array[];
  randomKeys: Uint8Array[];
}

function rowsOf(base64: string, width: number): Uint8Array[] {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return range(0, bytes.length - 1, width).map((start) => bytes.slice(start, start + width));
}

function unpack({ samples, inputs, power, fixedKey, randomKeys }: typeof file.plain): Recording {
  const key = parseHex(file.key);
  return {
    key,
    inputs: rowsOf(inputs, key.length),
    traces: rowsOf(power, samples),
    fixedKey: rowsOf(fixedKey, samples),
    randomKeys: rowsOf(randomKeys, samples),
  };
}

export const aes = unpack(file.plain);
export const maskedAes = unpack(file.masked);
/** The cycles that each way of comparing takes, when the first 0, 1, 2 … bytes of a tag are right. */
export const { comparisons } = file;
