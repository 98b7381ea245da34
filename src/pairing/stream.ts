import { type Bytes, refuseExtra, toBytes } from '../runtime/arguments.js';
import { SecretBlock, SecretHolder } from '../runtime/secret.js';
import type { Context } from './context.js';
import type { PairingCore } from './module.js';

function absorb(core: PairingCore, stream: number, message: Uint8Array): void {
  core.feed(message, (part, length) => core.exports.stream_update(stream, part, length));
}

function withStream<Result>(
  core: PairingCore,
  message: unknown,
  end: (stream: number) => Result,
): Result {
  const bytes = toBytes(message, 'message');
  return core.borrow([core.exports.stream_size()], (stream) => {
    core.exports.stream_init(stream);
    absorb(core, stream, bytes);
    return end(stream);
  });
}

/** @internal Runs `end` on a temporary C stream that has taken the whole message. */
export function withMessage<Result>(
  key: Context,
  message: unknown,
  end: (stream: number) => Result,
): Result {
  key.assertLive();
  return withStream(key.core, message, end);
}

/** @internal The bytes of a C stream that has taken the message, which may change afterwards. */
export function hashedMessage(core: PairingCore, message: unknown): Uint8Array {
  return withStream(core, message, (stream) => core.read(stream, core.exports.stream_size()));
}

/** A message that arrives in pieces. The key is used only when the stream ends. */
export abstract class MessageStream extends SecretHolder {
  readonly #key: Context;
  readonly #stream: SecretBlock;

  /** @internal */
  constructor(key: Context) {
    super();
    key.assertLive();
    const { heap, exports } = key.core;
    this.#key = key;
    this.#stream = new SecretBlock(heap, exports.stream_size(), 'This stream');
    exports.stream_init(this.#stream.address);
  }

  /** Appends a piece of any length. */
  update(part: Bytes, ...extra: []): this {
    refuseExtra(extra, 'update(part)');
    this.#key.assertLive();
    absorb(this.#key.core, this.#stream.address, toBytes(part, 'part'));
    return this;
  }

  destroy(): void {
    this.#stream.destroy();
  }

  /** @internal Ends the stream, unless `use` throws: then the call can be tried again. */
  protected end<Result>(use: (stream: number) => Result): Result {
    const result = use(this.#stream.address);
    this.destroy();
    return result;
  }
}
