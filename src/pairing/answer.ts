/** What a stored second half sends back: its receipt, and the result if it has just made one. */
import { CHECKSUM_BYTES, HEADER_BYTES, malformed } from '../runtime/format.js';
import { toEnvelope } from './context.js';
import type { PairingCore } from './module.js';

export interface Answer {
  receipt: Uint8Array;
  result?: Uint8Array<ArrayBuffer>;
}

export function encodeAnswer(
  core: PairingCore,
  { receipt, result = new Uint8Array() }: Answer,
): Uint8Array<ArrayBuffer> {
  const length = HEADER_BYTES + receipt.length + result.length + CHECKSUM_BYTES;
  return core.borrow([length], (answer) => {
    core.write(answer + HEADER_BYTES, receipt);
    core.write(answer + HEADER_BYTES + receipt.length, result);
    core.exports.seal_answer(answer, length);
    return core.read(answer, length);
  });
}

export function decodeAnswer(core: PairingCore, value: unknown): Answer {
  const bytes = toEnvelope(value, 'what send() resolves to', 'CDha');
  const receiptLength = core.exports.receipt_length();
  const resultLength = bytes.length - HEADER_BYTES - receiptLength - CHECKSUM_BYTES;
  return core.borrow([bytes], (answer) => {
    if (resultLength < 0 || !core.exports.is_answer(answer, bytes.length)) {
      throw malformed('CDha', `${bytes.length} bytes with a wrong length or checksum`);
    }
    const receipt = answer + HEADER_BYTES;
    return {
      receipt: core.read(receipt, receiptLength),
      result: resultLength > 0 ? core.read(receipt + receiptLength, resultLength) : undefined,
    };
  });
}
