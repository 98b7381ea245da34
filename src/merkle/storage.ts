/** A store's bytes, read as a Merkle key's record. */
import { CofferdamError } from '../runtime/errors.js';
import { readState } from '../store/contract.js';
import type { KeyStore, StoredState } from '../store/key-store.js';
import type { MerkleCore } from './exports.js';
import { decodeRecord, type KeyRecord } from './state.js';

export type StoredRecord = KeyRecord & StoredState;

/** Runs `use` on what the store holds, and then wipes it. */
export async function withRecord<Result>(
  core: MerkleCore,
  store: KeyStore,
  use: (record: StoredRecord | undefined) => Result | Promise<Result>,
): Promise<Result> {
  const stored = await readState(store);
  try {
    return await use(stored && Object.assign(decodeRecord(core, stored.bytes), stored));
  } finally {
    stored?.bytes.fill(0);
  }
}

/** Why a store gives no key to sign with. */
export function noLiveKey(record: KeyRecord | undefined): CofferdamError {
  const unfinished = 'run moveKey again, with the same two stores, to finish the move';
  const reasons = {
    live: '',
    awaiting: `a key is still being moved into it: ${unfinished}`,
    frozen: `its key is being moved to another store: ${unfinished}`,
    emptied: 'its key has been moved to another store',
  };
  const reason = record ? reasons[record.phase] : 'it is empty';
  return new CofferdamError('STORE_EMPTY', `Expected a key in the store, but ${reason}.`);
}
