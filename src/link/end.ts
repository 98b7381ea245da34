import { bounds } from '../bounds/index.js';
import { type Bytes, refuseExtra, toBytes } from '../runtime/arguments.js';
import { codeOfStatus, CofferdamError } from '../runtime/errors.js';
import { checkHeader, malformed } from '../runtime/format.js';
import { Queue } from '../runtime/queue.js';
import { SecretBlock, SecretHolder } from '../runtime/secret.js';
import type { KeyStore } from '../store/key-store.js';
import { type Change, update } from '../store/update.js';
import { type FrameCall, type LinkCore, type LinkMac, macOf } from './module.js';

const FORMAT_VERSION = 1;
const COUNTER_BYTES = 8;

const STALE =
  'The store went back in time, as after a restore, and its counters would repeat. Create a new link.';
const OPENING = {
  INVALID_ENCODING: 'Expected an end of a link, got one with a wrong checksum or an unknown MAC.',
};
const CATCHING_UP = {
  INVALID_ENCODING: "Expected the store to hold this end, got a damaged state or another end's.",
  STORE_STALE: STALE,
};

/** What C made of a frame. The bytes are the frame as C left it. */
interface Outcome {
  status: number;
  frame: Uint8Array<ArrayBuffer>;
}

/** One end of a link, from `link.open`. Calls may overlap, and take effect in their order. */
export class LinkEnd extends SecretHolder {
  /** The MAC that authenticates the link's messages. */
  readonly mac: LinkMac;
  /** The length in bytes of the longest message that the link carries. */
  readonly maxMessageBytes: number;
  readonly #core: LinkCore;
  readonly #store: KeyStore;
  readonly #block: SecretBlock;
  readonly #tagBytes: number;
  readonly #queue = new Queue();

  /** @internal */
  constructor(core: LinkCore, store: KeyStore, state: Uint8Array, reserve: number) {
    super();
    const { exports } = core;
    checkState(core, state);
    this.#core = core;
    this.#store = store;
    this.#block = new SecretBlock(core.heap, exports.link_size(), 'This link').fill((end) =>
      core.borrow([state], (source) =>
        core.check(exports.open(end, source, state.length, reserve), OPENING),
      ),
    );
    const end = this.#block.address;
    this.mac = macOf(core, end);
    this.maxMessageBytes = exports.max_message_bytes(end);
    this.#tagBytes = exports.tag_bytes(end);
  }

  /**
   * Wraps a message in a frame for you to transmit. A frame is a counter, the message and a tag, so
   * the message is not encrypted. The counter is stored before you get the frame, so a crash cannot
   * make a counter repeat.
   */
  async send(message: Bytes, ...extra: []): Promise<Uint8Array<ArrayBuffer>> {
    refuseExtra(extra, 'send(message)');
    this.#block.assertLive();
    const bytes = toBytes(message, 'message');
    if (bytes.length > this.maxMessageBytes) {
      const expected = `at most ${this.maxMessageBytes} bytes, this link's maxMessageBytes`;
      const text = `Expected a message of ${expected}, got ${bytes.length}.`;
      throw new CofferdamError('LIMIT_EXCEEDED', text);
    }
    const blank = new Uint8Array(COUNTER_BYTES + bytes.length + this.#tagBytes);
    blank.set(bytes, COUNTER_BYTES);
    const { status, frame } = await this.#run(this.#core.exports.send, blank);
    this.#core.check(status, {
      KEY_EXHAUSTED: 'This end has used all of its 2^64 - 1 counters. Create a new link.',
    });
    return frame;
  }

  /**
   * Checks a frame from the other end, stores that it was accepted, and returns its message. It
   * gives `undefined` for a frame that is forged, damaged or replayed, that this end itself sent,
   * or that is 64 or more counters behind the newest one.
   */
  async receive(frame: Bytes, ...extra: []): Promise<Uint8Array<ArrayBuffer> | undefined> {
    refuseExtra(extra, 'receive(frame)');
    this.#block.assertLive();
    const bytes = toBytes(frame, 'frame');
    if (bytes.length > COUNTER_BYTES + this.maxMessageBytes + this.#tagBytes) return undefined;
    const checked = await this.#run(this.#core.exports.receive, new Uint8Array(bytes));
    return checked.status === 0 ? checked.frame.slice(COUNTER_BYTES, -this.#tagBytes) : undefined;
  }

  /**
   * How many frames with a wrong tag this end has checked. They are counted ahead to save writes,
   * so after a restart the number may be up to twice the true one. It includes those that other
   * processes on the same store had counted by this object's last write.
   */
  get wrongTags(): number {
    return this.#usage()[2];
  }

  /**
   * An upper bound on the chance that this end has accepted a forgery, or will accept the next
   * attempt. It is a base-2 logarithm, so -40 means one in 2^40. It follows from the numbers of
   * frames and wrong tags so far. Create a new link when it is too high for you.
   */
  get log2Risk(): number {
    const [sent, received, wrongTags] = this.#usage();
    const tagsCounter = this.#core.exports.nonce_bytes(this.#block.address) === 0;
    return bounds[this.mac].log2Advantage({
      queries: sent + received,
      messageBytes: this.maxMessageBytes + (tagsCounter ? COUNTER_BYTES : 0),
      forgeryAttempts: wrongTags + 1,
    });
  }

  /** Wipes the keys from memory. The store keeps them, and can be opened again. */
  destroy(): void {
    this.#block.destroy();
  }

  #usage(): number[] {
    const core = this.#core;
    const end = this.#block.address;
    return core.borrow([24], (usage) => {
      core.exports.get_usage(usage, end);
      return Array.from(new BigUint64Array(core.read(usage, 24).buffer), Number);
    });
  }

  /** A call that has nothing to save, such as one on a replay, never reaches the store. */
  #run(call: FrameCall, frame: Uint8Array): Promise<Outcome> {
    return this.#queue.run(() => {
      const unsaved = this.#call(call, 0, this.#block.address, frame);
      return codeOfStatus(unsaved.status) === 'STORE_FAILED' ? this.#save(call, frame) : unsaved;
    });
  }

  /** Makes the call on a draft, which replaces the end once the draft's write has won. */
  async #save(call: FrameCall, frame: Uint8Array): Promise<Outcome> {
    const { heap, exports } = this.#core;
    const size = exports.link_size();
    const draft = heap.allocate(size);
    try {
      const outcome = await update(this.#store, (state) => this.#draft(draft, call, frame, state));
      heap.bytes.copyWithin(this.#block.address, draft, draft + size);
      return outcome;
    } finally {
      heap.release(draft, size);
    }
  }

  #call(call: FrameCall, state: number, end: number, frame: Uint8Array): Outcome {
    return this.#core.borrow([frame], (address) => ({
      status: call(state, end, address, frame.length),
      frame: this.#core.read(address, frame.length),
    }));
  }

  /** Makes the call on a copy of the end that has caught up with the stored state. */
  #draft(draft: number, call: FrameCall, frame: Uint8Array, state?: Uint8Array): Change<Outcome> {
    if (!state) throw new CofferdamError('STORE_STALE', `The link's store is empty. ${STALE}`);
    const core = this.#core;
    checkState(core, state);
    const end = this.#block.address;
    core.heap.bytes.copyWithin(draft, end, end + core.exports.link_size());
    return core.borrow([state, state.length], (stored, saved) => {
      core.check(core.exports.catch_up(draft, stored, state.length), CATCHING_UP);
      const result = this.#call(call, saved, draft, frame);
      // Another process may have accepted the frame meanwhile, and then C saves nothing.
      const wasSaved = core.heap.bytes[saved] !== 0;
      return { bytes: wasSaved ? core.read(saved, state.length) : undefined, result };
    });
  }
}

function checkState(core: LinkCore, state: Uint8Array): void {
  checkHeader(state, 'CDln', FORMAT_VERSION);
  if (state.length !== core.exports.state_length()) {
    throw malformed('CDln', `one of ${state.length} bytes`);
  }
}
