import type { TaggerStream } from '../../pairing/mac.js';
import type { Bytes } from '../../runtime/arguments.js';
import { SecretHolder } from '../../runtime/secret.js';

/**
 * A key's two shares, S1 and S2, whose sum is the key K. They are compressed points of G1, the
 * first of the two groups whose points a pairing takes.
 */
export interface PairingShares {
  first: Uint8Array;
  second: Uint8Array;
}

/**
 * Every intermediate value of one tag or decapsulation. In the formulas, e is the pairing. Group
 * elements are encoded as they are in exports.
 */
export interface PairingStep {
  /** The shares before the call. */
  before: PairingShares;
  /** The shares after the call. */
  after: PairingShares;
  /**
   * The public point of G2 that each share is paired with. It is the message's hash for the MAC,
   * and the ciphertext for the KEM.
   */
  point: Uint8Array;
  /**
   * The random point R, which the first share gains and the second loses. It is `undefined` when
   * refresh is off.
   */
  offset: Uint8Array | undefined;
  /**
   * The number by which the generator was multiplied to give R. Only `inspectProvenKem` sets it.
   */
  logarithm?: bigint;
  /** How many x coordinates the sampler tried for R. It is 1 for `encoding` and `scalar`. */
  tries: number;
  /**
   * The first share's pairing, t1 = e(S1, point). The MAC pairs the shares from `before`, and the
   * KEM those from `after`.
   */
  firstFactor: Uint8Array;
  /** The second share's pairing, t2 = e(S2, point). */
  secondFactor: Uint8Array;
  /** The product t1 * t2, which equals e(K, point) whatever the shares are. */
  product: Uint8Array;
  /** The tag, or the shared secret. */
  result: Uint8Array;
}

type Observe = (call: () => Uint8Array) => PairingStep;

/** A message to tag that arrives in pieces, from an inspected key's `stream()`. */
export class InspectedStream extends SecretHolder {
  readonly #stream: TaggerStream;
  readonly #observe: Observe;

  /** @internal */
  constructor(stream: TaggerStream, observe: Observe) {
    super();
    this.#stream = stream;
    this.#observe = observe;
  }

  /** Appends a piece of any length. */
  update(part: Bytes): this {
    this.#stream.update(part);
    return this;
  }

  /** Ends the stream, and shows each value on the way to its tag. */
  tag(): PairingStep {
    return this.#observe(() => this.#stream.tag());
  }

  destroy(): void {
    this.#stream.destroy();
  }
}
