import { CofferdamError } from '../../runtime/errors.js';
import type { Derivation } from '../derivation.js';
import type { MerkleParams } from '../params.js';

/** @internal `cofferdam_merkle_params`, in the order of its bytes. */
export interface Scheme {
  family: number;
  nodeBytes: number;
  height: number;
  layers: number;
  winternitzBits: number;
}

/** @internal The hash functions that a platform may have, as Node names them. */
export type StandardHash = 'sha256' | 'shake256';

/** @internal The C's readers, bound to one key's bytes or to one signature. */
export interface KeyReader {
  bytes: Uint8Array;
  /** The key's scheme, if the bytes are a key of the family with that code. */
  decode(code: number, layers: number): Scheme | undefined;
}

/** @internal */
export interface SignatureReader {
  index(): bigint | undefined;
  levels(): { height: number; winternitzBits: number; leaf: number }[] | undefined;
}

/** @internal All that differs between XMSS, MSS, LMS and HSS outside the C. */
export interface Family {
  name: 'XMSS' | 'MSS' | 'LMS' | 'HSS';
  /** Each `cofferdam_merkle_family` that it has, with that one's hash function. */
  codes: ReadonlyMap<number, StandardHash | 'mjh'>;
  derivations: readonly Derivation[];
  /** The size of a seed, and of a chain's values. */
  secretBytes(scheme: Scheme): number;
  /** The size of the random bytes that a key is made from. */
  materialBytes(scheme: Scheme): number;
  /** Throws unless a key can be made with `params`. */
  toScheme(params: unknown): Scheme;
  paramsOf(scheme: Scheme): MerkleParams;
  /** Decodes a key that `params` describe, or throws. Returns as much as is known of its set. */
  readKey(params: unknown, key: KeyReader): MerkleParams;
  /** For a family whose schemes do not fix it. */
  signatureLength?(params: MerkleParams, scheme: Scheme): number;
  /** `undefined` if a signature cannot be by a key with these parameters. */
  indexOf(params: MerkleParams, signature: SignatureReader): bigint | undefined;
}

/** @internal */
export function wrongEncoding(expected: string, got: string): CofferdamError {
  return new CofferdamError('INVALID_ENCODING', `Expected ${expected}, got ${got}.`);
}

/** @internal A name as the patterns take it, whatever its case and the space around it. */
export function cleanName(params: unknown): string {
  return String(params).trim().toUpperCase();
}

/** @internal */
export function quoteName(params: unknown): string {
  return `'${String(params).slice(0, 80)}'`;
}
