import type { KeyExports } from '../../merkle/exports.js';
import { withPublicKey } from '../../merkle/key-codec.js';
import { toIndex } from '../../merkle/open.js';
import { familyNamedBy, toScheme, type Scheme } from '../../merkle/params.js';
import { MerklePublicKey } from '../../merkle/public-key.js';
import {
  describe,
  invalid,
  toBytes,
  toBytesOfLength,
  toInteger,
  toOptions,
  type Bytes,
} from '../../runtime/arguments.js';
import type { Core } from '../../runtime/core.js';
import { lazily, loadCore } from '../../runtime/load.js';
import { Opaque } from '../../runtime/opaque.js';

type Leaf = [key: number, index: bigint];
type Message = [address: number, length: number];

/** `wasm/exports/merkle_inspect`. */
interface ChainExports extends KeyExports {
  digits(out: number, ...rest: [...Leaf, randomiser: number, ...Message]): void;
  search(
    randomiser: number,
    ...rest: [...Leaf, ...Message, lowest: number, from: bigint, tries: number]
  ): number;
  walk(value: number, ...rest: [...Leaf, chain: number, from: number, to: number]): void;
}

const LAST_STEP = 15;
const MAX_MESSAGE_BYTES = 2 ** 20;

const chainsModule = lazily(() => loadCore<ChainExports>(() => import('#wasm/merkle_inspect')));

function toMessage(value: unknown): Uint8Array {
  const bytes = toBytes(value, 'the message');
  if (bytes.length <= MAX_MESSAGE_BYTES) return bytes;
  throw invalid('the message', `at most ${MAX_MESSAGE_BYTES} bytes`, String(bytes.length));
}

/**
 * Works on the one-time signatures of an XMSS key from public data alone, to show what a reused
 * index gives away. It runs the verifier's own code.
 *
 * A one-time key is a set of hash chains. A message's hash is cut into digits, one for each chain,
 * and a signature reveals each chain's value at the step that its digit names. A signature holds
 * its index, then a randomiser that goes into the message's hash, and then those values.
 */
export class OneTimeChains extends Opaque {
  /** How many chains a one-time key has, those of the checksum included. */
  readonly count: number;
  /** The length in bytes of a chain's value, and of a randomiser. */
  readonly valueLength: number;
  readonly #core: Core<ChainExports>;
  readonly #key: Uint8Array;
  readonly #height: number;

  /** @internal */
  constructor(core: Core<ChainExports>, scheme: Scheme, key: Uint8Array) {
    super();
    this.count = 2 * scheme.nodeBytes + 3;
    this.valueLength = scheme.nodeBytes;
    this.#core = core;
    this.#key = key;
    this.#height = scheme.height;
  }

  /**
   * Gives a message's digits: for each chain, the step from 0 to 15 that a signature would reveal.
   */
  digits(message: Bytes, options: { index: bigint; randomiser: Bytes }): Uint8Array<ArrayBuffer> {
    const given = toOptions(options, ['index', 'randomiser']);
    const index = this.#toIndex(given.index);
    const bytes = toMessage(message);
    const randomiser = toBytesOfLength(given.randomiser, 'the randomiser', this.valueLength);
    const core = this.#core;
    return core.borrow([this.count, this.#key, randomiser, bytes], (out, key, r, address) => {
      core.exports.digits(out, key, index, r, address, bytes.length);
      return core.read(out, this.count);
    });
  }

  /**
   * Searches for a randomiser under which each of the message's digits is at least the one in
   * `lowest`, which is what a forger needs. It tries the big-endian numbers `from`, `from + 1` and
   * so on, at most `tries` of them. It gives how many it tried, and the randomiser if it found one.
   */
  search(
    message: Bytes,
    options: { index: bigint; lowest: Bytes; from: number; tries: number },
  ): { tries: number; randomiser?: Uint8Array<ArrayBuffer> } {
    const given = toOptions(options, ['index', 'lowest', 'from', 'tries']);
    const index = this.#toIndex(given.index);
    const bytes = toMessage(message);
    const lowest = toBytesOfLength(given.lowest, 'lowest', this.count);
    const from = BigInt(toInteger(given.from, 'from', 0, Number.MAX_SAFE_INTEGER));
    const tries = toInteger(given.tries, 'tries', 1, 2 ** 30);
    const core = this.#core;
    return core.borrow([this.valueLength, this.#key, bytes, lowest], (out, key, text, floor) => {
      const failed = core.exports.search(out, key, index, text, bytes.length, floor, from, tries);
      if (failed === tries) return { tries };
      return { tries: failed + 1, randomiser: core.read(out, this.valueLength) };
    });
  }

  /**
   * Hashes a chain's value at step `from` forward to step `to`. Nobody can walk a chain backwards.
   */
  walk(
    value: Bytes,
    options: { index: bigint; chain: number; from: number; to: number },
  ): Uint8Array<ArrayBuffer> {
    const given = toOptions(options, ['index', 'chain', 'from', 'to']);
    const index = this.#toIndex(given.index);
    const chain = toInteger(given.chain, 'chain', 0, this.count - 1);
    const from = toInteger(given.from, 'from', 0, LAST_STEP);
    const to = toInteger(given.to, 'to', from, LAST_STEP);
    const start = toBytesOfLength(value, 'the value', this.valueLength);
    const core = this.#core;
    return core.borrow([start, this.#key], (address, key) => {
      core.exports.walk(address, key, index, chain, from, to);
      return core.read(address, this.valueLength);
    });
  }

  #toIndex(value: unknown): bigint {
    const index = toIndex(value, 'index');
    if (index >> BigInt(this.#height) === 0n) return index;
    throw invalid('index', `below 2^${this.#height}`, `${index}n`);
  }
}

/**
 * Gives the one-time chains of an XMSS public key, or of the lowest layer of an XMSS^MT key.
 *
 * @example
 * const chains = await oneTimeChains(publicKey);
 * chains.digits(message, { index: 0n, randomiser: signature.subarray(4, 36) });
 */
export async function oneTimeChains(publicKey: MerklePublicKey): Promise<OneTimeChains> {
  if (!(publicKey instanceof MerklePublicKey)) {
    throw invalid('publicKey', 'a Merkle public key', describe(publicKey));
  }
  const { name } = familyNamedBy(publicKey.params);
  if (name !== 'XMSS') throw invalid('publicKey', 'for XMSS or XMSS^MT', `one for ${name}`);
  const scheme = toScheme(publicKey.params);
  const core = await chainsModule();
  const key = withPublicKey(core, publicKey.params, publicKey.export(), (address) =>
    core.read(address, core.exports.key_size()),
  );
  return new OneTimeChains(core, scheme, key);
}
