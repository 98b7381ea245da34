/** The entry points of `wasm/exports/pairing`, and the module that has them for each curve. */
import type { Core } from '../runtime/core.js';
import { lazily, loadCore } from '../runtime/load.js';
import { type Curve, type Output, outputNumber } from './parameters.js';

type Address = number;
type Status = number;

/** The C contexts that can be exported and imported. */
export type Kind =
  'tagger' | 'verifier' | 'public_key' | 'secret_key' | 'first_half' | 'second_half';

type KindExports = Record<`${Kind}_${'size' | 'length'}`, () => number> &
  Record<`${Kind}_import`, (context: Address, bytes: Address, length: number) => Status> &
  Record<`${Kind}_export`, (bytes: Address, context: Address) => Status> &
  Record<`${'tagger' | 'secret_key'}_refreshes`, (key: Address) => bigint> &
  Record<`${'tagger' | 'secret_key'}_refresh`, (key: Address) => Status> &
  Record<
    `${'tagger' | 'secret_key'}_split`,
    (first: Address, second: Address, key: Address) => Status
  >;

export interface PairingExports extends KindExports {
  output_length(output: number): number;
  ciphertext_length(): number;
  handoff_length(): number;
  receipt_length(): number;

  stream_size(): number;
  stream_init(stream: Address): void;
  stream_update(stream: Address, part: Address, length: number): void;

  mac_generate_key(tagger: Address, verifier: Address, sampler: number, format: number): Status;
  tagger_tag(tag: Address, length: number, tagger: Address, stream: Address): Status;
  verifier_tag(tag: Address, length: number, verifier: Address, stream: Address): Status;
  verifier_verify(verifier: Address, stream: Address, tag: Address, length: number): number;
  verifier_create_tagger(tagger: Address, verifier: Address): Status;

  kem_generate_key(publicKey: Address, secretKey: Address, sampler: number): Status;
  encapsulate(ciphertext: Address, secret: Address, publicKey: Address): Status;
  decapsulate(secret: Address, secretKey: Address, ciphertext: Address, length: number): Status;
  check_ciphertext(ciphertext: Address, length: number): Status;
  public_key_of(publicKey: Address, secretKey: Address): Status;

  begin(half: Address, input: Address, length: number): Status;
  begin_stream(half: Address, stream: Address): Status;
  pending(half: Address): Address;
  acknowledge(half: Address, receipt: Address, length: number): Status;
  finish(result: Address, length: number, half: Address, handoff: Address, size: number): Status;
  receipt(receipt: Address, half: Address): void;
  seal_answer(answer: Address, length: number): void;
  is_answer(answer: Address, length: number): number;
}

export type PairingCore = Core<PairingExports>;

/** @internal The length in bytes of a tag in that format, or of a shared secret. */
export function outputLength(core: PairingCore, output: Output): number {
  return core.exports.output_length(outputNumber(output));
}

/** An instance holds one curve, so keys on different curves cannot disturb each other. */
export const loadCurve: Record<Curve, () => Promise<PairingCore>> = {
  'bls12-381': lazily(() => loadCore(() => import('#wasm/pairing-bls12-381'))),
  bn254n: lazily(() => loadCore(() => import('#wasm/pairing-bn254n'))),
  bn766: lazily(() => loadCore(() => import('#wasm/pairing-bn766'))),
};
