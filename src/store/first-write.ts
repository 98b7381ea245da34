import { equalBytes } from '../runtime/bytes.js';
import { CofferdamError } from '../runtime/errors.js';
import type { KeyStore } from './key-store.js';
import { update } from './update.js';

/** A store that should be empty, its name for errors, and the state that it is to start with. */
export type FirstWrite = [store: KeyStore, name: string, state: Uint8Array];

/**
 * Writes each state in turn, once all the stores are seen to be free, and wipes the states. A store
 * that already holds its state counts as written, so a call that failed can be repeated.
 */
export async function writeFirstStates(...writes: FirstWrite[]): Promise<void> {
  try {
    for (const [store, name, state] of writes.slice(1)) {
      await update(store, (stored) => ({ result: isWritten(stored, name, state) }));
    }
    for (const [store, name, state] of writes) {
      await update(store, (stored) => ({
        bytes: isWritten(stored, name, state) ? undefined : state.slice(),
        result: undefined,
      }));
    }
  } finally {
    for (const [, , state] of writes) state.fill(0);
  }
}

function isWritten(stored: Uint8Array | undefined, name: string, state: Uint8Array): boolean {
  if (!stored) return false;
  if (equalBytes(state, stored)) return true;
  const message = `Expected ${name} to be empty, got one that is or was in use. Choose a new store.`;
  throw new CofferdamError('STORE_NOT_EMPTY', message);
}
