import type { Bytes } from '../runtime/arguments.js';
import type { SecretHolder } from '../runtime/secret.js';
import type { NonceOptions } from './nonce.js';
import type { MacStream } from './stream.js';

/** The options of an EliMAC, LightMAC or Chaskey key. */
export interface MacOptions {
  /**
   * The length of a tag in bytes, from 8 to 16 (the default). A shorter tag is the start of the
   * full one.
   */
  tagLength?: number;
}

/** The options of an EliMAC key. */
export interface ElimacOptions extends MacOptions {
  /**
   * Speeds up the first `precompute` bytes of every message. EliMAC derives a subkey for each
   * 16-byte block, and this stores them, so that such a block costs 4 AES rounds in place of 11. It
   * may be up to 2^26, and takes about that many bytes of memory. Longer messages still work.
   * Default: 0.
   */
  precompute?: number;
}

/** A MAC that needs no nonce. */
export type Mac<Options extends MacOptions = MacOptions> = MacOf<Options, MacKey>;

/**
 * What every MAC offers for making keys. `Options` is the type of a key's options, and `Key` is the
 * type of a key.
 */
export interface MacOf<Options, Key> {
  /** The length of a key in bytes. */
  readonly keyLength: number;
  /** The length in bytes of a tag that has not been shortened. */
  readonly tagLength: number;
  /** Draws `keyLength` random bytes from the platform, for `importKey`. */
  randomKey(): Uint8Array<ArrayBuffer>;
  /** Makes a key from `keyLength` bytes. They are copied at once, so you may wipe yours. */
  importKey(raw: Bytes, options?: Options): Promise<Key>;
  /**
   * Makes a key from a shared secret, such as the KEM's, with HKDF-SHA-256. Each `context` gives
   * an unrelated key. The secret must be hard to guess: a password is not.
   */
  deriveKey(secret: Bytes, context: Bytes, options?: Options): Promise<Key>;
}

/** An EliMAC, LightMAC or Chaskey key. None of them takes a nonce, or any other option. */
export interface MacKey extends SecretHolder {
  /** The length of this key's tags, in bytes. */
  readonly tagLength: number;
  /** Computes the tag of `message`. */
  tag(message: Bytes, options?: Record<string, never>): Uint8Array<ArrayBuffer>;
  /**
   * Says whether `tag` is the tag of `message`, and compares them in constant time. A tag of any
   * length but `tagLength` gives `false`.
   */
  verify(message: Bytes, tag: Bytes, options?: Record<string, never>): boolean;
  /** Starts a message that arrives in pieces. */
  stream(options?: Record<string, never>): MacStream;
}

/** A MAC611 key, from `mac611.importKey`. */
export interface Mac611Key extends SecretHolder {
  /** The length of this key's tags, in bytes. */
  readonly tagLength: number;
  /** Computes the 8-byte tag of `message`. Never use a nonce twice under one key. */
  tag(message: Bytes, options: NonceOptions): Uint8Array<ArrayBuffer>;
  /** Whether `tag` is the tag of `message` under this nonce, compared in constant time. */
  verify(message: Bytes, tag: Bytes, options: NonceOptions): boolean;
  /** Starts a message that arrives in pieces. */
  stream(options: NonceOptions): MacStream;
}
