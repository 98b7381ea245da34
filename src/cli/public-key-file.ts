import { merkle, type MerklePublicKey } from '../merkle/index.js';
import { parseParams } from '../merkle/params-text.js';
import { nameOf, readSmall } from './files.js';
import { explained } from './merkle-key.js';

/** With `params`, the file holds the bare bytes, as other programs write them. */
export async function readPublicKey(path: string, params?: string): Promise<MerklePublicKey> {
  const contents = await readSmall(path);
  const reading =
    params === undefined
      ? merkle.parsePublicKey(contents)
      : merkle.importPublicKey(parseParams(params), contents);
  return reading.catch(explained(`Cannot read a public key from ${nameOf(path)}.`));
}
