import type { TaggerStream } from '../../pairing/mac.js';
import type { Bytes } from '../../runtime/arguments.js';
import { SecretHolder } from '../../runtime/secret.js';

/** S1 and S2, as compressed points of G1. Their sum is the key. */
export interface PairingShares {
  first: Uint8Array;
  second: Uint8Array;
}

/** One tag or decapsulation, from the inside. Group elements are in their stored encodings. */
export interface PairingStep {
  before: PairingShares;
  after: PairingShares;
  /** The public point of G2: W = H(m), or the ciphertext C. */
  point: Uint8Array;
  /** R, which the first share gains and the second loses. Absent when refresh is off. */
  offset: Uint8Array | undefined;
  /** From `inspectProvenKem` alone: the number by which the generator was multiplied to give R. */
  logarithm?: bigint;
  /** How many x coordinates the sampler tried for R. It is 1 for `encoding` and `scalar`. */
  tries: number;
  /** t1 = e(S1, point). The MAC pairs the shares from `before`, and the KEM those from `after`. */
  firstFactor: Uint8Array;
  /** t2 = e(S2, point). */
  secondFactor: Uint8Array;
  /** t1 * t2 = e(K, point). */
  product: Uint8Array;
  /** The tag, or the shared secret. */
  result: Uint8Array;
}

type Observe = (call: () => Uint8Array) => PairingStep;

/** A message that arrives in pieces, and whose tag is seen from the inside. */
export class InspectedStream extends SecretHolder {
  readonly #stream: TaggerStream;
  readonly #observe: Observe;

  /** @internal */
  constructor(stream: TaggerStream, observe: Observe) {
    super();
    this.#stream = stream;
    this.#observe = observe;
  }

  update(part: Bytes): this {
    this.#stream.update(part);
    return this;
  }

  /** Ends the stream. */
  tag(): PairingStep {
    return this.#observe(() => this.#stream.tag());
  }

  destroy(): void {
    this.#stream.destroy();
  }
}
