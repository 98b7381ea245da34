import { describe, invalid, toBytes, toInteger } from '../runtime/arguments.js';
import { equalBytes } from '../runtime/bytes.js';
import { CofferdamError, messageOf } from '../runtime/errors.js';

/** What a store holds: some bytes, and the number of writes that led to them. */
export interface StoredState {
  /** How many writes the store has had. The first state has revision 1. */
  revision: number;
  /** The state itself, which is secret unless the store is encrypted. */
  bytes: Uint8Array;
}

/**
 * Holds a key's state: the bytes that change as the key is used. You can build a store on any
 * database that can write on condition that nobody else has written since a read, and `checkStore`
 * tests the result. A store should copy the arrays that pass in and out, and wipe the states that
 * it replaces.
 */
export interface KeyStore {
  /**
   * Gives the latest state, or `undefined` if the store is empty. It must not give a state that a
   * power cut could still undo.
   */
  read(): Promise<StoredState | undefined>;
  /**
   * Stores `bytes` as revision `expected + 1`, atomically and durably, if the revision is still
   * `expected` (0 when empty). Otherwise it changes nothing and resolves to `false`. It throws if
   * it cannot tell which happened.
   *
   * `previous` is the bytes that the caller read at that revision. A store that is deleted and made
   * again repeats its revisions, so a store should also refuse the write if it now holds other bytes.
   */
  write(bytes: Uint8Array, expected: number, previous?: Uint8Array): Promise<boolean>;
}

/** @internal What differs between the built-in stores. `write` gets checked arguments. */
export interface Backend {
  read(): Promise<StoredState | undefined> | StoredState | undefined;
  write(
    bytes: Uint8Array<ArrayBuffer>,
    expected: number,
    previous?: Uint8Array,
  ): Promise<boolean> | boolean;
}

const builtInStores = new WeakSet<KeyStore>();

/** @internal Whether the arrays that pass in and out of a store are known to be safe to wipe. */
export function keepsNoArrays(store: KeyStore): boolean {
  return builtInStores.has(store);
}

/** @internal Adds what all built-in stores share. `place` names the store in errors. */
export function storeOn(place: string, backend: Backend): KeyStore {
  const store: KeyStore = {
    async read() {
      try {
        return await backend.read();
      } catch (cause) {
        throw failure(`read ${place}`, cause);
      }
    },
    async write(bytes, expected, previous) {
      toInteger(expected, 'the expected revision', 0, Number.MAX_SAFE_INTEGER - 1);
      const read = previous && expected ? toBytes(previous, 'the previous state') : undefined;
      const before = read && new Uint8Array(read);
      const copy = new Uint8Array(toBytes(bytes, 'the state'));
      try {
        return await backend.write(copy, expected, before);
      } catch (cause) {
        throw failure(`write to ${place}`, cause);
      } finally {
        copy.fill(0);
        before?.fill(0);
      }
    },
  };
  builtInStores.add(store);
  return store;
}

function failure(action: string, cause: unknown): CofferdamError {
  if (cause instanceof CofferdamError) return cause;
  return new CofferdamError('STORE_FAILED', `Could not ${action}: ${messageOf(cause)}`, { cause });
}

/** @internal Whether `stored` is the state that a write expects. Its time depends on no secret. */
export function isExpected(
  stored: StoredState | undefined,
  expected: number,
  previous: Uint8Array | undefined,
): boolean {
  if ((stored?.revision ?? 0) !== expected) return false;
  return !stored || !previous || equalBytes(stored.bytes, previous);
}

/** @internal An empty name is more likely an unset variable than a choice. */
export function toName(value: unknown, name: string): string {
  if (typeof value === 'string' && value !== '') return value;
  throw invalid(name, 'a string that is not empty', value === '' ? "''" : describe(value));
}

/** @internal Whether the system or a driver threw one of these error codes. */
export function hasCode(thrown: unknown, ...codes: string[]): boolean {
  return codes.includes((thrown as { code?: string } | undefined)?.code ?? '');
}
