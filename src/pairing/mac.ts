import { type Bytes, refuseExtra, toBytes, toOptions } from '../runtime/arguments.js';
import { Context, createPair, importContext, resultOf } from './context.js';
import { PairingKey, refresh, SharedKey } from './key.js';
import { loadCurve, outputLength, type PairingCore } from './module.js';
import {
  type Curve,
  outputNumber,
  type KeyParameters,
  type Sampler,
  samplerNumber,
  type TagFormat,
  toCurve,
  toSampler,
  toTagFormat,
} from './parameters.js';
import { type Home, type OpenKeyOptions, openStored, StoredKey } from './stored.js';
import { hashedMessage, MessageStream, withMessage } from './stream.js';

/** The options of `pairingMac.generateKey`. */
export interface PairingMacOptions {
  /** The elliptic curve. Default: `'bls12-381'`. */
  curve?: Curve;
  /** How each refresh draws its random point. Default: `'encoding'`. */
  sampler?: Sampler;
  /** The form of a tag. Default: `'digest'`, which has 32 bytes. */
  tagFormat?: TagFormat;
}

/** The last step of a tag or a verification, on a C stream that has taken the message. */
type EndWithTag = (stream: number) => Uint8Array<ArrayBuffer>;
type EndWithVerdict = (stream: number, tag: unknown) => boolean;

function endWithTag(key: Context, kind: 'tagger' | 'verifier', length: number): EndWithTag {
  const { core } = key;
  return (stream) =>
    resultOf(core, length, (tag) => core.exports[`${kind}_tag`](tag, length, key.address, stream));
}

function endWithVerdict(key: Context, length: number): EndWithVerdict {
  const { core } = key;
  return (stream, value) => {
    const verifier = key.address;
    const bytes = toBytes(value, 'tag');
    if (bytes.length !== length) return false;
    return core.borrow(
      [bytes],
      (tag) => core.exports.verifier_verify(verifier, stream, tag, length) === 1,
    );
  };
}

/** A message to tag that arrives in pieces, from `tagger.stream()`. */
export class TaggerStream extends MessageStream {
  readonly #tag: EndWithTag;

  /** @internal */
  constructor(key: Context, tag: EndWithTag) {
    super(key);
    this.#tag = tag;
  }

  /** Ends the stream, and returns the tag of all its pieces. */
  tag(...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'tag()');
    return this.end(this.#tag);
  }
}

/** A message to verify that arrives in pieces, from `verifier.stream()`. */
export class VerifierStream extends TaggerStream {
  readonly #verify: EndWithVerdict;

  /** @internal */
  constructor(key: Context, tag: EndWithTag, verify: EndWithVerdict) {
    super(key, tag);
    this.#verify = verify;
  }

  /** Ends the stream, and says whether this is the tag of all its pieces. */
  verify(tag: Bytes, ...extra: []): boolean {
    refuseExtra(extra, 'verify(tag)');
    return this.end((stream) => this.#verify(stream, tag));
  }
}

/** Makes tags, on the device that may leak. It holds the key as two shares, and never adds them. */
export class Tagger extends SharedKey {
  /** The form of this key's tags. */
  readonly tagFormat: TagFormat;
  /** The length of this key's tags, in bytes. */
  readonly tagLength: number;
  readonly #tag: EndWithTag;

  /** @internal */
  constructor(context: Context, parameters: KeyParameters) {
    super(context, parameters);
    this.tagFormat = toTagFormat(parameters.output);
    this.tagLength = outputLength(context.core, parameters.output);
    this.#tag = endWithTag(context, 'tagger', this.tagLength);
  }

  /** @internal */
  protected get kind(): 'tagger' {
    return 'tagger';
  }

  /**
   * Tags a message, and refreshes both shares. The tag depends on the key and the message alone.
   */
  tag(message: Bytes, ...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'tag(message)');
    return withMessage(this.context, message, this.#tag);
  }

  /** Starts a message that arrives in pieces. */
  stream(...extra: []): TaggerStream {
    refuseExtra(extra, 'stream()');
    return new TaggerStream(this.context, this.#tag);
  }
}

/** A tagger that lives in a store, from `pairingMac.openTagger`. */
export class StoredTagger extends StoredKey {
  /** The form of this key's tags. */
  readonly tagFormat: TagFormat;
  /** The length of this key's tags, in bytes. */
  readonly tagLength: number;

  /** @internal */
  constructor(home: Home) {
    super(home);
    this.tagFormat = toTagFormat(home.parameters.output);
    this.tagLength = outputLength(home.core, this.tagFormat);
  }

  /** Refreshes and saves the shares, and then tags the message. */
  async tag(message: Bytes, ...extra: []): Promise<Uint8Array<ArrayBuffer>> {
    refuseExtra(extra, 'tag(message)');
    const { core } = this.home;
    const stream = hashedMessage(core, message);
    return this.refreshThen(
      (context) => refresh(context, 'tagger'),
      (context) => core.borrow([stream], endWithTag(context, 'tagger', this.tagLength)),
    ).finally(() => stream.fill(0));
  }
}

/** Checks tags. It holds the whole key, so keep it secret, on a machine that does not leak. */
export class Verifier extends PairingKey {
  /** The form of this key's tags. */
  readonly tagFormat: TagFormat;
  /** The length of this key's tags, in bytes. */
  readonly tagLength: number;
  readonly #tag: EndWithTag;
  readonly #verify: EndWithVerdict;

  /** @internal */
  constructor(context: Context, parameters: KeyParameters) {
    super(context, parameters);
    this.tagFormat = toTagFormat(parameters.output);
    this.tagLength = outputLength(context.core, parameters.output);
    this.#tag = endWithTag(context, 'verifier', this.tagLength);
    this.#verify = endWithVerdict(context, this.tagLength);
  }

  /** Whether `tag` is the tag of `message`. Any wrong tag gives `false`, whatever its length. */
  verify(message: Bytes, tag: Bytes, ...extra: []): boolean {
    refuseExtra(extra, 'verify(message, tag)');
    return withMessage(this.context, message, (stream) => this.#verify(stream, tag));
  }

  /**
   * Makes the same tag as a tagger would, but from the whole key and with no refresh, so it has no
   * defence against leakage. This is the paper's basic MAC.
   */
  tag(message: Bytes, ...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'tag(message)');
    return withMessage(this.context, message, this.#tag);
  }

  /** Starts a message that arrives in pieces. */
  stream(...extra: []): VerifierStream {
    refuseExtra(extra, 'stream()');
    return new VerifierStream(this.context, this.#tag, this.#verify);
  }

  /**
   * Makes a new tagger for this key, with fresh shares. Its tags cannot be told from another
   * tagger's.
   */
  createTagger(...extra: []): Tagger {
    refuseExtra(extra, 'createTagger()');
    const { core, address } = this.context;
    const context = new Context(core, 'tagger').fill((tagger) =>
      core.borrow([], () => core.check(core.exports.verifier_create_tagger(tagger, address))),
    );
    const { curve, sampler, tagFormat } = this;
    return new Tagger(context, { curve, sampler, output: tagFormat });
  }
}

/** The two forms of one key that `pairingMac.generateKey` makes. Both are secret. */
export interface PairingMacKeys {
  /** Makes tags, on the device that may leak. */
  tagger: Tagger;
  /** Checks tags, on a machine that does not leak. */
  verifier: Verifier;
}

/** @internal */
export function generateMacKeys(core: PairingCore, parameters: KeyParameters): PairingMacKeys {
  const { sampler, output } = parameters;
  const [tagger, verifier] = createPair(core, ['tagger', 'verifier'], (...keys) =>
    core.exports.mac_generate_key(...keys, samplerNumber(sampler), outputNumber(output)),
  );
  return { tagger: new Tagger(tagger, parameters), verifier: new Verifier(verifier, parameters) };
}

/**
 * A MAC for a device that leaks, whose key is held as two shares that every tag refreshes. Start
 * with `generateKey`. The scheme is that of Martin, Oswald, Stam and Wójcik ("A Leakage Resilient
 * MAC").
 *
 * @example
 * ```ts
 * const { tagger, verifier } = await pairingMac.generateKey();
 * const tag = tagger.tag(message);
 * verifier.verify(message, tag); // true
 * ```
 */
export const pairingMac = {
  /**
   * Makes a tagger and its verifier. This handles the whole key, so run it on a machine that does
   * not leak.
   */
  async generateKey(options?: PairingMacOptions): Promise<PairingMacKeys> {
    const { curve, sampler, tagFormat } = toOptions(options, ['curve', 'sampler', 'tagFormat']);
    const parameters = {
      curve: toCurve(curve),
      sampler: toSampler(sampler),
      output: toTagFormat(tagFormat),
    };
    return generateMacKeys(await loadCurve[parameters.curve](), parameters);
  },

  /** Loads the bytes that `tagger.export()` gave. */
  async importTagger(exported: Bytes, ...extra: []): Promise<Tagger> {
    refuseExtra(extra, 'importTagger(exported)');
    return new Tagger(...(await importContext('tagger', exported)));
  },

  /** Opens the tagger that `tagger.moveTo(store)` stored. */
  async openTagger(options: OpenKeyOptions): Promise<StoredTagger> {
    const { store } = toOptions(options, ['store']);
    return openStored(store, 'tagger', (home) => new StoredTagger(home));
  },

  /** Loads the bytes that `verifier.export()` gave. */
  async importVerifier(exported: Bytes, ...extra: []): Promise<Verifier> {
    refuseExtra(extra, 'importVerifier(exported)');
    return new Verifier(...(await importContext('verifier', exported)));
  },
};
