/** Reads the header of `wasm/common/format.h`'s envelope, to name what is wrong. C checks the rest. */
import { CofferdamError } from './errors.js';

const types = {
  CDpt: 'a pairing MAC tagger',
  CDpv: 'a pairing MAC verifier',
  CDkp: 'a KEM public key',
  CDks: 'a KEM secret key',
  CDh1: 'the first half of a split key',
  CDh2: 'the second half of a split key',
  CDho: 'a hand-off',
  CDhr: 'a hand-off receipt',
  CDha: "a second half's answer",
  CDln: 'an end of a link',
  CDms: 'a Merkle signer state',
  CDmv: 'a Merkle key in the middle of a move',
  CDmp: 'a Merkle public key',
  CDen: 'a state that is encrypted with a passphrase',
};

export type FormatType = keyof typeof types;

export const HEADER_BYTES = 5;
export const CHECKSUM_BYTES = 8;

export function typeOf(bytes: Uint8Array): FormatType | undefined {
  const type = String.fromCharCode(bytes[0], bytes[1], bytes[2], bytes[3]);
  return Object.hasOwn(types, type) ? (type as FormatType) : undefined;
}

/** `INVALID_ENCODING` for bytes that should have been of this type. */
export function malformed(type: FormatType, got: string): CofferdamError {
  return new CofferdamError('INVALID_ENCODING', `Expected ${types[type]}, got ${got}.`);
}

/** Throws unless `bytes` start as an export of this type, in a version up to `latestVersion`. */
export function checkHeader(bytes: Uint8Array, type: FormatType, latestVersion: number): void {
  const found = typeOf(bytes);
  if (!found) throw malformed(type, `${bytes.length} bytes that are no Cofferdam export`);
  if (found !== type) throw malformed(type, types[found]);
  if (bytes.length < HEADER_BYTES + CHECKSUM_BYTES) {
    throw malformed(type, `one cut to ${bytes.length} bytes`);
  }
  const version = bytes[HEADER_BYTES - 1];
  if (version < 1 || version > latestVersion) {
    throw malformed(
      type,
      `one in format version ${version}; this release reads up to ${latestVersion}`,
    );
  }
}
