import { SecretBlock } from '../runtime/secret.js';
import type { MerkleCore } from './exports.js';
import type { LeafJob } from './leaves.js';
import { familyOf, treeHeight, type Scheme } from './params.js';
import type { Pool } from './pool.js';
import { optionsIn, STATE_HEADER_BYTES } from './state.js';

/** Small enough for prompt progress and aborts, and large enough to hide a message's cost. */
const LEAVES_PER_JOB = 16;

/** A state under construction. It hands out seeds and takes back leaves, and never holds a tree. */
export class KeyBuilder {
  readonly #core: MerkleCore;
  readonly #scheme: Scheme;
  readonly #length: number;
  readonly #header: Uint8Array;
  readonly #signer: SecretBlock;
  readonly #keygen: SecretBlock;
  readonly #state: SecretBlock;

  /** `options` is a header that holds the options alone, and `length` that of its state. */
  constructor(core: MerkleCore, options: Uint8Array, length: number, material: Uint8Array) {
    const { exports } = core;
    const block = (size: number): SecretBlock => new SecretBlock(core.heap, size, 'This key');
    this.#core = core;
    this.#scheme = optionsIn(options).scheme;
    this.#length = length;
    this.#signer = block(exports.signer_size());
    this.#keygen = block(exports.keygen_size());
    this.#state = block(length);
    core.borrow([options, material], (header, secrets) => {
      exports.read_header(this.#signer.address, header);
      exports.keygen_begin(this.#signer.address, this.#state.address, secrets);
    });
    this.#header = core.read(this.#state.address, STATE_HEADER_BYTES);
  }

  /** Builds the tree of `layer` that starts at leaf `first`, and yields its leaves on the way. */
  async *buildTree(pool: Pool, layer: number, first: bigint): AsyncIterable<Uint8Array> {
    const core = this.#core;
    const [keygen, signer] = [this.#keygen.address, this.#signer.address];
    const total = 2 ** treeHeight(this.#scheme);
    const count = Math.min(LEAVES_PER_JOB, total);
    const pending: Promise<Uint8Array>[] = [];
    core.borrow([], () => core.exports.keygen_start_tree(keygen, signer, layer, first));
    for (let sent = 0; sent < total || pending.length > 0;) {
      for (; sent < total && pending.length < pool.depth; sent += count) {
        const result = pool.compute(this.#job(layer, first + BigInt(sent), count));
        // When one job fails they all do, and only the first is awaited.
        result.catch(() => undefined);
        pending.push(result);
      }
      const leaves = await pending.splice(0, 1)[0];
      core.borrow([leaves], (address) =>
        core.exports.keygen_absorb(keygen, signer, address, count),
      );
      yield leaves;
    }
  }

  /** Passes over `count` leaves of a layer, from `first`. `leaves` are all those of their tree. */
  skip(layer: number, first: bigint, count: number, leaves: SecretBlock): void {
    const core = this.#core;
    core.borrow([], () => {
      for (let i = 0; i < count; i++) {
        core.exports.keygen_skip(this.#signer.address, layer, first + BigInt(i), leaves.address);
      }
    });
  }

  /** The finished state, whose next index is `index`. */
  finish(index: bigint): Uint8Array {
    const core = this.#core;
    return core.borrow([], () => {
      core.exports.keygen_finish(this.#signer.address, index);
      core.exports.seal(this.#signer.address);
      return core.read(this.#state.address, this.#length);
    });
  }

  destroy(): void {
    for (const block of [this.#signer, this.#keygen, this.#state]) block.destroy();
  }

  #job(layer: number, first: bigint, count: number): LeafJob {
    const core = this.#core;
    const length = count * familyOf(this.#scheme).secretBytes(this.#scheme);
    const seeds = core.borrow([length], (out) => {
      core.exports.keygen_seeds(out, this.#keygen.address, this.#signer.address, count);
      return core.read(out, length);
    });
    return { header: this.#header, layer, first, count, nodeBytes: this.#scheme.nodeBytes, seeds };
  }
}
