import { createHash, getHashes } from 'node:crypto';
import type { StandardHash } from '../families/family.js';
import type { MessageHash } from './hash.js';

/** Node refuses a piece of 2 GiB. */
const MAX_PIECE_BYTES = 2 ** 30;

const hashes = getHashes();

/** A message is public, so Node may hash it, with the processor's own instructions. */
export function platformHash(name: StandardHash): MessageHash | undefined {
  // Electron's Node has no SHAKE, and so leaves it to the module.
  if (!hashes.includes(name)) return undefined;
  const hash = createHash(name, { outputLength: 32 });
  return {
    update(part) {
      for (let offset = 0; offset < part.length; offset += MAX_PIECE_BYTES) {
        hash.update(part.subarray(offset, offset + MAX_PIECE_BYTES));
      }
    },
    digest: () => hash.digest(),
  };
}
