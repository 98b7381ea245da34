/**
 * A move is four writes:
 *
 * 1. The empty target gets a random id, and the public key.
 * 2. The source is frozen, naming that id. From here on it can never sign.
 * 3. The target that holds the id gets the key, and keeps the id in every later state.
 * 4. The source is emptied of secrets.
 */
import { toOptions } from '../runtime/arguments.js';
import { randomBytes } from '../runtime/random.js';
import { toStore } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import { merkleModule } from './module.js';
import type { KeyRecord } from './record.js';
import { ID_BYTES, idIn, withId } from './state.js';
import { noLiveKey, notEmpty } from './storage.js';
import { isStoreWithId, restoredTarget, transfer, waitsFor, type Step } from './transfer.js';

/** The options of `merkle.moveKey`. */
export interface MoveKeyOptions {
  /** The store that holds the key now. */
  from: KeyStore;
  /**
   * The store that gets the key. It must be empty, or the target of an earlier run of the same
   * move.
   */
  to: KeyStore;
}

function stepFromLive(source: KeyRecord, target: KeyRecord | undefined): Step {
  if (!target) {
    const header = withId(source.header, randomBytes(ID_BYTES));
    const peer = source.range && idIn(source.header);
    return { write: 'to', record: { ...source, phase: 'awaiting', header, peer } };
  }
  if (target.phase !== 'awaiting' || !waitsFor(target, source))
    return notEmpty('to move the key to');
  const peer = idIn(target.header);
  return { write: 'from', record: { ...source, phase: 'frozen', peer }, relies: true };
}

function nextStep(source: KeyRecord | undefined, target: KeyRecord | undefined): Step {
  if (source?.phase === 'live') return stepFromLive(source, target);
  const hasLeft = source?.phase === 'frozen' || source?.phase === 'emptied';
  if (!hasLeft || !source.peer || !isStoreWithId(target, source, source.peer)) {
    return noLiveKey(source);
  }
  if (target.phase !== 'awaiting') {
    if (source.phase === 'emptied') return 'done';
    return { write: 'from', record: { ...source, phase: 'emptied' }, relies: true };
  }
  if (source.phase === 'emptied') return restoredTarget();
  const header = withId(source.header, source.peer);
  return { write: 'to', record: { ...source, phase: 'live', header }, relies: true };
}

/** @internal */
export async function moveKey(options: MoveKeyOptions): Promise<void> {
  const given = toOptions(options, ['from', 'to']);
  const stores = { from: toStore(given.from, 'from'), to: toStore(given.to, 'to') };
  await transfer(await merkleModule(), stores, nextStep);
}
