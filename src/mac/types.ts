import type { Bytes } from '../runtime/arguments.js';
import type { SecretHolder } from '../runtime/secret.js';
import type { NonceOptions } from './nonce.js';
import type { MacStream } from './stream.js';

export interface MacOptions {
  /**
   * The length of a tag in bytes, from 8 to 16 (the default). A shorter tag is the start of the
   * full one.
   */
  tagLength?: number;
}

export interface ElimacOptions extends MacOptions {
  /**
   * Speeds up the first `precompute` bytes of every message, by storing their subkeys. It may be up
   * to 2^26, and takes about that many bytes of memory. Those bytes then cost 4 AES rounds a block
   * in place of 11. Longer messages still work.
   */
  precompute?: number;
}

/** A MAC that needs no nonce. */
export type Mac<Options extends MacOptions = MacOptions> = MacOf<Options, MacKey>;

/** Any MAC. `Options` are those of its keys, and `Key` is their type. */
export interface MacOf<Options, Key> {
  readonly keyLength: number;
  /** The length in bytes of a tag that has not been shortened. */
  readonly tagLength: number;
  /** Fresh key bytes from the platform's randomness. */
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
  /** The tag of `message`. */
  tag(message: Bytes, options?: Record<string, never>): Uint8Array<ArrayBuffer>;
  /** Whether `tag` is the tag of `message`, at this key's length, compared in constant time. */
  verify(message: Bytes, tag: Bytes, options?: Record<string, never>): boolean;
  /** Starts a message that arrives in pieces. */
  stream(options?: Record<string, never>): MacStream;
}

/** A MAC611 key, from `mac611.importKey`. */
export interface Mac611Key extends SecretHolder {
  /** The length of this key's tags, in bytes. */
  readonly tagLength: number;
  /** The 8-byte tag of `message`. Never use a nonce twice under one key. */
  tag(message: Bytes, options: NonceOptions): Uint8Array<ArrayBuffer>;
  /** Whether `tag` is the tag of `message` under this nonce, compared in constant time. */
  verify(message: Bytes, tag: Bytes, options: NonceOptions): boolean;
  /** Starts a message that arrives in pieces. */
  stream(options: NonceOptions): MacStream;
}
