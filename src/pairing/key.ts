import { invalid, refuseExtra, toOptions } from '../runtime/arguments.js';
import { SecretHolder } from '../runtime/secret.js';
import { toStore } from '../store/contract.js';
import { writeFirstStates } from '../store/first-write.js';
import type { KeyStore } from '../store/key-store.js';
import { type Context, createPair } from './context.js';
import type { Curve, KeyParameters, Sampler } from './parameters.js';

/** What every secret pairing key, or half of one, can do. */
export abstract class PairingKey extends SecretHolder {
  /** The key's elliptic curve. */
  readonly curve: Curve;
  /** How each refresh draws its random point. */
  readonly sampler: Sampler;
  readonly #context: Context;

  /** @internal */
  constructor(context: Context, { curve, sampler }: KeyParameters) {
    super();
    this.#context = context;
    this.curve = curve;
    this.sampler = sampler;
  }

  /** @internal */
  protected get context(): Context {
    return this.#context;
  }

  /**
   * Gives the key as it is now, as secret bytes. A device that loads one export again and again
   * starts from the same shares each time, which defeats the refresh. So to keep a key that has
   * shares, prefer `moveTo` or `splitTo`, which save them at every use.
   */
  export(...extra: []): Uint8Array<ArrayBuffer> {
    refuseExtra(extra, 'export()');
    return this.#context.export();
  }

  destroy(): void {
    this.#context.destroy();
  }
}

/** The two stores that `splitTo` writes. */
export interface SplitStores {
  /** An empty store, for `openFirstHalf`. */
  first: KeyStore;
  /** A second empty store, for `openSecondHalf`. */
  second: KeyStore;
}

/** @internal Refreshes both shares, and pairs nothing. */
export function refresh({ core, address }: Context, kind: 'tagger' | 'secret_key'): void {
  core.borrow([], () => core.check(core.exports[`${kind}_refresh`](address)));
}

/** A key that is held as two shares, which every use refreshes. */
export abstract class SharedKey extends PairingKey {
  /** What `splitTo` is writing. After a failure, a second call must write the same halves. */
  #halves: [first: Context, second: Context] | undefined;

  /** @internal */
  protected abstract get kind(): 'tagger' | 'secret_key';

  /** How many calls have refreshed the shares. The count is part of an export. */
  get refreshes(): number {
    const { core, address } = this.context;
    return Number(BigInt.asUintN(64, core.exports[`${this.kind}_refreshes`](address)));
  }

  /**
   * Splits the key into two halves with one share each, so that they can live on separate devices.
   * It destroys this key, and returns the halves' secret bytes, for `importFirstHalf` and
   * `importSecondHalf`.
   */
  split(...extra: []): [first: Uint8Array<ArrayBuffer>, second: Uint8Array<ArrayBuffer>] {
    refuseExtra(extra, 'split()');
    const { core, address } = this.context;
    const { exports } = core;
    const sizes = [exports.first_half_size(), exports.second_half_size()];
    const lengths = [exports.first_half_length(), exports.second_half_length()];
    // C wipes the joined key, so nothing that can fail, such as allocating, may come after it.
    return core.borrow([...sizes, ...lengths], (first, second, firstBytes, secondBytes) => {
      core.check(exports[`${this.kind}_split`](first, second, address));
      exports.first_half_export(firstBytes, first);
      exports.second_half_export(secondBytes, second);
      this.destroy();
      return [core.read(firstBytes, lengths[0]), core.read(secondBytes, lengths[1])];
    });
  }

  /**
   * Puts this key in an empty store, where every use refreshes and saves it, and then destroys the
   * key in memory. If the store fails, the key stays usable and the call can be repeated.
   */
  async moveTo(store: KeyStore, ...extra: []): Promise<void> {
    refuseExtra(extra, 'moveTo(store)');
    await writeFirstStates([toStore(store, 'store'), 'the store', this.export()]);
    this.destroy();
  }

  /**
   * Puts each half of this key in an empty store of its own, and then destroys the key in memory. If
   * a store fails, the key stays usable and the call can be repeated.
   */
  async splitTo(stores: SplitStores, ...extra: []): Promise<void> {
    refuseExtra(extra, 'splitTo({ first, second })');
    const given = toOptions(stores, ['first', 'second'], 'the stores');
    const [first, second] = [toStore(given.first, 'first'), toStore(given.second, 'second')];
    if (first === second) throw invalid('first and second', 'two stores', 'the same one twice');
    const halves = (this.#halves ??= this.#splitCopy());
    await writeFirstStates(
      [first, "the first half's store", halves[0].export()],
      [second, "the second half's store", halves[1].export()],
    );
    this.destroy();
  }

  override destroy(): void {
    super.destroy();
    for (const half of this.#halves ?? []) half.destroy();
  }

  /** The copy is refreshed, as this key may go on using its own shares if a store fails. */
  #splitCopy(): [Context, Context] {
    const copy = this.context.copy();
    try {
      refresh(copy, this.kind);
      return createPair(copy.core, ['first_half', 'second_half'], (...halves) =>
        copy.core.exports[`${this.kind}_split`](...halves, copy.address),
      );
    } finally {
      copy.destroy();
    }
  }
}
