/** Reads and writes a user's store, which may be anyone's code, and holds it to the contract. */
import { describe, invalid, isBytes, toBytes } from '../runtime/arguments.js';
import { CofferdamError, messageOf } from '../runtime/errors.js';
import { keepsNoArrays, type KeyStore, type StoredState } from './key-store.js';

export function toStore(value: unknown, name: string): KeyStore {
  const store = value as Partial<KeyStore> | null | undefined;
  if (typeof store?.read === 'function' && typeof store.write === 'function') {
    return store as KeyStore;
  }
  throw invalid(
    name,
    'a KeyStore, with read and write, such as fileStore(folder)',
    describe(value),
  );
}

export function storeFailed(message: string, cause?: unknown): CofferdamError {
  return new CofferdamError('STORE_FAILED', message, { cause });
}

/** What the store holds, in an array that the caller owns and should wipe. */
export async function readState(store: KeyStore): Promise<StoredState | undefined> {
  let stored: unknown;
  try {
    stored = await store.read();
  } catch (cause) {
    if (cause instanceof CofferdamError) throw cause;
    throw storeFailed(`The store could not be read: ${messageOf(cause)}`, cause);
  }
  if (stored === undefined) return undefined;
  const { revision = 0, bytes } = (stored ?? {}) as Partial<StoredState>;
  if (!Number.isSafeInteger(revision) || revision < 1 || !isBytes(bytes)) {
    const expected = 'undefined, or a revision from 1 and bytes';
    const got = `revision ${describe(revision)} and ${describe(bytes)}`;
    throw storeFailed(`Expected read() to give ${expected}, got ${got}.`);
  }
  const given = toBytes(bytes, 'the state');
  // Another store may hold the very array that it gave, and wiping that would erase the key.
  return { revision, bytes: keepsNoArrays(store) ? given : new Uint8Array(given) };
}

/** Whether the store holds anything. What it read is wiped. */
export async function holdsState(store: KeyStore): Promise<boolean> {
  const stored = await readState(store);
  stored?.bytes.fill(0);
  return stored !== undefined;
}

/**
 * Writes `bytes` in place of the state that was `read`, or to an empty store, and wipes them. It
 * tells whether this write won. A throw grants nothing: a rival may have written the same bytes.
 */
export async function writeState(
  store: KeyStore,
  bytes: Uint8Array,
  read?: StoredState,
): Promise<boolean> {
  const handed = keepsNoArrays(store) ? bytes : new Uint8Array(bytes);
  let result: unknown;
  try {
    result = await (read ? store.write(handed, read.revision, read.bytes) : store.write(handed, 0));
  } catch (cause) {
    throw storeFailed(`The store did not confirm a write: ${messageOf(cause)}`, cause);
  } finally {
    bytes.fill(0);
  }
  if (typeof result === 'boolean') return result;
  throw storeFailed(`Expected write() to give true or false, got ${describe(result)}.`);
}
