import {
  describe,
  invalid,
  isBytes,
  toUnpinnedBytes,
  toOptions,
  type Bytes,
} from '../runtime/arguments.js';
import type { Scheme } from './scheme.js';

/** The nonce that MAC611 needs for each message. */
export interface NonceOptions {
  /**
   * A value that must be different for every message under one key. Give 8 bytes, or a counter
   * below 2^64, which is encoded in little-endian order.
   */
  nonce: Bytes | bigint;
}

const known = ['nonce'] as const;
const counter = new BigUint64Array(1);
const nonceWords = new Int32Array(counter.buffer);
const noNonce = new Int32Array(2);

/** @internal The nonce as two little-endian words, valid until the next call. */
export function nonceOf({ nonceLength }: Scheme, options: unknown): Int32Array {
  if (nonceLength === 0) {
    // Someone who passes a nonce, as MAC611 needs, must not believe that it counts here.
    if (options !== undefined) toOptions(options, []);
    return noNonce;
  }
  const { nonce } = toOptions(options, known);
  if (typeof nonce === 'bigint' && BigInt.asUintN(64, nonce) === nonce) {
    counter[0] = nonce;
  } else if (isBytes(nonce) || typeof nonce === 'string') {
    const bytes = toUnpinnedBytes(nonce, 'the nonce');
    if (bytes.length !== nonceLength) throw invalid('the nonce', '8 bytes', String(bytes.length));
    nonceWords[0] = bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes[3] << 24);
    nonceWords[1] = bytes[4] | (bytes[5] << 8) | (bytes[6] << 16) | (bytes[7] << 24);
  } else {
    throw invalid('options.nonce', '8 bytes, or a bigint from 0n to 2^64 - 1', describe(nonce));
  }
  return nonceWords;
}
