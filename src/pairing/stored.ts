/** Keys and halves that live in a store. They are in memory only during a call. */
import { CofferdamError } from '../runtime/errors.js';
import { Queue } from '../runtime/queue.js';
import { SecretHolder } from '../runtime/secret.js';
import { toStore } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import { type Change, update } from '../store/update.js';
import { type Context, importContext } from './context.js';
import type { Kind, PairingCore } from './module.js';
import type { Curve, KeyParameters, Sampler } from './parameters.js';

/** The options for opening a stored pairing key, or half of one. */
export interface OpenKeyOptions {
  /** A store that `moveTo` or `splitTo` has written. Any number of processes may share it. */
  store: KeyStore;
}

/** @internal Where a key lives, and what kind it was when it was opened. */
export interface Home {
  store: KeyStore;
  kind: Kind;
  core: PairingCore;
  parameters: KeyParameters;
}

function importStored(kind: Kind, bytes?: Uint8Array): Promise<[Context, KeyParameters]> {
  if (bytes) return importContext(kind, bytes);
  const message = 'Expected a key in the store, but it is empty.';
  throw new CofferdamError('STORE_EMPTY', message);
}

/** @internal Reads a store, and has `wrap` make the stored key while its context is at hand. */
export function openStored<Key>(
  given: unknown,
  kind: Kind,
  wrap: (home: Home, context: Context) => Key,
): Promise<Key> {
  const store = toStore(given, 'store');
  return update(store, async (bytes) => {
    const [context, parameters] = await importStored(kind, bytes);
    try {
      return { result: wrap({ store, kind, core: context.core, parameters }, context) };
    } finally {
      context.destroy();
    }
  });
}

/** @internal */
export function replaced(): CofferdamError {
  const message = 'Expected the store to hold the key that was opened, got another key.';
  return new CofferdamError('INVALID_ENCODING', message);
}

/** What every stored pairing key, or half of one, has. Calls may overlap, and run in turn. */
export abstract class StoredKey extends SecretHolder {
  /** The key's elliptic curve. */
  readonly curve: Curve;
  /** How each refresh draws its random point. */
  readonly sampler: Sampler;
  readonly #home: Home;
  readonly #queue = new Queue();
  #destroyed = false;

  /** @internal */
  constructor(home: Home) {
    super();
    this.#home = home;
    this.curve = home.parameters.curve;
    this.sampler = home.parameters.sampler;
  }

  /** Makes later calls fail with `DESTROYED`. The store keeps the key, and can be opened again. */
  destroy(): void {
    this.#destroyed = true;
  }

  /** @internal */
  protected get home(): Home {
    if (!this.#destroyed) return this.#home;
    throw new CofferdamError('DESTROYED', 'This stored key was destroyed; expected a live one.');
  }

  /** @internal Calls on one object would only lose races to each other. */
  protected inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#queue.run(task);
  }

  /** @internal Runs `change` on the stored key until its write wins, if it asks for one. */
  protected change<Result>(change: (context: Context) => Change<Result>): Promise<Result> {
    return update(this.home.store, async (bytes) => {
      const [context, { curve, output }] = await importStored(this.home.kind, bytes);
      try {
        if (curve !== this.curve || output !== this.home.parameters.output) throw replaced();
        return change(context);
      } finally {
        context.destroy();
      }
    });
  }

  /**
   * @internal For a whole key: refreshes the shares, saves them, and only then lets `pair` use them.
   * So a call that loses a race, or dies, has paired nothing that the next call will pair.
   */
  protected refreshThen<Result>(
    refresh: (context: Context) => void,
    pair: (context: Context) => Result,
  ): Promise<Result> {
    return this.inTurn(async () => {
      const saved = await this.change((context) => {
        refresh(context);
        const [bytes, result] = [context.export(), context.copy()];
        return { bytes, result, discard: () => result.destroy() };
      });
      try {
        return pair(saved);
      } finally {
        saved.destroy();
      }
    });
  }
}
