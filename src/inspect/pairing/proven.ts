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

/** A key of BEG-KEM as its paper proves it. It has no stored format, and so no `export`. */
export class InspectedProvenKem extends SecretHolder {
  /** The whole key K, as a compressed point of G1. */
  readonly key: Uint8Array;
  /** What `kem.importPublicKey` takes. */
  readonly publicKey: Uint8Array;
  readonly #kem: InspectedKem;

  /** @internal */
  constructor(kem: InspectedKem) {
    super();
    this.#kem = kem;
    this.key = kem.key;
    this.publicKey = kem.publicKey;
  }

  get shares(): PairingShares {
    return this.#kem.shares;
  }

  /** Draws from this key's seed, if it has one. */
  encapsulate(): Encapsulation {
    return this.#kem.encapsulate();
  }

  /** The step's `logarithm` is what the first half handed to the second in place of R. */
  decapsulate(ciphertext: Bytes): PairingStep {
    return this.#kem.decapsulate(ciphertext);
  }

  destroy(): void {
    this.#kem.destroy();
  }
}

/**
 * BEG-KEM exactly as it is proven. Its keys come from secret exponents, and its first half hands
 * over the logarithm of R, so that the second half multiplies the generator again.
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
