import { type Bytes, refuseExtra, toBytes, toOptions } from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';
import { SecretHolder } from '../runtime/secret.js';
import { Context, createPair, importContext } from './context.js';
import { refresh, SharedKey } from './key.js';
import { loadCurve, type PairingCore } from './module.js';
import {
  type Curve,
  type KeyParameters,
  type Sampler,
  samplerNumber,
  toCurve,
  toSampler,
} from './parameters.js';
import { type Home, type OpenKeyOptions, openStored, replaced, StoredKey } from './stored.js';

/** @internal */
export const SECRET_BYTES = 32;

/** The options of `kem.generateKey`. */
export interface KemOptions {
  /** The elliptic curve. Default: `'bls12-381'`. */
  curve?: Curve;
  /**
   * How each refresh draws its random point. The default, `'encoding'`, gives the scheme that the
   * paper calls BEG-KEM+. `'scalar'` draws the point as the paper's basic scheme, BEG-KEM, does.
   */
  sampler?: Sampler;
}

/** A fresh secret, and the ciphertext that carries it to the holder of the secret key. */
export interface Encapsulation {
  /** Send this to the holder of the secret key. */
  ciphertext: Uint8Array<ArrayBuffer>;
  /** The 32 secret bytes that `decapsulate` will also give to the holder of the secret key. */
  sharedSecret: Uint8Array<ArrayBuffer>;
}

/** @internal */
export const BAD_CIPHERTEXT = {
  INVALID_ENCODING:
    'Expected a ciphertext, got bytes that are non-canonical, off the curve, outside the subgroup or the identity.',
};

/** @internal The caller's bytes, once their length is right. C checks the rest. */
export function toCiphertext(core: PairingCore, value: unknown): Uint8Array {
  const bytes = toBytes(value, 'ciphertext');
  const expected = core.exports.ciphertext_length();
  if (bytes.length === expected) return bytes;
  const message = `Expected a ciphertext of ${expected} bytes for this key's curve, got ${bytes.length}.`;
  throw new CofferdamError('INVALID_ENCODING', message);
}

/** @internal A copy of the caller's bytes, once C has checked them with no key at hand. */
export function checkedCiphertext(core: PairingCore, value: unknown): Uint8Array {
  const bytes = new Uint8Array(toCiphertext(core, value));
  core.borrow([bytes], (source) =>
    core.check(core.exports.check_ciphertext(source, bytes.length), BAD_CIPHERTEXT),
  );
  return bytes;
}

function publicKeyOf({ core, address }: Context, curve: Curve): KemPublicKey {
  const context = new Context(core, 'public_key').fill((publicKey) =>
    core.borrow([], () => core.check(core.exports.public_key_of(publicKey, address))),
  );
  return new KemPublicKey(context, curve);
}

/** A KEM public key, which anyone may hold. Call `encapsulate` to share a secret with its owner. */
export class KemPublicKey extends SecretHolder {
  /** The key's elliptic curve. */
  readonly curve: Curve;
  readonly #context: Context;

  /** @internal */
  constructor(context: Context, curve: Curve) {
    super();
    this.#context = context;
    this.curve = curve;
  }

  /** Makes a fresh secret and its ciphertext. It has no defence against side channels. */
  encapsulate(...extra: []): Encapsulation {
    refuseExtra(extra, 'encapsulate()');
    const { core, address } = this.#context;
    const length = core.exports.ciphertext_length();
    return core.borrow([length, SECRET_BYTES], (ciphertext, secret) => {
      core.check(core.exports.encapsulate(ciphertext, secret, address));
      return {
        ciphertext: core.read(ciphertext, length),
        sharedSecret: core.read(secret, SECRET_BYTES),
      };
    });
  }

  /** The public key's bytes, for `kem.importPublicKey`. */
  export(...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'export()');
    return this.#context.export();
  }

  /** Frees the key's memory at once, without waiting for the garbage collector. */
  destroy(): void {
    this.#context.destroy();
  }
}

/**
 * A KEM secret key, for the device that may leak. It holds the key as two shares, and never adds
 * them.
 */
export class KemSecretKey extends SharedKey {
  #publicKey: KemPublicKey | undefined;

  /** The public key that belongs to this key. It still works after this one is destroyed. */
  get publicKey(): KemPublicKey {
    return (this.#publicKey ??= publicKeyOf(this.context, this.curve));
  }

  /** @internal */
  protected get kind(): 'secret_key' {
    return 'secret_key';
  }

  /**
   * Recovers the shared secret from a ciphertext. It refreshes both shares, unless the ciphertext
   * is malformed. A well-formed one that was meant for another key gives an unrelated secret, and
   * no error.
   */
  decapsulate(ciphertext: Bytes, ...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'decapsulate(ciphertext)');
    const { core, address } = this.context;
    const bytes = toCiphertext(core, ciphertext);
    return core.borrow([SECRET_BYTES, bytes], (secret, source) => {
      core.check(core.exports.decapsulate(secret, address, source, bytes.length), BAD_CIPHERTEXT);
      return core.read(secret, SECRET_BYTES);
    });
  }
}

/** A KEM secret key that lives in a store, from `kem.openSecretKey`. */
export class StoredKemSecretKey extends StoredKey {
  /** The public key that belongs to this key. */
  readonly publicKey: KemPublicKey;
  readonly #fingerprint: string;

  /** @internal */
  constructor(home: Home, context: Context) {
    super(home);
    this.publicKey = publicKeyOf(context, this.curve);
    this.#fingerprint = this.publicKey.export().join();
  }

  /**
   * Refreshes and saves the shares, and then recovers the shared secret from a ciphertext. A
   * malformed ciphertext is refused before the store is read.
   */
  async decapsulate(ciphertext: Bytes, ...extra: []): Promise<Uint8Array<ArrayBuffer>> {
    refuseExtra(extra, 'decapsulate(ciphertext)');
    const { core, parameters } = this.home;
    const bytes = checkedCiphertext(core, ciphertext);
    return this.refreshThen(
      (context) => {
        this.#checkSameKey(context);
        refresh(context, 'secret_key');
      },
      (context) => new KemSecretKey(context, parameters).decapsulate(bytes),
    );
  }

  /** Another key would give an unrelated secret, and no error. */
  #checkSameKey(context: Context): void {
    const found = publicKeyOf(context, this.curve);
    const fingerprint = found.export().join();
    found.destroy();
    if (fingerprint !== this.#fingerprint) throw replaced();
  }
}

/** The key pair that `kem.generateKey` makes. */
export interface KemKeys {
  /** Give this to anyone who will send you secrets. */
  publicKey: KemPublicKey;
  /** Keep this on the device that receives them. */
  secretKey: KemSecretKey;
}

/** @internal */
export function generateKemKeys(core: PairingCore, parameters: KeyParameters): KemKeys {
  const [publicKey, secretKey] = createPair(core, ['public_key', 'secret_key'], (...keys) =>
    core.exports.kem_generate_key(...keys, samplerNumber(parameters.sampler)),
  );
  return {
    publicKey: new KemPublicKey(publicKey, parameters.curve),
    secretKey: new KemSecretKey(secretKey, parameters),
  };
}

/**
 * A key encapsulation mechanism (KEM), with which anyone can send a fresh secret to a device that
 * leaks. Start with `generateKey`. The scheme is that of Galindo, Großschädl, Liu, Vadnala and
 * Vivek ("Implementation of a leakage-resilient ElGamal key encapsulation mechanism").
 *
 * @example
 * ```ts
 * const { publicKey, secretKey } = await kem.generateKey();
 * const { ciphertext, sharedSecret } = publicKey.encapsulate();
 * secretKey.decapsulate(ciphertext); // the same bytes as sharedSecret
 * ```
 */
export const kem = {
  /** Makes a key pair. This handles the whole key, so run it on a machine that does not leak. */
  async generateKey(options?: KemOptions): Promise<KemKeys> {
    const { curve, sampler } = toOptions(options, ['curve', 'sampler']);
    const parameters = { curve: toCurve(curve), sampler: toSampler(sampler) };
    const core = await loadCurve[parameters.curve]();
    return generateKemKeys(core, { ...parameters, output: 'secret' });
  },

  /** Loads the bytes that `publicKey.export()` gave. */
  async importPublicKey(exported: Bytes, ...extra: []): Promise<KemPublicKey> {
    refuseExtra(extra, 'importPublicKey(exported)');
    const [context, { curve }] = await importContext('public_key', exported);
    return new KemPublicKey(context, curve);
  },

  /** Loads the bytes that `secretKey.export()` gave. */
  async importSecretKey(exported: Bytes, ...extra: []): Promise<KemSecretKey> {
    refuseExtra(extra, 'importSecretKey(exported)');
    return new KemSecretKey(...(await importContext('secret_key', exported)));
  },

  /** Opens the key that `secretKey.moveTo(store)` stored. */
  async openSecretKey(options: OpenKeyOptions): Promise<StoredKemSecretKey> {
    const { store } = toOptions(options, ['store']);
    return openStored(store, 'secret_key', (...opened) => new StoredKemSecretKey(...opened));
  },
};
