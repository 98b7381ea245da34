/**
 * A move is four writes. Each is chosen from what the two stores hold, so a run that was cut short,
 * or that races another, carries on from wherever they stand:
 *
 * 1. The empty target gets a random id, and the public key.
 * 2. The source is frozen, naming that id. From here on it can never sign.
 * 3. The target that holds the id gets the key, and keeps the id in every later state.
 * 4. The source is emptied of secrets.
 */
import { toOptions } from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import { toStore, writeState } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import { refusalWatch } from '../store/update.js';
import { merkleModule } from './module.js';
import {
  encodeRecord,
  equalBytes,
  ID_BYTES,
  idIn,
  isSameKey,
  withId,
  type KeyRecord,
} from './state.js';
import { noLiveKey, withRecord } from './storage.js';

export interface MoveKeyOptions {
  from: KeyStore;
  /** Empty, or the target of an earlier run of the same move. */
  to: KeyStore;
}

type Step = { write: 'from' | 'to'; record: KeyRecord } | CofferdamError | 'done';

const body = new Uint8Array();

function stepFromLive(source: KeyRecord, target: KeyRecord | undefined): Step {
  if (!target) {
    const header = withId(source.header, randomBytes(ID_BYTES));
    return { write: 'to', record: { phase: 'awaiting', header, body } };
  }
  if (target.phase === 'awaiting' && isSameKey(source.header, target.header)) {
    return {
      write: 'from',
      record: { ...source, phase: 'frozen', destination: idIn(target.header) },
    };
  }
  const message = 'Expected to move the key to an empty store, got one that is or was in use.';
  return new CofferdamError('STORE_NOT_EMPTY', message);
}

function nextStep(source: KeyRecord | undefined, target: KeyRecord | undefined): Step {
  if (source?.phase === 'live') return stepFromLive(source, target);
  if (!source?.destination || source.phase === 'awaiting') return noLiveKey(source);
  const { destination } = source;
  if (!target || !isSameKey(source.header, target.header)) return noLiveKey(source);
  if (!equalBytes(idIn(target.header), destination)) return noLiveKey(source);

  if (target.phase !== 'awaiting') {
    if (source.phase === 'emptied') return 'done';
    return { write: 'from', record: { ...source, phase: 'emptied', body } };
  }
  if (source.phase === 'frozen') {
    const header = withId(source.header, destination);
    return { write: 'to', record: { phase: 'live', header, body: source.body } };
  }
  const message = 'The key was moved to this target, which has since been restored from a copy.';
  return new CofferdamError('STORE_STALE', message);
}

/** @internal */
export async function moveKey(options: MoveKeyOptions): Promise<void> {
  const given = toOptions(options, ['from', 'to']);
  const stores = { from: toStore(given.from, 'from'), to: toStore(given.to, 'to') };
  const core = await merkleModule();
  const watches = { from: refusalWatch(), to: refusalWatch() };

  const takeStep = (): Promise<boolean> =>
    withRecord(core, stores.from, (source) =>
      withRecord(core, stores.to, async (target) => {
        const step = nextStep(source, target);
        if (step === 'done') return true;
        if (step instanceof CofferdamError) {
          // A rival run may have moved on between the two reads.
          const phase = await withRecord(core, stores.from, (again) => again?.phase);
          if (phase === source?.phase) throw step;
          return false;
        }
        const read = step.write === 'from' ? source : target;
        const written = await writeState(stores[step.write], encodeRecord(core, step.record), read);
        if (!written) await watches[step.write](read?.revision ?? 0);
        return written && step.record.phase === 'emptied';
      }),
    );
  while (!(await takeStep()));
}
