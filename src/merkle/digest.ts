import { platformHash } from '#hash';
import { SecretBlock } from '../runtime/secret.js';
import type { MerkleCore } from './exports.js';
import type { MessageHash } from './hash/hash.js';
import { familyOf } from './params.js';
import { schemeAt } from './key-codec.js';

const MAX_DIGEST_BYTES = 32;
const MAX_PREFIX_BYTES = 128;

/** The block holds a `cofferdam_merkle_hash`, and behind it a copy of the key. */
function moduleHash(core: MerkleCore, key: number): MessageHash {
  const { exports } = core;
  const keyOffset = exports.hash_size();
  const block = new SecretBlock(core.heap, keyOffset + exports.key_size(), 'This stream');
  const copy = block.address + keyOffset;
  core.write(copy, core.read(key, exports.key_size()));
  exports.hash_init(block.address, copy);
  return {
    update: (part) =>
      core.feed(part, (...piece) => exports.hash_update(block.address, copy, ...piece)),
    digest: () =>
      core.borrow([MAX_DIGEST_BYTES], (out) => {
        exports.hash_final(out, block.address, copy);
        block.destroy();
        return core.read(out, MAX_DIGEST_BYTES);
      }),
  };
}

/**
 * Starts a message's hash for the C key at `key`. `writePrefix` gives the bytes that go ahead of the
 * message, and returns how many they are.
 */
export function startDigest(
  core: MerkleCore,
  key: number,
  writePrefix: (out: number) => number,
): MessageHash {
  const scheme = schemeAt(core, key);
  const name = familyOf(scheme).codes.get(scheme.family) ?? 'mjh';
  const hash = (name === 'mjh' ? undefined : platformHash(name)) ?? moduleHash(core, key);
  hash.update(core.borrow([MAX_PREFIX_BYTES], (out) => core.read(out, writePrefix(out))));
  return hash;
}
