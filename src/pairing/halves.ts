import { type Bytes, refuseExtra } from '../runtime/arguments.js';
import { type Context, damaged, importContext, toEnvelope } from './context.js';
import { BAD_CIPHERTEXT, toCiphertext } from './kem.js';
import { PairingKey } from './key.js';
import { outputLength } from './module.js';
import type { KeyParameters } from './parameters.js';
import { withMessage } from './stream.js';

/** What the halves of a key have in common. */
export abstract class Half extends PairingKey {
  /**
   * The scheme of the key that was split: `'pairingMac'` for a tagger, or `'kem'` for a KEM secret
   * key.
   */
  readonly scheme: 'pairingMac' | 'kem';

  /** @internal */
  constructor(context: Context, parameters: KeyParameters) {
    super(context, parameters);
    this.scheme = parameters.output === 'secret' ? 'kem' : 'pairingMac';
  }
}

/**
 * The half of a split key that starts each operation, from `importFirstHalf`. Never load one half
 * twice at the same time, since only one of the copies could stay in step with the other half.
 */
export class FirstHalf extends Half {
  /**
   * Starts an operation, on a message if the key was a tagger, or on a ciphertext if it was a KEM
   * key. It refreshes this half's share, and returns the hand-off: the secret bytes that the second
   * half needs for `finish`. Save `export()` before you send them.
   */
  begin(messageOrCiphertext: Bytes, ...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'begin(messageOrCiphertext)');
    const { core, address } = this.context;
    const messages = {
      ...BAD_CIPHERTEXT,
      OUT_OF_ORDER:
        'Expected the last hand-off to be acknowledged, but it is pending. Send `pending` to the second half, and pass its receipt to acknowledge().',
    };
    if (this.scheme === 'kem') {
      const bytes = toCiphertext(core, messageOrCiphertext);
      core.borrow([bytes], (source) =>
        core.check(core.exports.begin(address, source, bytes.length), messages),
      );
    } else {
      withMessage(this.context, messageOrCiphertext, (stream) =>
        core.check(core.exports.begin_stream(address, stream), messages),
      );
    }
    return core.read(core.exports.pending(address), core.exports.handoff_length());
  }

  /**
   * The hand-off whose receipt has not yet been passed to `acknowledge`, if there is one. After a
   * restart, send it again.
   */
  get pending(): Uint8Array<ArrayBuffer> | undefined {
    const { core, address } = this.context;
    const handoff = core.exports.pending(address);
    return handoff ? core.read(handoff, core.exports.handoff_length()) : undefined;
  }

  /**
   * Takes the second half's receipt, and forgets the pending hand-off, so that the next operation
   * can begin. Doing so twice is harmless.
   */
  acknowledge(receipt: Bytes, ...extra: []): void {
    refuseExtra(extra, 'acknowledge(receipt)');
    const { core, address } = this.context;
    const bytes = toEnvelope(receipt, 'receipt', 'CDhr');
    core.borrow([bytes], (source) =>
      core.check(core.exports.acknowledge(address, source, bytes.length), {
        ...damaged(bytes, 'CDhr'),
        OUT_OF_ORDER: 'Expected the receipt of the latest hand-off, got that of another.',
      }),
    );
  }
}

/**
 * The half of a split key that ends each operation, from `importSecondHalf`. Never load one half
 * twice at the same time, since only one of the copies could stay in step with the other half.
 */
export class SecondHalf extends Half {
  readonly #resultLength: number;

  /** @internal */
  constructor(context: Context, parameters: KeyParameters) {
    super(context, parameters);
    this.#resultLength = outputLength(context.core, parameters.output);
  }

  /**
   * Ends the operation that a hand-off belongs to. It refreshes this half's share, and returns the
   * tag or the shared secret. Save `export()`, and then send `receipt` to the first half. Take the
   * same two steps if this fails with `ALREADY_APPLIED`.
   */
  finish(handoff: Bytes, ...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'finish(handoff)');
    const { core, address } = this.context;
    const bytes = toEnvelope(handoff, 'handoff', 'CDho');
    const length = this.#resultLength;
    return core.borrow([length, bytes], (result, source) => {
      core.check(core.exports.finish(result, length, address, source, bytes.length), {
        ...damaged(bytes, 'CDho'),
        ALREADY_APPLIED:
          'Expected a new hand-off, got the last one again. Save this half, then send its receipt.',
        OUT_OF_ORDER:
          'Expected the hand-off that follows the last one applied, got one from another key, or one half was restored from an old copy.',
      });
      return core.read(result, length);
    });
  }

  /**
   * The receipt for the last hand-off that this half applied. Send it to the first half, for
   * `acknowledge`. It is not secret.
   */
  get receipt(): Uint8Array<ArrayBuffer> {
    const { core, address } = this.context;
    const length = core.exports.receipt_length();
    return core.borrow([length], (receipt) => {
      core.exports.receipt(receipt, address);
      return core.read(receipt, length);
    });
  }
}

/**
 * Loads the first export that `split()` gave, or a later `export()` of that half.
 *
 * @example
 * ```ts
 * const [firstBytes, secondBytes] = tagger.split();
 * const first = await importFirstHalf(firstBytes);
 * const second = await importSecondHalf(secondBytes);
 *
 * const handoff = first.begin(message); // save first.export(), then send it
 * const tag = second.finish(handoff); // save second.export(), then send the receipt
 * first.acknowledge(second.receipt);
 * ```
 */
export async function importFirstHalf(exported: Bytes, ...extra: []): Promise<FirstHalf> {
  refuseExtra(extra, 'importFirstHalf(exported)');
  return new FirstHalf(...(await importContext('first_half', exported)));
}

/** Loads the second export that `split()` gave, or a later `export()` of that half. */
export async function importSecondHalf(exported: Bytes, ...extra: []): Promise<SecondHalf> {
  refuseExtra(extra, 'importSecondHalf(exported)');
  return new SecondHalf(...(await importContext('second_half', exported)));
}
