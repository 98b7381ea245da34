/** A signature's file holds its bytes, or those bytes in base64, with or without PEM armour. */
import { stat } from 'node:fs/promises';
import { deflateRawSync } from 'node:zlib';
import type { MerklePublicKey } from '../merkle/index.js';
import { fromBase64, unarmour } from '../merkle/pem.js';
import { readSmall } from './files.js';

export async function readSignature(path: string): Promise<Uint8Array> {
  return decodeSignature(await readSmall(path));
}

export function decodeSignature(bytes: Uint8Array): Uint8Array {
  const text = new TextDecoder().decode(bytes);
  // Hundreds of random bytes are never all text, so a bare signature cannot be mistaken for these.
  if (text.includes('\uFFFD')) return bytes;
  const blocks = unarmour(text);
  return (blocks.length === 1 ? blocks[0].bytes : fromBase64(text)) ?? bytes;
}

/**
 * Whether a file is empty, or looks like a signature for this parameter set. Without its message it
 * cannot be verified, but it has the right length and index, and is too random to compress.
 */
export async function isReplaceable(path: string, key: MerklePublicKey): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    const bytes = await readSmall(path);
    if (bytes.length === 0) return true;
    return key.indexOf(bytes) >= 0 && deflateRawSync(bytes).length > 0.9 * bytes.length;
  } catch {
    return false;
  }
}
