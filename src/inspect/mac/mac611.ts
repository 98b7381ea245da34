import { Key } from '../../mac/key.js';
import type { NonceOptions } from '../../mac/nonce.js';
import { schemes, toRawKey, toSettings } from '../../mac/scheme.js';
import type { Bytes } from '../../runtime/arguments.js';
import { record, toTracedMessage, tracedModule } from './module.js';

/** One step of the hash: `sum = (previous sum + word) * subkey` modulo 2^61 - 1. */
export interface Mac611Step {
  /** The next 7 bytes of the message as a number, or in the last step the message's length. */
  word: bigint;
  /** The secret multiplier for this part of the message. */
  subkey: bigint;
  /** The hash after this step. */
  sum: bigint;
}

/** Every intermediate value of one MAC611 tag. */
export interface Mac611Trace {
  /** A step for each 7 bytes of the message, and a last one for its length. */
  steps: Mac611Step[];
  /** The block that Noekeon encrypts: the last sum with its top bit set, and then the nonce. */
  cipherInput: Uint8Array;
  /** Noekeon's output. The tag is the start of this. */
  cipherOutput: Uint8Array;
  /** The message's tag. */
  tag: Uint8Array;
}

/**
 * Tags a message of up to 28,672 bytes with MAC611, and shows every intermediate value.
 *
 * @example
 * const { steps, tag } = await traceMac611(new Uint8Array(16), new Uint8Array(20), { nonce: 1n });
 */
export async function traceMac611(
  raw: Bytes,
  message: Bytes,
  options: NonceOptions,
): Promise<Mac611Trace> {
  const scheme = schemes.mac611;
  const keyBytes = new Uint8Array(toRawKey(scheme, raw));
  const bytes = new Uint8Array(toTracedMessage(message));
  const key = new Key(await tracedModule(), scheme, keyBytes, toSettings(scheme, {}));
  const { result: tag, events } = record(() => key.tag(bytes, options));
  key.destroy();
  const steps = events
    .filter(({ label }) => label === 'step')
    .map(({ value }) => {
      const [word, subkey, sum] = new BigUint64Array(value.buffer);
      return { word, subkey, sum };
    });
  const [cipherInput, cipherOutput] = events.slice(-2).map(({ value }) => bigEndianWords(value));
  return { steps, cipherInput, cipherOutput, tag };
}

function bigEndianWords(words: Uint8Array): Uint8Array {
  return words.map((_, i) => words[i ^ 3]);
}
