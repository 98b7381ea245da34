import type { Core } from '../runtime/core.js';

type Position = [layer: number, leaf: bigint];
type Span = [address: number, length: number];

/** `wasm/exports/merkle/public_key.c`. Pointers are addresses, and a `bool` is 0 or 1. */
export interface KeyExports {
  key_size(): number;
  key_import(key: number, family: number, layers: number, ...bytes: Span): number;
  key_params(key: number): number;
  key_export(out: number, key: number): number;
  signature_size(key: number): number;
}

/** `wasm/exports/merkle`. */
export interface MerkleExports extends KeyExports {
  hash_size(): number;
  hash_init(hash: number, key: number): void;
  hash_update(hash: number, key: number, ...part: Span): void;
  hash_final(digest: number, hash: number, key: number): void;
  prefix_of(out: number, key: number, ...signature: Span): number;
  verify_digest(key: number, digest: number, ...signature: Span): number;
  index_of(key: number, ...signature: Span): bigint;
  lms_levels(out: number, key: number, ...signature: Span): number;
  signer_size(): number;
  keygen_size(): number;
  sign_stream_size(): number;
  envelope_check(...bytes: Span): number;
  envelope_seal(...bytes: Span): void;
  read_header(signer: number, state: number): number;
  signer_key(signer: number): number;
  seal(signer: number): void;
  keygen_begin(signer: number, state: number, material: number): void;
  keygen_start_tree(keygen: number, signer: number, ...first: Position): void;
  keygen_seeds(seeds: number, keygen: number, signer: number, count: number): void;
  leaves(out: number, signer: number, ...rest: [...Position, seeds: number, count: number]): void;
  keygen_absorb(keygen: number, signer: number, leaves: number, count: number): void;
  keygen_skip(signer: number, ...rest: [...Position, leaves: number]): void;
  keygen_finish(signer: number, index: bigint): void;
  claim(stream: number, signer: number): void;
  write_certificates(signature: number, signer: number): void;
  claimed_prefix(out: number, stream: number): number;
  sign_complete(signature: number, stream: number, digest: number): number;
}

export type MerkleCore = Core<MerkleExports>;
