import { type Bytes, refuseExtra, toBytes, toOptions } from '../runtime/arguments.js';
import { Context, createPair, importContext, resultOf } from './context.js';
import { PairingKey, refresh, SharedKey } from './key.js';
import { loadCurve, type PairingCore } from './module.js';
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

export interface PairingMacOptions {
  /** Default: `'bls12-381'`. */
  curve?: Curve;
  /** Default: `'encoding'`. */
  sampler?: Sampler;
  /** Default: `'digest'`. */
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

/** From `tagger.stream()`. */
export class TaggerStream extends MessageStream {
  readonly #tag: EndWithTag;

  /** @internal */
  constructor(key: Context, tag: EndWithTag) {
    super(key);
    this.#tag = tag;
  }

  /** Ends the stream, with the tag of all its pieces. */
  tag(...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'tag()');
    return this.end(this.#tag);
  }
}

/** From `verifier.stream()`. */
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

/** The side of the MAC that may leak. It holds the key as two shares, and never adds them. */
export class Tagger extends SharedKey {
  readonly tagFormat: TagFormat;
  readonly tagLength: number;
  readonly #tag: EndWithTag;

  /** @internal */
  constructor(context: Context, parameters: KeyParameters) {
    super(context, parameters);
    this.tagFormat = toTagFormat(parameters.output);
    this.tagLength = context.core.exports.output_length(outputNumber(parameters.output));
    this.#tag = endWithTag(context, 'tagger', this.tagLength);
  }

  /** @internal */
  protected get kind(): 'tagger' {
    return 'tagger';
  }

  /** Refreshes both shares. The tag depends on the key and the message alone. */
  tag(message: Bytes, ...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'tag(message)');
    return withMessage(this.context, message, this.#tag);
  }

  stream(...extra: []): TaggerStream {
    refuseExtra(extra, 'stream()');
    return new TaggerStream(this.context, this.#tag);
  }
}

/** A tagger that lives in a store, from `pairingMac.openTagger`. */
export class StoredTagger extends StoredKey {
  readonly tagFormat: TagFormat;
  readonly tagLength: number;

  /** @internal */
  constructor(home: Home) {
    super(home);
    this.tagFormat = toTagFormat(home.parameters.output);
    this.tagLength = home.core.exports.output_length(outputNumber(this.tagFormat));
  }

  /** The tag, from shares that were refreshed and saved first. */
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

/** The side of the MAC that holds the whole key. It is a secret, and must not leak. */
export class Verifier extends PairingKey {
  readonly tagFormat: TagFormat;
  readonly tagLength: number;
  readonly #tag: EndWithTag;
  readonly #verify: EndWithVerdict;

  /** @internal */
  constructor(context: Context, parameters: KeyParameters) {
    super(context, parameters);
    this.tagFormat = toTagFormat(parameters.output);
    this.tagLength = context.core.exports.output_length(outputNumber(parameters.output));
    this.#tag = endWithTag(context, 'verifier', this.tagLength);
    this.#verify = endWithVerdict(context, this.tagLength);
  }

  /** False for any wrong tag, whatever its length. */
  verify(message: Bytes, tag: Bytes, ...extra: []): boolean {
    refuseExtra(extra, 'verify(message, tag)');
    return withMessage(this.context, message, (stream) => this.#verify(stream, tag));
  }

  /** The paper's basic MAC: the tagger's tag, from one pairing with the whole key. */
  tag(message: Bytes, ...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'tag(message)');
    return withMessage(this.context, message, this.#tag);
  }

  stream(...extra: []): VerifierStream {
    refuseExtra(extra, 'stream()');
    return new VerifierStream(this.context, this.#tag, this.#verify);
  }

  /** A fresh sharing of the same key. Its tags cannot be told from another tagger's. */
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

export interface PairingMacKeys {
  tagger: Tagger;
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
 * The MAC of Martin, Oswald, Stam and Wójcik ("A Leakage Resilient MAC").
 *
 * @example
 * ```ts
 * const { tagger, verifier } = await pairingMac.generateKey();
 * const tag = tagger.tag(message);
 * verifier.verify(message, tag); // true
 * ```
 */
export const pairingMac = {
  /** Key generation sees the whole key: run it where nothing leaks. */
  async generateKey(options?: PairingMacOptions): Promise<PairingMacKeys> {
    const { curve, sampler, tagFormat } = toOptions(options, ['curve', 'sampler', 'tagFormat']);
    const parameters = {
      curve: toCurve(curve),
      sampler: toSampler(sampler),
      output: toTagFormat(tagFormat),
    };
    return generateMacKeys(await loadCurve[parameters.curve](), parameters);
  },

  async importTagger(exported: Bytes, ...extra: []): Promise<Tagger> {
    refuseExtra(extra, 'importTagger(exported)');
    return new Tagger(...(await importContext('tagger', exported)));
  },

  /** Opens the tagger that `tagger.moveTo(store)` stored. */
  async openTagger(options: OpenKeyOptions): Promise<StoredTagger> {
    const { store } = toOptions(options, ['store']);
    return openStored(store, 'tagger', (home) => new StoredTagger(home));
  },

  async importVerifier(exported: Bytes, ...extra: []): Promise<Verifier> {
    refuseExtra(extra, 'importVerifier(exported)');
    return new Verifier(...(await importContext('verifier', exported)));
  },
};
