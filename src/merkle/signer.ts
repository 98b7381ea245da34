import { isBytes, refuseExtra, toBytes } from '../runtime/arguments.js';
import { Queue } from '../runtime/queue.js';
import { SecretHolder } from '../runtime/secret.js';
import type { KeyStore } from '../store/key-store.js';
import { Claims, type Ticket } from './claims.js';
import type { Derivation } from './derivation.js';
import { startDigest } from './digest.js';
import type { MerkleCore } from './exports.js';
import type { MessageHash } from './hash/hash.js';
import { openStream, type MerkleMessage } from './message.js';
import type { MerkleParams } from './params.js';
import type { MerklePublicKey } from './public-key.js';
import { optionsIn } from './state.js';
import type { Traversal } from './traversal.js';

const PIECE = 'each piece of the message';

/**
 * Signs with a key that lives in a store. The key's one-time keys are numbered from 0, and that
 * number is a signature's index. Any number of signers may share one store. A signer has no
 * `export()`, since a copy would reuse one-time keys: use `merkle.moveKey` to move a key.
 */
export class MerkleSigner extends SecretHolder {
  /** The key's parameter set. */
  readonly params: MerkleParams;
  /** Which tree nodes the signer stores, and which it recomputes. */
  readonly traversal: Traversal;
  /** How the one-time keys are computed from the key's seed. */
  readonly derivation: Derivation;
  /** The public key, which verifies this signer's signatures. */
  readonly publicKey: MerklePublicKey;
  readonly #core: MerkleCore;
  readonly #claims: Claims;
  readonly #reserve: number;
  /** Claimed and unused, with the lowest index last. */
  #reserved: Ticket[] = [];
  readonly #inUse = new Set<Ticket>();
  readonly #queue = new Queue();

  /** @internal */
  constructor(
    core: MerkleCore,
    store: KeyStore,
    header: Uint8Array,
    reserve: number,
    end?: bigint,
  ) {
    super();
    this.#core = core;
    this.#claims = new Claims(core, store, header, end);
    this.#reserve = reserve;
    this.publicKey = this.#claims.publicKey;
    this.params = this.publicKey.params;
    ({ traversal: this.traversal, derivation: this.derivation } = optionsIn(header));
  }

  /**
   * The index of this signer's next signature. If it has none reserved, this is the store's next
   * index when it last looked, which another signer may since have taken.
   */
  get nextIndex(): bigint {
    return this.#reserved.at(-1)?.index ?? this.#claims.nextIndex;
  }

  /**
   * How many signatures are left: those that the store had when this signer last looked, and those
   * that this signer has reserved.
   */
  get remaining(): bigint {
    return this.#claims.remaining + BigInt(this.#reserved.length);
  }

  /**
   * Signs a message with the next one-time key, after the store has recorded that key as used.
   * Calls may overlap, and those whose message is plain bytes get their indices in the order of the
   * calls. Leave the bytes unchanged until the promise settles. If the message is a stream that
   * fails, the call fails with the stream's error. One index is then lost, unless the stream had
   * given no piece yet.
   */
  async sign(message: MerkleMessage, ...extra: []): Promise<Uint8Array<ArrayBuffer>> {
    refuseExtra(extra, 'sign(message)');
    this.#claims.context.assertLive();
    if (!isBytes(message) && typeof message !== 'string') return this.#signStream(message);
    const bytes = toBytes(message, 'the message');
    return this.#withTicket((absorb) => absorb(bytes));
  }

  /**
   * Wipes the one-time keys that this signer has reserved, so their indices are lost. The store is
   * untouched, and can be opened again.
   */
  destroy(): void {
    this.#claims.context.destroy();
    for (const { stream } of [...this.#reserved.splice(0), ...this.#inUse]) stream.destroy();
  }

  async #signStream(message: unknown): Promise<Uint8Array<ArrayBuffer>> {
    const pieces = openStream(message);
    try {
      // Before the claim: a Node stream that fails while nothing reads it ends the process.
      let next = await pieces.next();
      if (!next.done) toBytes(next.value, PIECE);
      return await this.#withTicket(async (absorb) => {
        for (; !next.done; next = await pieces.next()) absorb(toBytes(next.value, PIECE));
      });
    } catch (error) {
      await Promise.allSettled([pieces.return?.()]);
      throw error;
    }
  }

  async #withTicket(
    feed: (absorb: (piece: Uint8Array) => void) => unknown,
  ): Promise<Uint8Array<ArrayBuffer>> {
    const ticket = await this.#queue.run(() => this.#takeTicket());
    try {
      const hash = this.#startDigest(ticket);
      await feed((piece) => {
        ticket.stream.assertLive();
        hash.update(piece);
      });
      return this.#complete(ticket, hash.digest());
    } finally {
      ticket.stream.destroy();
      this.#inUse.delete(ticket);
    }
  }

  async #takeTicket(): Promise<Ticket> {
    const { context } = this.#claims;
    context.assertLive();
    if (this.#reserved.length === 0) {
      this.#reserved = (await this.#claims.claim(this.#reserve)).reverse();
    }
    try {
      context.assertLive();
    } catch (error) {
      this.destroy();
      throw error;
    }
    const [ticket] = this.#reserved.splice(-1);
    this.#inUse.add(ticket);
    return ticket;
  }

  #startDigest({ stream }: Ticket): MessageHash {
    const { exports } = this.#core;
    const key = exports.signer_key(this.#claims.context.address);
    return startDigest(this.#core, key, (out) => exports.claimed_prefix(out, stream.address));
  }

  #complete({ stream, blank }: Ticket, digest: Uint8Array): Uint8Array<ArrayBuffer> {
    const core = this.#core;
    const length = this.publicKey.signatureLength;
    return core.borrow([blank ?? length, digest], (signature, hashed) => {
      core.check(core.exports.sign_complete(signature, stream.address, hashed), {
        INVALID_ENCODING:
          'The new signature did not verify, and was withheld: either the state is inconsistent, or this machine made a fault.',
      });
      return core.read(signature, length);
    });
  }
}
