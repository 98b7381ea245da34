import { describe, invalid, type Bytes } from '../runtime/arguments.js';

/**
 * A message to sign, whole or as a stream. A Node stream will do, since it is an async iterable of
 * bytes.
 */
export type MerkleMessage = Bytes | Blob | ReadableStream<Bytes> | AsyncIterable<Bytes>;

type Source = Partial<Blob & ReadableStream & AsyncIterableIterator<unknown>> & {
  readableEnded?: boolean;
  destroyed?: boolean;
};

/** Read a second time, these would give a valid signature of the empty message. */
const takenStreams = new WeakSet<object>();

/** Not every browser can iterate a ReadableStream. It stays locked, and is cancelled if left early. */
function readerOf(stream: ReadableStream<unknown>): AsyncIterator<unknown> {
  const reader = stream.getReader();
  return {
    next: () => reader.read() as Promise<IteratorResult<unknown>>,
    return: () => reader.cancel().then(() => ({ done: true, value: undefined })),
  };
}

/** @internal The pieces of a message that is not plain bytes. */
export function openStream(message: unknown): AsyncIterator<unknown> {
  const source = (message ?? {}) as Source;
  if (source.locked || source.readableEnded || source.destroyed || takenStreams.has(source)) {
    throw invalid('the message', 'a stream that is still unread', 'one that is locked or used up');
  }
  if (typeof source.getReader === 'function') return readerOf(message as ReadableStream);
  if (typeof source[Symbol.asyncIterator] === 'function') {
    if (source.next || source.readableEnded === false) takenStreams.add(source);
    return (message as AsyncIterable<unknown>)[Symbol.asyncIterator]();
  }
  if (typeof source.stream === 'function' && typeof source.size === 'number') {
    return readerOf(source.stream());
  }
  const expected = 'bytes, a Blob, a ReadableStream or an async iterable of bytes';
  throw invalid('the message', expected, describe(message));
}
