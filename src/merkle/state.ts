/** The header that a signer's state and a move's records share. C owns what follows it. */
import { equalBytes } from '../runtime/bytes.js';
import { derivations, type Derivation } from './derivation.js';
import type { MerkleCore } from './exports.js';
import { decodeScheme, encodeScheme, type Scheme } from './params.js';
import { decodeTraversal, encodeTraversal, type Traversal } from './traversal.js';

/** As in `wasm/merkle/signer/state.h`. */
const offsets = {
  params: 5,
  derivation: 10,
  traversal: 11,
  shape: 12,
  id: 80,
  index: 96,
};
export const STATE_HEADER_BYTES = 104;
export const MAX_STATE_BYTES = 16 * 2 ** 20;
export const ID_BYTES = 16;

export interface KeyOptions {
  scheme: Scheme;
  derivation: Derivation;
  traversal: Traversal;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function headerFor({ scheme, derivation, traversal }: KeyOptions): Uint8Array {
  const header = new Uint8Array(STATE_HEADER_BYTES);
  const [kind, shape] = encodeTraversal(traversal);
  header.set([...encodeScheme(scheme), derivations.indexOf(derivation) + 1, kind], offsets.params);
  viewOf(header).setUint32(offsets.shape, shape);
  return header;
}

export function optionsIn(header: Uint8Array): KeyOptions {
  return {
    scheme: decodeScheme(header.subarray(offsets.params)),
    derivation: derivations[header[offsets.derivation] - 1],
    traversal: decodeTraversal(header[offsets.traversal], viewOf(header).getUint32(offsets.shape)),
  };
}

export function indexIn(header: Uint8Array): bigint {
  return viewOf(header).getBigUint64(offsets.index);
}

/** The id that a store got when the key moved into it, or zeros. */
export function idIn(header: Uint8Array): Uint8Array {
  return header.subarray(offsets.id, offsets.index);
}

export function withId(header: Uint8Array, id: Uint8Array): Uint8Array {
  const copy = new Uint8Array(header);
  copy.set(id, offsets.id);
  return copy;
}

export function isSameKey(a: Uint8Array, b: Uint8Array): boolean {
  return equalBytes(a.subarray(offsets.params, offsets.id), b.subarray(offsets.params, offsets.id));
}

/** The length of a live state with this header, or 0 if there can be none. */
export function stateLength(core: MerkleCore, header: Uint8Array): number {
  return core.borrow([core.exports.signer_size(), header], (signer, address) =>
    core.exports.read_header(signer, address),
  );
}
