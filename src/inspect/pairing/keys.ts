import { Context } from '../../pairing/context.js';
import { type Encapsulation, generateKemKeys, type KemKeys } from '../../pairing/kem.js';
import type { SharedKey } from '../../pairing/key.js';
import { generateMacKeys, type PairingMacKeys, Verifier } from '../../pairing/mac.js';
import {
  outputNumber,
  type Sampler,
  type TagFormat,
  toSampler,
  toTagFormat,
} from '../../pairing/parameters.js';
import { type Bytes, describe, invalid, toBytes, toOptions } from '../../runtime/arguments.js';
import { CofferdamError } from '../../runtime/errors.js';
import { SecretHolder } from '../../runtime/secret.js';
import { type InspectCurve, Session, type Trace, triesOf } from './session.js';
import { InspectedStream, type PairingShares, type PairingStep } from './step.js';

/** The options of `inspectKem`. */
export interface InspectKemOptions {
  /** The elliptic curve. Default: `'bls12-381'`. */
  curve?: InspectCurve;
  /** How each refresh draws its random point. Default: `'encoding'`. */
  sampler?: Sampler;
  /** An integer below 2^32 that fixes the key and every later draw. Default: real randomness. */
  seed?: number;
  /** Whether calls refresh the shares. `false` turns that protection off. Default: `true`. */
  refresh?: boolean;
}

/** The options of `inspectPairingMac`. */
export interface InspectPairingMacOptions extends InspectKemOptions {
  /** The form of a tag. Default: `'digest'`. */
  tagFormat?: TagFormat;
}

/** Where the exports of taggers and secret keys hold the shares: see docs/formats.md. */
const SHARES_OFFSET = 16;

/** A real key with its shares on show. */
export abstract class InspectedKey extends SecretHolder {
  /** Whether calls refresh the shares. You may change it between calls. */
  refresh: boolean;
  /** The whole key K, as a compressed point of G1. */
  readonly key: Uint8Array;
  readonly #session: Session;
  readonly #shared: SharedKey;

  /** @internal */
  constructor(session: Session, shared: SharedKey, generation: Trace, refresh: boolean) {
    super();
    this.#session = session;
    this.#shared = shared;
    this.key = generation.key;
    this.refresh = refresh;
  }

  /** The key's two shares as they are now. */
  get shares(): PairingShares {
    const exported = this.#shared.export();
    const length = this.key.length;
    const share = (i: number): Uint8Array =>
      exported.slice(SHARES_OFFSET + i * length, SHARES_OFFSET + (i + 1) * length);
    return { first: share(0), second: share(1) };
  }

  /** How many calls have refreshed the shares. */
  get refreshes(): number {
    return this.#shared.refreshes;
  }

  /** The key's bytes, for `pairingMac.importTagger` or `kem.importSecretKey`. */
  export(): Uint8Array {
    return this.#shared.export();
  }

  destroy(): void {
    this.#shared.destroy();
  }

  /** @internal */
  protected step(call: () => Uint8Array): PairingStep {
    const before = this.shares;
    const [result, trace] = this.#session.run(call, this.refresh);
    return {
      before,
      after: this.shares,
      point: trace.point,
      offset: this.refresh ? trace.offset : undefined,
      tries: triesOf(trace),
      firstFactor: trace.t1,
      secondFactor: trace.t2,
      product: trace.product,
      result,
      ...('logarithm' in trace && {
        logarithm: trace.logarithm.reduceRight((high, byte) => 256n * high + BigInt(byte), 0n),
      }),
    };
  }
}

/** A pairing MAC key that shows its shares and intermediate values, from `inspectPairingMac`. */
export class InspectedPairingMac extends InspectedKey {
  /** An ordinary verifier of this key. */
  readonly verifier: Verifier;
  readonly #keys: PairingMacKeys;

  /** @internal */
  constructor(session: Session, [keys, generation]: [PairingMacKeys, Trace], refresh: boolean) {
    super(session, keys.tagger, generation, refresh);
    this.#keys = keys;
    this.verifier = keys.verifier;
  }

  /** Tags a message, and shows each value on the way. The tag is the step's `result`. */
  tag(message: Bytes): PairingStep {
    return this.step(() => this.#keys.tagger.tag(message));
  }

  /** Starts a message that arrives in pieces. */
  stream(): InspectedStream {
    return new InspectedStream(this.#keys.tagger.stream(), (end) => this.step(end));
  }

  override destroy(): void {
    super.destroy();
    this.verifier.destroy();
  }
}

/** A KEM key that shows its shares and intermediate values, from `inspectKem`. */
export class InspectedKem extends InspectedKey {
  /** The public key's bytes, for `kem.importPublicKey`. */
  readonly publicKey: Uint8Array;
  readonly #session: Session;
  readonly #keys: KemKeys;

  /** @internal */
  constructor(session: Session, [keys, generation]: [KemKeys, Trace], refresh: boolean) {
    super(session, keys.secretKey, generation, refresh);
    this.#session = session;
    this.#keys = keys;
    this.publicKey = keys.publicKey.export();
  }

  /** Makes a secret and its ciphertext. If the key has a seed, the result follows from it. */
  encapsulate(): Encapsulation {
    return this.#session.run(() => this.#keys.publicKey.encapsulate())[0];
  }

  /**
   * Recovers a shared secret, and shows each value on the way. The secret is the step's `result`.
   */
  decapsulate(ciphertext: Bytes): PairingStep {
    return this.step(() => this.#keys.secretKey.decapsulate(ciphertext));
  }

  override destroy(): void {
    super.destroy();
    this.#keys.publicKey.destroy();
  }
}

function toRefresh(refresh: unknown = true): boolean {
  if (typeof refresh !== 'boolean') throw invalid('refresh', 'a boolean', describe(refresh));
  return refresh;
}

/**
 * A pairing MAC key whose every tag shows its shares and intermediate values.
 *
 * @example
 * ```ts
 * const key = await inspectPairingMac({ curve: 'bn254n', seed: 7 });
 * const { before, after, result } = key.tag(message);
 * key.verifier.verify(message, result); // true, though `after` differs from `before`
 * ```
 */
export async function inspectPairingMac(
  options?: InspectPairingMacOptions,
): Promise<InspectedPairingMac> {
  const given = toOptions(options, ['curve', 'sampler', 'tagFormat', 'seed', 'refresh']);
  const [sampler, output] = [toSampler(given.sampler), toTagFormat(given.tagFormat)];
  const refresh = toRefresh(given.refresh);
  const session = await Session.open(given.curve, given.seed);
  const { core, curve } = session;
  const generation = session.run(() => generateMacKeys(core, { curve, sampler, output }));
  return new InspectedPairingMac(session, generation, refresh);
}

/**
 * A KEM key whose every decapsulation shows its shares and intermediate values.
 *
 * @example
 * ```ts
 * const key = await inspectKem({ seed: 7 });
 * const { ciphertext, sharedSecret } = key.encapsulate();
 * key.decapsulate(ciphertext).result; // the same bytes as sharedSecret
 * ```
 */
export async function inspectKem(options?: InspectKemOptions): Promise<InspectedKem> {
  const given = toOptions(options, ['curve', 'sampler', 'seed', 'refresh']);
  const [sampler, refresh] = [toSampler(given.sampler), toRefresh(given.refresh)];
  const session = await Session.open(given.curve, given.seed);
  const { core, curve } = session;
  const generation = session.run(() => generateKemKeys(core, { curve, sampler, output: 'secret' }));
  return new InspectedKem(session, generation, refresh);
}

/**
 * Does what an attacker would do with two leaked shares: it adds them, and makes a verifier from
 * the sum. If both shares come from the same moment, that verifier's `tag` forges tags. It fails
 * with `INVALID_ENCODING` if either share is not a point of G1.
 *
 * @example
 * ```ts
 * const forger = await verifierFromShares(key.shares, { curve: 'bn254n' });
 * key.verifier.verify(message, forger.tag(message)); // true
 * ```
 */
export async function verifierFromShares(
  shares: { first: Bytes; second: Bytes },
  options?: Pick<InspectPairingMacOptions, 'curve' | 'tagFormat'>,
): Promise<Verifier> {
  const given = toOptions(options, ['curve', 'tagFormat']);
  const output = toTagFormat(given.tagFormat);
  const { first, second } = toOptions(shares, ['first', 'second'], 'shares');
  const points = [toBytes(first, 'first'), toBytes(second, 'second')].map((p) => new Uint8Array(p));
  const { core, curve } = await Session.open(given.curve);
  const length = core.exports.point_length();
  const message = `Expected two compressed points of G1, of ${length} bytes each, that do not cancel; got ${points[0].length} and ${points[1].length} bytes that are not.`;
  if (points.some((point) => point.length !== length)) {
    throw new CofferdamError('INVALID_ENCODING', message);
  }
  const context = new Context(core, 'verifier').fill((verifier) =>
    core.borrow(points, (one, other) => {
      const status = core.exports.verifier_from_shares(verifier, one, other, outputNumber(output));
      core.check(status, { INVALID_ENCODING: message });
    }),
  );
  return new Verifier(context, { curve, sampler: 'encoding', output });
}
