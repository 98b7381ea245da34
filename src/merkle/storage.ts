/** A store's bytes, read as a Merkle key's record. */
import { CofferdamError } from '../runtime/errors.js';
import { readState } from '../store/contract.js';
import type { KeyStore, StoredState } from '../store/key-store.js';
import type { MerkleCore } from './exports.js';
import { decodeRecord, type KeyRecord } from './record.js';
import { indexIn } from './state.js';

/** A record that may be changed, and the state that it is a copy of. */
type StoredRecord = KeyRecord & { stored: StoredState };

/** Runs `use` on what the store holds, and then wipes it. */
export async function withRecord<Result>(
  core: MerkleCore,
  store: KeyStore,
  use: (record: StoredRecord | undefined) => Result | Promise<Result>,
): Promise<Result> {
  const stored = await readState(store);
  const copy = new Uint8Array(stored?.bytes ?? []);
  try {
    return await use(stored && { ...decodeRecord(core, copy), stored });
  } finally {
    copy.fill(0);
    stored?.bytes.fill(0);
  }
}

/** Whether this is the target of a split that has yet to reach its own indices. */
export function isAdvancing({ phase, header, range }: KeyRecord): boolean {
  return phase === 'live' && !!range && indexIn(header) < range.first;
}

export function canSign(record: KeyRecord): boolean {
  return record.phase === 'live' && !isAdvancing(record);
}

/** Why a store gives no key to sign with. */
export function noLiveKey(record: KeyRecord | undefined): CofferdamError {
  const again = (what: string): string =>
    `run the ${what} again, with the same two stores, to finish it`;
  const splitting = `a part of a key is still being split into it: ${again('split')}`;
  const reasons = {
    live: splitting,
    awaitingRange: splitting,
    awaiting: `a key is still being moved into it: ${again('move')}`,
    frozen: `its key is being moved to another store: ${again('move')}`,
    emptied: 'its key has been moved to another store',
  };
  const reason = record ? reasons[record.phase] : 'it is empty, or does not exist';
  return new CofferdamError('STORE_EMPTY', `Expected a key in the store, but ${reason}.`);
}

export function notEmpty(purpose: string): CofferdamError {
  const message = `Expected an empty store ${purpose}, got one that is or was in use.`;
  return new CofferdamError('STORE_NOT_EMPTY', message);
}
