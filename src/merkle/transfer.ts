/**
 * Runs a move or a split: a few writes to two stores. Each write is chosen from what both hold, so a
 * run that was cut short, or that races another, carries on from wherever they stand.
 */
import { equalBytes } from '../runtime/bytes.js';
import { CofferdamError } from '../runtime/errors.js';
import { writeState } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import { refusalWatch } from '../store/update.js';
import type { MerkleCore } from './exports.js';
import { encodeRecord, rangeOf, type KeyRecord } from './record.js';
import { idIn, isSameKey } from './state.js';
import { withRecord } from './storage.js';

type Side = 'from' | 'to';

interface Write {
  write: Side;
  record: KeyRecord;
  /** Whether this write would be wrong if the other store lost what it now holds. */
  relies?: boolean;
}

export type Step = Write | CofferdamError | 'done';

type Plan = (source: KeyRecord | undefined, target: KeyRecord | undefined) => Step | Promise<Step>;

export async function transfer(
  core: MerkleCore,
  stores: Record<Side, KeyStore>,
  plan: Plan,
): Promise<void> {
  const watches = { from: refusalWatch(), to: refusalWatch() };
  const confirmed: Partial<Record<Side, string>> = {};

  /**
   * A database can show a write that it never confirmed, and lose it in a failover. So a record that
   * this run did not write is written once more before anything relies on it.
   */
  function confirming(step: Write, records: Record<Side, KeyRecord | undefined>): Write {
    const other = step.write === 'from' ? 'to' : 'from';
    const record = records[other];
    const isSure = !step.relies || !record || confirmed[other] === stageOf(record);
    return isSure ? step : { write: other, record };
  }

  const takeStep = (): Promise<boolean> =>
    withRecord(core, stores.from, (from) =>
      withRecord(core, stores.to, async (to) => {
        const step = await plan(from, to);
        if (step === 'done') return true;
        if (step instanceof CofferdamError) {
          // A rival run may have moved on between the two reads.
          if (await withRecord(core, stores.from, (again) => stageOf(again) !== stageOf(from))) {
            return false;
          }
          throw step;
        }
        const { write, record } = confirming(step, { from, to });
        const read = { from, to }[write]?.stored;
        const won = await writeState(stores[write], encodeRecord(core, record), read);
        if (won) confirmed[write] = stageOf(record);
        else await watches[write](read?.revision ?? 0);
        return won && write === 'from' && record.phase === 'emptied';
      }),
    );
  while (!(await takeStep()));
}

/** What a transfer changes in a record, and signing does not. */
function stageOf(record: KeyRecord | undefined): string {
  if (!record) return 'empty';
  const { end, owedEnd } = rangeOf(record);
  return [record.phase, end, owedEnd].join();
}

/** Whether `target` is the store of this key that has the given id. */
export function isStoreWithId(
  target: KeyRecord | undefined,
  source: KeyRecord,
  id: Uint8Array,
): target is KeyRecord {
  return !!target && isSameKey(source.header, target.header) && equalBytes(idIn(target.header), id);
}

/** Parts of a split key share a public key, so a target also names the one that it waits for. */
export function waitsFor(target: KeyRecord, source: KeyRecord): boolean {
  if (!isSameKey(source.header, target.header)) return false;
  if (!target.range) return !source.range;
  return !!target.peer && equalBytes(target.peer, idIn(source.header));
}

export function restoredTarget(): CofferdamError {
  const message = 'The key went to this target, which has since been restored from a copy.';
  return new CofferdamError('STORE_STALE', message);
}
