import { refuseExtra, toBytes, toChoice, toOptions, type Bytes } from '../runtime/arguments.js';
import { toHex } from '../runtime/bytes.js';
import { Opaque } from '../runtime/opaque.js';
import { SecretBlock } from '../runtime/secret.js';
import { startDigest } from './digest.js';
import type { MerkleCore } from './exports.js';
import { wrongEncoding, type Family, type SignatureReader } from './families/family.js';
import type { MessageHash } from './hash/hash.js';
import { exportKey, schemeAt } from './key-codec.js';
import { familyOf, paramsOf, type MerkleParams } from './params.js';
import { nameOfParams } from './params-text.js';
import { armour } from './pem.js';
import { encodeSpki } from './spki.js';

const MAX_LEVELS = 8;
const LEVEL_BYTES = 12;

/** The options of `toDer` and `toPem`. */
export interface PublicKeyFormatOptions {
  /**
   * Which object identifier names the algorithm. The default is RFC 9802's. Bouncy Castle 1.81 and
   * Botan 2.19 read XMSS only under `'legacy'`.
   */
  oid?: 'rfc9802' | 'legacy';
}

/**
 * A message to verify that arrives in pieces, from `publicKey.stream(signature)`. Pass each piece
 * to `update`, and then call `verify`, which ends the stream.
 */
export class MerkleVerifyStream extends Opaque {
  readonly #core: MerkleCore;
  /** The C key, and behind it the signature. */
  readonly #block: SecretBlock;
  readonly #signature: [address: number, length: number];
  /** A malformed signature needs no hash to be false. */
  readonly #hash: MessageHash | undefined;

  /** @internal `signature` is sound in its form, or missing. */
  constructor(core: MerkleCore, key: Uint8Array, signature?: Uint8Array) {
    super();
    const length = signature?.length ?? 0;
    this.#core = core;
    this.#block = new SecretBlock(core.heap, key.length + length, 'This stream');
    const { address } = this.#block;
    this.#signature = [address + key.length, length];
    if (!signature) return;
    core.write(address, key);
    core.write(address + key.length, signature);
    this.#hash = startDigest(core, address, (out) =>
      core.exports.prefix_of(out, address, ...this.#signature),
    );
  }

  /** Appends a piece of any length. */
  update(part: Bytes, ...extra: []): this {
    refuseExtra(extra, 'update(part)');
    this.#block.assertLive();
    const bytes = toBytes(part, 'the message');
    this.#hash?.update(bytes);
    return this;
  }

  /** Ends the stream, and says whether the signature is valid for all its pieces. */
  verify(...extra: []): boolean {
    refuseExtra(extra, 'verify()');
    const core = this.#core;
    const key = this.#block.address;
    const check = (digest: number): number =>
      core.exports.verify_digest(key, digest, ...this.#signature);
    const valid = this.#hash !== undefined && core.borrow([this.#hash.digest()], check) === 1;
    this.#block.destroy();
    return valid;
  }
}

/** Verifies one key's signatures. It holds no secret and no state. */
export class MerklePublicKey extends Opaque {
  /**
   * The key's parameter set. An HSS public key describes only its top level. So if a key with
   * several levels was imported as `'HSS'`, this stays `'HSS'`, and the key accepts any lower
   * levels.
   */
  readonly params: MerkleParams;
  /**
   * The length in bytes of each of the key's signatures. If `params` is `'HSS'`, it is the greatest
   * length possible.
   */
  readonly signatureLength: number;
  readonly #hash: string | undefined;
  readonly #core: MerkleCore;
  readonly #family: Family;
  /** A copy of the C struct, so that a public key holds none of the module's memory. */
  readonly #key: Uint8Array;
  readonly #encoded: Uint8Array;

  /** @internal */
  constructor(core: MerkleCore, address: number, params?: MerkleParams) {
    super();
    const scheme = schemeAt(core, address);
    this.#family = familyOf(scheme);
    this.#hash = this.#family.codes.get(scheme.family);
    this.params = Object.freeze(params ?? paramsOf(scheme));
    this.signatureLength =
      this.#family.signatureLength?.(this.params, scheme) ?? core.exports.signature_size(address);
    this.#core = core;
    this.#key = core.read(address, core.exports.key_size());
    this.#encoded = exportKey(core, address);
  }

  /** @internal The name `'HSS'` does not tell. */
  get hash(): string | undefined {
    return this.#hash;
  }

  /** Whether `signature` is this key's signature of `message`. A malformed one gives `false`. */
  verify(message: Bytes, signature: Bytes, ...extra: []): boolean {
    refuseExtra(extra, 'verify(message, signature)');
    const bytes = toBytes(message, 'the message');
    return this.stream(signature).update(bytes).verify();
  }

  /** Starts to verify `signature` against a message that arrives in pieces. */
  stream(signature: Bytes, ...extra: []): MerkleVerifyStream {
    refuseExtra(extra, 'stream(signature)');
    const bytes = this.#copyOf(signature);
    const isSound = this.#indexIn(bytes) !== undefined;
    return new MerkleVerifyStream(this.#core, this.#key, isSound ? bytes : undefined);
  }

  /**
   * The index of the one-time key that a signature says it was made with. Trust it only once the
   * signature has been verified.
   */
  indexOf(signature: Bytes): bigint {
    const index = this.#indexIn(this.#copyOf(signature));
    if (index !== undefined) return index;
    const { length } = toBytes(signature, 'the signature');
    if (length !== this.signatureLength && this.params !== 'HSS') {
      throw wrongEncoding(`a signature of ${this.signatureLength} bytes`, String(length));
    }
    throw wrongEncoding(
      'a signature by this key',
      'one of another set, or with an index past its last',
    );
  }

  /**
   * The public key's bare bytes. Their format is RFC 8391's for XMSS and XMSS^MT, RFC 8554's for
   * LMS and HSS, and Cofferdam's for MSS.
   */
  export(): Uint8Array<ArrayBuffer> {
    return this.#encoded.slice();
  }

  /** The line of a `.pub` file: the parameter set's name, and `export()` in hex. */
  toText(): string {
    return `${nameOfParams(this.params)} ${toHex(this.#encoded)}\n`;
  }

  /**
   * The key as a DER SubjectPublicKeyInfo, by RFC 9802. That standard has no form for MSS or for
   * LMS without HSS.
   */
  toDer(options?: PublicKeyFormatOptions): Uint8Array<ArrayBuffer> {
    const { oid = 'rfc9802' } = toOptions(options, ['oid']);
    return encodeSpki(this.params, this.#encoded, toChoice(oid, 'oid', ['rfc9802', 'legacy']));
  }

  /** `toDer()` as text, between `PUBLIC KEY` lines. */
  toPem(options?: PublicKeyFormatOptions): string {
    return armour('PUBLIC KEY', this.toDer(options));
  }

  /** One byte too many is enough to be refused, however long the rest. */
  #copyOf(signature: Bytes): Uint8Array {
    return new Uint8Array(
      toBytes(signature, 'the signature').subarray(0, this.signatureLength + 1),
    );
  }

  #indexIn(signature: Uint8Array): bigint | undefined {
    const core = this.#core;
    return core.borrow([this.#key, signature], (key, address) =>
      this.#family.indexOf(this.params, signatureReader(core, key, address, signature.length)),
    );
  }
}

function signatureReader(
  core: MerkleCore,
  key: number,
  ...signature: [address: number, length: number]
): SignatureReader {
  return {
    index() {
      const index = core.exports.index_of(key, ...signature);
      return index < 0n ? undefined : index;
    },
    levels: () =>
      core.borrow([MAX_LEVELS * LEVEL_BYTES], (out) => {
        if (!core.exports.lms_levels(out, key, ...signature)) return undefined;
        return Array.from({ length: schemeAt(core, key).layers }, (_, i) => {
          const level = core.read(out + i * LEVEL_BYTES, LEVEL_BYTES);
          const [height, winternitzBits, leaf] = new Uint32Array(level.buffer);
          return { height, winternitzBits, leaf };
        });
      }),
  };
}
