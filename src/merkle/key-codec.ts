/** Between a public key's bytes and the C struct. `cofferdam/inspect`'s module can do this too. */
import type { Core } from '../runtime/core.js';
import type { KeyExports } from './exports.js';
import {
  decodeScheme,
  familyNamedBy,
  SCHEME_BYTES,
  type MerkleParams,
  type Scheme,
} from './params.js';

const MAX_EXPORT_BYTES = 68;

export function schemeAt(core: Core<KeyExports>, key: number): Scheme {
  return decodeScheme(core.read(core.exports.key_params(key), SCHEME_BYTES));
}

export function exportKey(core: Core<KeyExports>, key: number): Uint8Array {
  return core.borrow([MAX_EXPORT_BYTES], (out) =>
    core.read(out, core.exports.key_export(out, key)),
  );
}

/** Runs `use` on the C key that `bytes` encode, which must be one that `params` describe. */
export function withPublicKey<Result>(
  core: Core<KeyExports>,
  params: unknown,
  bytes: Uint8Array,
  use: (address: number, params: MerkleParams) => Result,
): Result {
  // One byte too many is enough to be refused, however long the rest.
  const start = bytes.subarray(0, MAX_EXPORT_BYTES + 1);
  return core.borrow([core.exports.key_size(), start], (key, address) => {
    const decode = (code: number, layers: number): Scheme | undefined =>
      core.exports.key_import(key, code, layers, address, start.length)
        ? schemeAt(core, key)
        : undefined;
    return use(key, familyNamedBy(params).readKey(params, { bytes, decode }));
  });
}
