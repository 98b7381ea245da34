import { createPair } from '../../pairing/context.js';
import {
  BAD_CIPHERTEXT,
  type Encapsulation,
  type KemKeys,
  KemPublicKey,
  KemSecretKey,
  SECRET_BYTES,
  toCiphertext,
} from '../../pairing/kem.js';
import { type Bytes, toOptions } from '../../runtime/arguments.js';
import { SecretHolder } from '../../runtime/secret.js';
import { InspectedKem, type InspectKemOptions } from './keys.js';
import { Session } from './session.js';
import type { PairingShares, PairingStep } from './step.js';

function generateKeys({ core, curve }: Session): KemKeys {
  class ProvenSecretKey extends KemSecretKey {
    override decapsulate(ciphertext: Bytes): Uint8Array<ArrayBuffer> {
      const bytes = toCiphertext(core, ciphertext);
      const key = this.context.address;
      return core.borrow([SECRET_BYTES, bytes], (secret, source) => {
        const status = core.exports.proven_decapsulate(secret, key, source, bytes.length);
        core.check(status, BAD_CIPHERTEXT);
        return core.read(secret, SECRET_BYTES);
      });
    }
  }
  const [publicKey, secretKey] = createPair(core, ['public_key', 'secret_key'], (...keys) =>
    core.exports.proven_generate_key(...keys),
  );
  return {
    publicKey: new KemPublicKey(publicKey, curve),
    secretKey: new ProvenSecretKey(secretKey, { curve, sampler: 'scalar', output: 'secret' }),
  };
}

/** A key from `inspectProvenKem`. It has no stored format, and so no `export`. */
export class InspectedProvenKem extends SecretHolder {
  /** The whole key K, as a compressed point of G1. */
  readonly key: Uint8Array;
  /** The public key's bytes, for `kem.importPublicKey`. */
  readonly publicKey: Uint8Array;
  readonly #kem: InspectedKem;

  /** @internal */
  constructor(kem: InspectedKem) {
    super();
    this.#kem = kem;
    this.key = kem.key;
    this.publicKey = kem.publicKey;
  }

  /** The key's two shares as they are now. */
  get shares(): PairingShares {
    return this.#kem.shares;
  }

  /** Makes a secret and its ciphertext. If the key has a seed, the result follows from it. */
  encapsulate(): Encapsulation {
    return this.#kem.encapsulate();
  }

  /**
   * Recovers a shared secret, and shows each value on the way. The step's `logarithm` is what the
   * first half handed to the second in place of the random point R.
   */
  decapsulate(ciphertext: Bytes): PairingStep {
    return this.#kem.decapsulate(ciphertext);
  }

  destroy(): void {
    this.#kem.destroy();
  }
}

/**
 * Makes a key of BEG-KEM, the form of the KEM that its paper proves secure. It differs from `kem`
 * in two ways. Its keys come from secret exponents. And its first half hands over the logarithm of
 * the random point R, not R itself, so the second half must multiply the generator again.
 *
 * @example
 * ```ts
 * const key = await inspectProvenKem({ curve: 'bn254n', seed: 7 });
 * const { logarithm, offset } = key.decapsulate(key.encapsulate().ciphertext);
 * // offset, which is R, is logarithm times the generator
 * ```
 */
export async function inspectProvenKem(
  options?: Pick<InspectKemOptions, 'curve' | 'seed'>,
): Promise<InspectedProvenKem> {
  const { curve, seed } = toOptions(options, ['curve', 'seed']);
  const session = await Session.open(curve, seed);
  const generation = session.run(() => generateKeys(session));
  return new InspectedProvenKem(new InspectedKem(session, generation, true));
}
