import { refuseExtra, toBytes, type Bytes } from '../runtime/arguments.js';
import { type SecretBlock, SecretHolder } from '../runtime/secret.js';
import type { KeyBlock } from './key-block.js';
import type { MacModule } from './module.js';
import type { Scheme } from './scheme.js';

/**
 * A message that arrives in pieces, from `key.stream()`. Pass each piece to `update`, and then call
 * `tag` or `verify`, which ends the stream.
 */
export class MacStream extends SecretHolder {
  readonly #module: MacModule;
  readonly #scheme: Scheme;
  readonly #tagLength: number;
  readonly #key: KeyBlock;
  readonly #state: SecretBlock;
  readonly #mac: number;

  /** @internal */
  constructor(
    module: MacModule,
    scheme: Scheme,
    tagLength: number,
    key: KeyBlock,
    init: (stream: number) => void,
  ) {
    super();
    this.#mac = module.descriptorOf(scheme);
    const size = module.core.exports.stream_size(this.#mac);
    this.#module = module;
    this.#scheme = scheme;
    this.#tagLength = tagLength;
    this.#key = key;
    this.#state = key.allocateStream(size, `This ${scheme.title} stream`).fill(init);
  }

  /** Appends a piece of any length. */
  update(part: Bytes, ...extra: []): this {
    refuseExtra(extra, 'update(part)');
    const bytes = toBytes(part, 'the message');
    const state = this.#address();
    const { core } = this.#module;
    core.feed(bytes, (address, length) => {
      const status = core.exports.update(this.#mac, state, address, length);
      if (status === 0) return;
      const { title, limit } = this.#scheme;
      const tooLong = `Expected a message of under ${limit} bytes for ${title}, got more.`;
      core.check(status, { LIMIT_EXCEEDED: tooLong });
    });
    return this;
  }

  /** Ends the stream, and returns the tag of all its pieces. */
  tag(...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'tag()');
    this.#module.core.exports.final(this.#module.tagSlot, this.#mac, this.#address());
    this.destroy();
    return this.#module.readTag(this.#tagLength);
  }

  /**
   * Ends the stream, and says whether `tag` is the tag of all its pieces, compared in constant
   * time.
   */
  verify(tag: Bytes, ...extra: []): boolean {
    refuseExtra(extra, 'verify(tag)');
    const bytes = toBytes(tag, 'the tag');
    const state = this.#address();
    const module = this.#module;
    const length = this.#tagLength;
    const valid =
      bytes.length === length &&
      module.core.exports.final_verify(this.#mac, state, module.writeTag(bytes, length), length) ===
        1;
    this.destroy();
    return valid;
  }

  destroy(): void {
    this.#state.destroy();
  }

  /** The C stream points at its key, so both must be live. */
  #address(): number {
    this.#key.assertLive();
    return this.#state.address;
  }
}
