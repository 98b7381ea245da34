import { toBytes, type Bytes } from '../runtime/arguments.js';
import type { GenerateKeyOptions } from './keygen-options.js';
import { generateKey } from './keygen.js';
import { withPublicKey } from './key-codec.js';
import { parseKeyFile } from './key-file.js';
import { merkleModule } from './module.js';
import { moveKey, type MoveKeyOptions } from './move.js';
import { openSigner, type OpenSignerOptions } from './open.js';
import { paramsOf, toScheme, type MerkleParams } from './params.js';
import { MerklePublicKey } from './public-key.js';
import type { MerkleSigner } from './signer.js';
import { splitKey, type SplitKeyOptions } from './split.js';

/**
 * Hash-based signatures: LMS, HSS, XMSS, XMSS^MT and MSS. Call `generateKey` once, and `openSigner`
 * in later runs. A key is a state that changes with every signature, and signing twice from one
 * state allows forgery: never back up, copy or restore a store.
 *
 * @example
 * const signer = await merkle.generateKey({ params: 'XMSS-SHA2_10_256', store: memoryStore() });
 * const message = new TextEncoder().encode('release 1.0');
 * signer.publicKey.verify(message, await signer.sign(message)); // true
 */
export const merkle = {
  /**
   * Makes a key, and gives a signer for it. The store must be empty, and is written once, at the
   * end.
   */
  generateKey(options: GenerateKeyOptions): Promise<MerkleSigner> {
    return generateKey(options);
  },

  /**
   * Gives a signer for the key that a store holds. It writes nothing, and also opens a key that has
   * no signatures left.
   */
  openSigner(options: OpenSignerOptions): Promise<MerkleSigner> {
    return openSigner(options);
  },

  /**
   * Reads a public key's bare bytes, as `export()` gives them. It needs `params` because the
   * standards use the same numbers for different parameter sets. With `'HSS'` or `'LMS'`, it
   * accepts whichever of their sets the bytes name.
   */
  async importPublicKey(params: MerkleParams, bytes: Bytes): Promise<MerklePublicKey> {
    const named = typeof params === 'string' ? params : paramsOf(toScheme(params));
    const copy = new Uint8Array(toBytes(bytes, 'the public key'));
    const core = await merkleModule();
    return withPublicKey(core, named, copy, (key, found) => new MerklePublicKey(core, key, found));
  },

  /**
   * Reads the contents of a `.pub` file, or of a SubjectPublicKeyInfo or certificate in PEM or DER.
   * From a certificate it takes the key alone, and checks neither its issuer nor its dates.
   */
  async parsePublicKey(file: string | Bytes): Promise<MerklePublicKey> {
    return merkle.importPublicKey(...(await parseKeyFile(file)));
  },

  /**
   * Moves a key to another store, which is never safe to do by copying. Afterwards `from` can never
   * take another index to sign with. If the move is interrupted, run it again with the same two
   * stores. Doing so after it has finished is harmless.
   */
  moveKey(options: MoveKeyOptions): Promise<void> {
    return moveKey(options);
  },

  /**
   * Gives a key's last `count` indices to another store, which then signs under the same public
   * key. Use it for a second site, or as a spare in case `from` is lost. `from` can never use those
   * indices afterwards. The key must be a single tree. If the split is interrupted, run it again
   * with the same stores and count.
   */
  splitKey(options: SplitKeyOptions): Promise<void> {
    return splitKey(options);
  },
};
