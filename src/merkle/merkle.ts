import { toBytes, type Bytes } from '../runtime/arguments.js';
import type { GenerateKeyOptions } from './keygen-options.js';
import { generateKey } from './keygen.js';
import { merkleModule } from './module.js';
import { moveKey, type MoveKeyOptions } from './move.js';
import { openSigner, type OpenSignerOptions } from './open.js';
import { toScheme, type MerkleParams } from './params.js';
import { MerklePublicKey, withPublicKey } from './public-key.js';
import type { MerkleSigner } from './signer.js';
import { splitKey, type SplitKeyOptions } from './split.js';

/**
 * XMSS, XMSS^MT and MSS. A key is a state that changes with every signature, and signing twice from
 * one state allows forgery: never back up, copy or restore a store.
 *
 * @example
 * const signer = await merkle.generateKey({ params: 'XMSS-SHA2_10_256', store: memoryStore() });
 * const message = new TextEncoder().encode('release 1.0');
 * signer.publicKey.verify(message, await signer.sign(message)); // true
 */
export const merkle = {
  /** Makes a key in an empty store, which it writes once, at the end. */
  generateKey(options: GenerateKeyOptions): Promise<MerkleSigner> {
    return generateKey(options);
  },

  /** Opens the key that a store holds. It writes nothing, and an exhausted key opens too. */
  openSigner(options: OpenSignerOptions): Promise<MerkleSigner> {
    return openSigner(options);
  },

  /** It takes `params` because XMSS and XMSS^MT number their parameter sets alike. */
  async importPublicKey(params: MerkleParams, bytes: Bytes): Promise<MerklePublicKey> {
    const scheme = toScheme(params);
    const copy = new Uint8Array(toBytes(bytes, 'the public key'));
    const core = await merkleModule();
    return withPublicKey(core, scheme, copy, (key) => new MerklePublicKey(core, key));
  },

  /**
   * The only safe way to move a key: afterwards `from` can never claim another index. If it is cut
   * short, run it again with the same two stores, which is harmless once it is complete.
   */
  moveKey(options: MoveKeyOptions): Promise<void> {
    return moveKey(options);
  },

  /**
   * Gives the last `count` indices of a single tree to another store, under the same public key: for
   * a second site, or as a spare in case `from` is lost. `from` can never claim them afterwards. If
   * it is cut short, run it again with the same stores and count.
   */
  splitKey(options: SplitKeyOptions): Promise<void> {
    return splitKey(options);
  },
};
