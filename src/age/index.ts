/**
 * Encrypts files to a KEM public key, in the format of the `age` program, with the `age-encryption`
 * package. Start with `recipient` and `identity`. Only the KEM's secret key tolerates leakage: the
 * file, and the random key that encrypts it (the file key), are not protected from side channels.
 *
 * @module cofferdam/age
 */
import { KemPublicKey } from '../pairing/kem.js';
import { describe, invalid, refuseExtra } from '../runtime/arguments.js';
import {
  addressedTo,
  type DecapsulationKey,
  fingerprintOf,
  parseStanza,
  type Stanza,
  unwrap,
  wrap,
} from './stanza.js';
import { formatRecipient, parseRecipient as parsePublicKey } from './text.js';

export type { DecapsulationKey, Stanza } from './stanza.js';

/** A KEM public key, in the form that `Encrypter.addRecipient` of `age-encryption` takes. */
export interface AgeRecipient {
  /** Encrypts a file's key to this recipient. `age-encryption` calls this for you. */
  wrapFileKey(fileKey: Uint8Array): Promise<Stanza[]>;
  /** The recipient as the `age` program takes it: `age1cofferdam1…`. */
  toString(): string;
}

/** A KEM secret key, in the form that `Decrypter.addIdentity` of `age-encryption` takes. */
export interface AgeIdentity {
  /**
   * Decrypts a file's key from its header, or gives `null` if the file is not for this key.
   * `age-encryption` calls this for you.
   */
  unwrapFileKey(stanzas: Stanza[]): Promise<Uint8Array | null>;
}

/**
 * Lets `age-encryption` encrypt to a KEM public key, given as an object or as `age1cofferdam1…`.
 * Text that is malformed makes the encryption fail.
 *
 * @example
 * ```ts
 * const encrypter = new Encrypter();
 * encrypter.addRecipient(recipient(publicKey));
 * const file = await encrypter.encrypt('the plans');
 * ```
 */
export function recipient(publicKey: KemPublicKey | string, ...extra: []): AgeRecipient {
  refuseExtra(extra, 'recipient(publicKey)');
  if (typeof publicKey !== 'string' && !(publicKey instanceof KemPublicKey)) {
    const expected = 'a KEM public key, or text that starts with age1cofferdam1';
    throw invalid('publicKey', expected, describe(publicKey));
  }
  let parsed: Promise<KemPublicKey> | undefined;
  return {
    async wrapFileKey(fileKey) {
      const key =
        typeof publicKey === 'string' ? await (parsed ??= parsePublicKey(publicKey)) : publicKey;
      return [await wrap(key, fileKey)];
    },
    toString: () =>
      typeof publicKey === 'string' ? publicKey.trim().toLowerCase() : formatRecipient(publicKey),
  };
}

/**
 * Lets `age-encryption` decrypt with a KEM secret key. With a key from `kem.openSecretKey`, every
 * decryption first refreshes the key's shares and saves them.
 *
 * @example
 * ```ts
 * const decrypter = new Decrypter();
 * decrypter.addIdentity(identity(await kem.openSecretKey({ store })));
 * await decrypter.decrypt(file, 'text'); // 'the plans'
 * ```
 */
export function identity(key: DecapsulationKey, ...extra: []): AgeIdentity {
  refuseExtra(extra, 'identity(key)');
  const given = key as Partial<DecapsulationKey> | null | undefined;
  if (typeof given?.decapsulate !== 'function' || !(given.publicKey instanceof KemPublicKey)) {
    throw invalid('key', 'a KEM secret key, such as `await kem.openSecretKey()`', describe(key));
  }
  return {
    async unwrapFileKey(stanzas) {
      const ours = stanzas.flatMap((stanza) => parseStanza(stanza) ?? []);
      return unwrap(key, await addressedTo(await fingerprintOf(key.publicKey), ours));
    },
  };
}
