import { CofferdamError } from '../runtime/errors.js';
import { malformed } from '../runtime/format.js';
import { SecretBlock } from '../runtime/secret.js';
import type { KeyStore } from '../store/key-store.js';
import { update } from '../store/update.js';
import type { MerkleCore } from './exports.js';
import { nextTurn, startSlice } from './pace.js';
import { treeHeight, type Scheme } from './params.js';
import { MerklePublicKey } from './public-key.js';
import { changeState, decodeRecord, encodeRecord, rangeOf, type KeyRecord } from './record.js';
import { indexIn, isSameKey, optionsIn } from './state.js';
import { canSign, noLiveKey } from './storage.js';

/** An index that the store has granted, and all that signing with it needs. */
export interface Ticket {
  index: bigint;
  /** A `cofferdam_merkle_sign_stream`. */
  stream: SecretBlock;
  /** For XMSS^MT, a signature with only its upper layers. Tickets from one tree share it. */
  blank?: Uint8Array;
}

export function stale(index: bigint | undefined, minIndex: bigint): CofferdamError {
  const found = index === undefined ? 'is empty' : `is at index ${index}`;
  const message = `Expected the store to be at index ${minIndex} or later, but it ${found}. It was restored from a copy, and signing from it would reuse one-time keys.`;
  return new CofferdamError('STORE_STALE', message);
}

/** Takes indices from one key's store. The state is in memory only during a claim. */
export class Claims {
  readonly publicKey: MerklePublicKey;
  /** A `cofferdam_merkle_signer`, which every ticket points at. */
  readonly context: SecretBlock;
  /** The store's next index, as last seen. */
  nextIndex: bigint;
  readonly #core: MerkleCore;
  readonly #store: KeyStore;
  readonly #header: Uint8Array;
  readonly #scheme: Scheme;
  /** One past the store's last index, as last seen. A split lowers it. */
  #end: bigint;
  /**
   * The most indices that the next claim asks for. A claim that takes longer than the time between a
   * rival's writes can never win, so this halves after a lost race, and doubles after a won one.
   */
  #batch = Infinity;

  constructor(core: MerkleCore, store: KeyStore, header: Uint8Array, end?: bigint) {
    const { exports } = core;
    this.#core = core;
    this.#store = store;
    this.#header = new Uint8Array(header);
    this.#scheme = optionsIn(header).scheme;
    this.#end = end ?? 1n << BigInt(this.#scheme.height);
    this.nextIndex = indexIn(header);
    this.context = new SecretBlock(core.heap, exports.signer_size(), 'This signer');
    core.borrow([header], (address) => exports.read_header(this.context.address, address));
    this.publicKey = new MerklePublicKey(core, exports.signer_key(this.context.address));
  }

  get remaining(): bigint {
    return this.#end - this.nextIndex;
  }

  /** At least one ticket, and at most `count`. Run one claim at a time. */
  async claim(count: number): Promise<Ticket[]> {
    const granted = await update(this.#store, async (bytes) => {
      if (!bytes) throw stale(undefined, this.nextIndex);
      const record = decodeRecord(this.#core, bytes);
      this.#accept(record);
      const wanted = Math.min(count, this.#batch, Number(this.remaining));
      const tickets: Ticket[] = [];
      const discard = (): void => {
        for (const { stream } of tickets) stream.destroy();
        this.#batch = Math.ceil(wanted / 2);
      };
      await this.#advance(record, tickets, wanted).catch((error: unknown) => {
        discard();
        throw error;
      });
      return { bytes: encodeRecord(this.#core, record), result: tickets, discard };
    });
    this.#batch *= 2;
    this.nextIndex += BigInt(granted.length);
    return granted;
  }

  #accept(record: KeyRecord): void {
    if (!isSameKey(record.header, this.#header)) {
      throw malformed('CDms', 'that of another key than this signer opened');
    }
    if (!canSign(record)) throw noLiveKey(record);
    const index = indexIn(record.header);
    if (index < this.nextIndex) throw stale(index, this.nextIndex);
    this.nextIndex = index;
    this.#end = rangeOf(record).end;
    if (this.remaining > 0n) return;
    const message = `This key has used all of its ${index - rangeOf(record).first} indices. Generate a new key.`;
    throw new CofferdamError('KEY_EXHAUSTED', message);
  }

  /** Advances `record` in place, in slices, until there are `count` tickets. */
  async #advance(record: KeyRecord, tickets: Ticket[], count: number): Promise<void> {
    const core = this.#core;
    for (;;) {
      const signer = this.context.address;
      const isOver = startSlice();
      changeState(core, signer, record, () => {
        do tickets.push(this.#nextTicket(tickets, signer));
        while (tickets.length < count && !isOver());
      });
      if (tickets.length === count) return;
      await nextTurn();
    }
  }

  #nextTicket(earlier: Ticket[], signer: number): Ticket {
    const core = this.#core;
    const index = this.nextIndex + BigInt(earlier.length);
    const stream = new SecretBlock(core.heap, core.exports.sign_stream_size(), 'This signer');
    core.exports.claim(stream.address, signer);
    if (this.#scheme.layers === 1) return { index, stream };
    const startsTree = BigInt.asUintN(treeHeight(this.#scheme), index) === 0n;
    const shared = startsTree ? undefined : earlier.at(-1)?.blank;
    return { index, stream, blank: shared ?? this.#blank(signer) };
  }

  #blank(signer: number): Uint8Array {
    const core = this.#core;
    const length = this.publicKey.signatureLength;
    return core.borrow([length], (signature) => {
      core.exports.write_certificates(signature, signer);
      return core.read(signature, length);
    });
  }
}
