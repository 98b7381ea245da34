/** The halves of a split key in stores. They follow the protocol of halves.h by themselves. */
import { type Bytes, describe, invalid, refuseExtra, toOptions } from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';
import { HEADER_BYTES, malformed } from '../runtime/format.js';
import { type Answer, decodeAnswer, encodeAnswer } from './answer.js';
import { toEnvelope } from './context.js';
import { FirstHalf, SecondHalf } from './halves.js';
import { checkedCiphertext } from './kem.js';
import { outputLength } from './module.js';
import { type Home, type OpenKeyOptions, openStored, StoredKey } from './stored.js';
import { hashedMessage } from './stream.js';

const ID_BYTES = 16;
/** How long a caller leaves other callers' hand-offs to their owners, at first and at most. */
const PATIENCE_MS = [200, 1600];
/** The longest pause between two looks at the store. */
const PAUSE_MS = 60;
/** For this long after meeting a rival, each call pauses before it begins, so that rivals get turns. */
const COURTESY_MS = 2000;
const MAX_LOST_RESULTS = 20;

/**
 * A function of yours that carries a request to the second half, passes it to `answer` there, and
 * gives back what `answer` returned.
 */
export type HalfChannel = (request: Uint8Array<ArrayBuffer>) => Bytes | Promise<Bytes>;

/** The options of `openFirstHalf`. */
export interface OpenFirstHalfOptions extends OpenKeyOptions {
  /**
   * Your channel to the second half. It must be confidential and authenticated both ways, since a
   * request holds the secret point that refreshes the shares, and an answer holds the result. It
   * should throw when it gets no answer in time.
   */
  send: HalfChannel;
}

/** Ids are public. A hand-off has its curve before its id. */
const idOfHandoff = (handoff: Uint8Array): string => idAt(handoff, HEADER_BYTES + 1);
const idOfReceipt = (receipt: Uint8Array): string => idAt(receipt, HEADER_BYTES);
const idAt = (bytes: Uint8Array, at: number): string => bytes.subarray(at, at + ID_BYTES).join();

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.random() * PAUSE_MS));
}

/** What the stored halves of a key have in common. */
export abstract class StoredHalf extends StoredKey {
  /**
   * The scheme of the key that was split: `'pairingMac'` for a tagger, or `'kem'` for a KEM secret
   * key.
   */
  readonly scheme: 'pairingMac' | 'kem';

  /** @internal */
  constructor(home: Home) {
    super(home);
    this.scheme = home.parameters.output === 'secret' ? 'kem' : 'pairingMac';
  }
}

/** The stored half that starts each operation, from `openFirstHalf`. */
export class StoredFirstHalf extends StoredHalf {
  readonly #send: HalfChannel;
  /** The id of the last hand-off that this object made. If it is still pending, its call failed. */
  #ownId = '';
  #metRivalAt = -Infinity;

  /** @internal */
  constructor(home: Home, send: HalfChannel) {
    super(home);
    this.#send = send;
  }

  /**
   * Runs one operation with the second half, and gives the tag of a message or the shared secret of
   * a ciphertext. If `send` throws, so does this. The next call then sends the unfinished request
   * again before it makes its own.
   */
  async run(messageOrCiphertext: Bytes, ...extra: []): Promise<Uint8Array<ArrayBuffer>> {
    refuseExtra(extra, 'run(messageOrCiphertext)');
    const prepare = this.scheme === 'kem' ? checkedCiphertext : hashedMessage;
    const input = prepare(this.home.core, messageOrCiphertext);
    return this.inTurn(async () => {
      for (let lost = 0; lost < MAX_LOST_RESULTS; lost++) {
        if (performance.now() - this.#metRivalAt < COURTESY_MS) await pause();
        const result = await this.#deliver(await this.#beginInTurn(input));
        if (result) return result;
        this.#metRivalAt = performance.now();
      }
      const message = `Expected a result, but the second half had already seen each of ${MAX_LOST_RESULTS} hand-offs. Results are never stored, so a channel that repeats a request must return its first answer.`;
      throw new CofferdamError('ALREADY_APPLIED', message);
    }).finally(() => input.fill(0));
  }

  /** This call's hand-off, saved. One that is in the way is settled if its owner is slow, or dead. */
  async #beginInTurn(input: Uint8Array): Promise<Uint8Array> {
    let [since, patience] = [performance.now(), PATIENCE_MS[0]];
    for (;;) {
      const { handoff, isNew } = await this.#begin(input);
      if (isNew) return handoff;
      const isRivals = idOfHandoff(handoff) !== this.#ownId;
      if (isRivals) this.#metRivalAt = performance.now();
      if (!isRivals || performance.now() - since >= patience) {
        (await this.#deliver(handoff))?.fill(0);
        [since, patience] = [performance.now(), Math.min(2 * patience, PATIENCE_MS[1])];
      }
      handoff.fill(0);
      if (isRivals) await pause();
    }
  }

  /** Makes and saves a hand-off, unless one is pending: then it gives that one. */
  #begin(input: Uint8Array): Promise<{ handoff: Uint8Array; isNew: boolean }> {
    return this.change<{ handoff: Uint8Array; isNew: boolean }>((context) => {
      const { core, address } = context;
      const { pending } = new FirstHalf(context, this.home.parameters);
      if (pending) return { result: { handoff: pending, isNew: false } };
      core.borrow([input], (source) =>
        core.check(
          this.scheme === 'kem'
            ? core.exports.begin(address, source, input.length)
            : core.exports.begin_stream(address, source),
        ),
      );
      const handoff = core.read(core.exports.pending(address), core.exports.handoff_length());
      this.#ownId = idOfHandoff(handoff);
      const discard = (): void => void handoff.fill(0);
      return { bytes: context.export(), result: { handoff, isNew: true }, discard };
    });
  }

  /** Sends, wipes and acknowledges a hand-off. It has no result if another request came first. */
  async #deliver(handoff: Uint8Array): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const id = idOfHandoff(handoff);
    const request = new Uint8Array(handoff);
    handoff.fill(0);
    const { core, parameters } = this.home;
    const { receipt, result } = decodeAnswer(core, await this.#send.call(undefined, request));
    try {
      await this.#acknowledge(id, receipt);
      if (!result || idOfReceipt(receipt) !== id) return undefined;
      if (result.length === outputLength(core, parameters.output)) {
        return result.slice();
      }
      throw malformed('CDha', `one with a result of ${result.length} bytes`);
    } finally {
      result?.fill(0);
    }
  }

  #acknowledge(id: string, receipt: Uint8Array): Promise<void> {
    return this.change((context) => {
      const half = new FirstHalf(context, this.home.parameters);
      const { pending } = half;
      const isPending = pending && idOfHandoff(pending) === id;
      pending?.fill(0);
      if (!isPending) {
        this.#metRivalAt = performance.now();
        return { result: undefined };
      }
      if (idOfReceipt(receipt) !== id) {
        const message =
          'Expected the second half to apply the pending hand-off, but it answered for another. It belongs to another key, one half was restored from an old copy, or the channel mixed up its answers.';
        throw new CofferdamError('OUT_OF_ORDER', message);
      }
      half.acknowledge(receipt);
      return { bytes: half.export(), result: undefined };
    });
  }
}

/** The stored half that ends each operation, from `openSecondHalf`. */
export class StoredSecondHalf extends StoredHalf {
  /**
   * Answers a request from the first half. Send the answer back, and keep it secret. Only the first
   * answer to a request holds the result, and it is given after the new share has been saved. A
   * request that is repeated, is late or belongs to another key changes nothing, and its answer
   * tells the first half so.
   */
  async answer(request: Bytes, ...extra: []): Promise<Uint8Array<ArrayBuffer>> {
    refuseExtra(extra, 'answer(request)');
    const { core, parameters } = this.home;
    const handoff = new Uint8Array(toEnvelope(request, 'request', 'CDho'));
    const finish = (): Promise<Uint8Array<ArrayBuffer>> =>
      this.change((context) => {
        const half = new SecondHalf(context, parameters);
        const result = resultIfNext(half, handoff);
        const answer = encodeAnswer(core, { receipt: half.receipt, result });
        result?.fill(0);
        const discard = (): void => void answer.fill(0);
        return { bytes: result && half.export(), result: answer, discard };
      });
    return this.inTurn(finish).finally(() => handoff.fill(0));
  }
}

function resultIfNext(half: SecondHalf, handoff: Uint8Array): Answer['result'] {
  try {
    return half.finish(handoff);
  } catch (error) {
    const { code } = error as CofferdamError;
    if (code === 'ALREADY_APPLIED' || code === 'OUT_OF_ORDER') return undefined;
    throw error;
  }
}

/**
 * Opens the first half that `splitTo` stored. Any number of callers may share its store. A whole
 * stored key saves fresh shares before it computes with them, but a half has to compute first. So
 * it uses the same share again after a crash, or if another caller saves first.
 *
 * @example
 * ```ts
 * await secretKey.splitTo({ first: storeA, second: storeB });
 * const second = await openSecondHalf({ store: storeB });
 * const first = await openFirstHalf({ store: storeA, send: (request) => second.answer(request) });
 * const sharedSecret = await first.run(ciphertext);
 * ```
 */
export async function openFirstHalf(options: OpenFirstHalfOptions): Promise<StoredFirstHalf> {
  const { store, send } = toOptions(options, ['store', 'send']);
  if (typeof send !== 'function') {
    throw invalid('send', 'a function that takes a request to the second half', describe(send));
  }
  return openStored(store, 'first_half', (home) => new StoredFirstHalf(home, send as HalfChannel));
}

/** Opens the second half that `splitTo` stored. Any number of callers may share its store. */
export async function openSecondHalf(options: OpenKeyOptions): Promise<StoredSecondHalf> {
  const { store } = toOptions(options, ['store']);
  return openStored(store, 'second_half', (home) => new StoredSecondHalf(home));
}
