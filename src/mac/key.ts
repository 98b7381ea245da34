import { toUnpinnedBytes, type Bytes } from '../runtime/arguments.js';
import { SecretHolder } from '../runtime/secret.js';
import { KeyBlock } from './key-block.js';
import type { MacModule } from './module.js';
import { nonceOf } from './nonce.js';
import type { KeySettings, Scheme } from './scheme.js';
import { MacStream } from './stream.js';

/**
 * A key of any MAC. Users see it as a `MacKey` or a `Mac611Key`.
 *
 * Each call reads its options first. Their getters are the caller's code, which could use the
 * window or destroy the key.
 */
export class Key extends SecretHolder {
  readonly #module: MacModule;
  readonly #scheme: Scheme;
  readonly #mac: number;
  readonly #tagLength: number;
  readonly #key: KeyBlock;

  constructor(module: MacModule, scheme: Scheme, raw: Uint8Array, settings: KeySettings) {
    super();
    const { core } = module;
    const { tagLength, precompute } = settings;
    const mac = module.descriptorOf(scheme);
    this.#module = module;
    this.#scheme = scheme;
    this.#mac = mac;
    this.#tagLength = tagLength;
    // EliMAC's subkeys follow the key in one block, so that they are wiped with it.
    const size = core.exports.key_size(mac);
    this.#key = new KeyBlock(core.heap, size + precompute, `This ${scheme.title} key`).fill((key) =>
      core.borrow([raw], (address) => {
        core.check(core.exports.import_key(key, mac, address, tagLength));
        if (precompute > 0) core.exports.elimac_precompute(key + size, key, precompute);
      }),
    );
  }

  get tagLength(): number {
    return this.#tagLength;
  }

  tag(message: Bytes, options?: unknown): Uint8Array<ArrayBuffer> {
    const bytes = toUnpinnedBytes(message, 'the message');
    const nonce = nonceOf(this.#scheme, options);
    const module = this.#module;
    const { core, tagSlot } = module;
    const length = core.show(bytes);
    if (length < 0) return this.#start(nonce).update(bytes).tag();
    core.exports.tag(
      tagSlot,
      this.#mac,
      this.#key.address,
      core.window,
      length,
      nonce[0],
      nonce[1],
    );
    return module.readTag(this.#tagLength);
  }

  verify(message: Bytes, tag: Bytes, options?: unknown): boolean {
    const bytes = toUnpinnedBytes(message, 'the message');
    const claimed = toUnpinnedBytes(tag, 'the tag');
    const nonce = nonceOf(this.#scheme, options);
    const key = this.#key.address;
    const tagLength = this.#tagLength;
    if (claimed.length !== tagLength) return false;
    const { core } = this.#module;
    const length = core.show(bytes);
    if (length < 0) return this.#start(nonce).update(bytes).verify(claimed);
    const slot = this.#module.writeTag(claimed, tagLength);
    const { exports, window } = core;
    return (
      exports.verify(this.#mac, key, window, length, slot, tagLength, nonce[0], nonce[1]) === 1
    );
  }

  stream(options?: unknown): MacStream {
    return this.#start(nonceOf(this.#scheme, options));
  }

  destroy(): void {
    this.#key.destroy();
  }

  #start([low, high]: Int32Array): MacStream {
    const key = this.#key.address;
    return new MacStream(this.#module, this.#scheme, this.#tagLength, this.#key, (stream) =>
      this.#module.core.exports.init(stream, this.#mac, key, low, high),
    );
  }
}
