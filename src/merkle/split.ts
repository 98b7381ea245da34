/**
 * A split gives the end of a key's range to another store:
 *
 * 1. The empty target gets a random id, and the public key.
 * 2. The source is capped, and owes the indices past its cap to that id. It goes on signing.
 * 3. The target gets a copy of the state with that range, and cannot sign while its index is below it.
 * 4. The source owes nothing more.
 * 5. The target is advanced to its first index, and saved every second.
 */
import { describe, invalid, toCallback, toOptions, toSignal } from '../runtime/arguments.js';
import { CofferdamError } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import { toStore } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import type { MerkleCore } from './exports.js';
import { merkleModule } from './module.js';
import { nextTurn, startSlice } from './pace.js';
import { changeState, rangeOf, type KeyRecord, type Range } from './record.js';
import { ID_BYTES, idIn, indexIn, isSameKey, optionsIn, withId } from './state.js';
import { isAdvancing, noLiveKey, notEmpty } from './storage.js';
import { isStoreWithId, restoredTarget, transfer, waitsFor, type Step } from './transfer.js';

/** The options of `merkle.splitKey`. */
export interface SplitKeyOptions {
  /**
   * The store of the key, which must have a single tree. It keeps the indices before those that
   * `to` gets.
   */
  from: KeyStore;
  /**
   * The store that gets the indices. It must be empty, or the target of an earlier run of the same
   * split.
   */
  to: KeyStore;
  /** How many indices `to` gets, from the end of those that `from` has left. */
  count: number | bigint;
  /**
   * Is called as the copy in `to` is advanced past the indices that `from` keeps, with `done`
   * rising from 0 to `total`.
   */
  onProgress?: (progress: { done: number; total: number }) => void;
  /** Cancels the split, and keeps the progress that was saved. Run the split again to finish it. */
  signal?: AbortSignal;
}

const SLICES_FOR_EACH_SAVE = 32;

/** @internal */
export async function splitKey(options: SplitKeyOptions): Promise<void> {
  const given = toOptions(options, ['from', 'to', 'count', 'onProgress', 'signal']);
  const stores = { from: toStore(given.from, 'from'), to: toStore(given.to, 'to') };
  const count = toCount(given.count);
  const onProgress = toCallback(given.onProgress, 'onProgress') as SplitKeyOptions['onProgress'];
  const signal = toSignal(given.signal);
  const core = await merkleModule();

  let start: bigint | undefined;
  const report = (target: KeyRecord): void => {
    start ??= indexIn(target.header);
    const [done, total] = [indexIn(target.header) - start, rangeOf(target).first - start];
    onProgress?.({ done: Number(done), total: Number(total) });
    signal?.throwIfAborted();
  };
  await transfer(core, stores, (source, target) => {
    signal?.throwIfAborted();
    if (start !== undefined && target && !isAdvancing(target)) return 'done';
    const step = nextStep(source, target, count);
    return step === 'advance' && target ? advance(core, target, report) : (step as Step);
  });
}

function toCount(value: unknown): bigint {
  const count = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof count === 'bigint' && count > 0n) return count;
  throw invalid('count', 'a whole number from 1', describe(value));
}

function nextStep(
  source: KeyRecord | undefined,
  target: KeyRecord | undefined,
  count: bigint,
): Step | 'advance' {
  const owing = source?.phase === 'live' && source.range?.owedEnd ? source.range : undefined;
  if (source && owing && isStoreWithId(target, source, owing.recipient)) {
    return handOver(source, owing, target, count);
  }
  // From here on the target has all that it needs, even if the source is lost.
  if (target && isAdvancing(target) && (!source || isSameKey(source.header, target.header))) {
    return otherCount(rangeOf(target), count) ?? 'advance';
  }
  if (source?.phase !== 'live' || isAdvancing(source)) return noLiveKey(source);
  if (source.range && isStoreWithId(target, source, source.range.recipient)) {
    if (target.phase === 'awaitingRange') return restoredTarget();
    return otherCount(rangeOf(target), count) ?? 'done';
  }
  return cannotGive(source, count) ?? begin(source, target, count);
}

function begin(source: KeyRecord, target: KeyRecord | undefined, count: bigint): Step {
  const range = rangeOf(source);
  if (!target) {
    const header = withId(source.header, randomBytes(ID_BYTES));
    const peer = idIn(source.header);
    return { write: 'to', record: { ...source, phase: 'awaitingRange', header, range, peer } };
  }
  if (target.phase !== 'awaitingRange' || !waitsFor(target, source)) {
    return notEmpty('to split the key into');
  }
  const recipient = idIn(target.header);
  const capped = { ...range, end: range.end - count, owedEnd: range.end, recipient };
  return { write: 'from', record: { ...source, range: capped }, relies: true };
}

function handOver(source: KeyRecord, owing: Range, target: KeyRecord, count: bigint): Step {
  const recipient = new Uint8Array(ID_BYTES);
  const range = { first: owing.end, end: owing.owedEnd, owedEnd: 0n, recipient };
  const header = withId(source.header, owing.recipient);
  const step: Step =
    target.phase === 'awaitingRange'
      ? { write: 'to', record: { ...source, header, range }, relies: true }
      : { write: 'from', record: { ...source, range: { ...owing, owedEnd: 0n } }, relies: true };
  return otherCount(range, count) ?? step;
}

function otherCount({ first, end }: Range, count: bigint): CofferdamError | undefined {
  if (end - first === count) return undefined;
  const message = `Expected an empty store for ${count} indices, got one that was given ${end - first}. To finish that split, give the same count.`;
  return new CofferdamError('STORE_NOT_EMPTY', message);
}

function cannotGive(source: KeyRecord, count: bigint): CofferdamError | undefined {
  const { end, owedEnd } = rangeOf(source);
  const remaining = end - indexIn(source.header);
  if (optionsIn(source.header).scheme.layers > 1) {
    const got =
      'one with several layers, whose upper one-time keys both parts would share. Make a second key instead';
    return invalid('the key', 'a single tree', got);
  }
  if (owedEnd) {
    const message = `This key still owes ${owedEnd - end} indices to another store. Run that split again, with the same two stores, to finish it.`;
    return new CofferdamError('OUT_OF_ORDER', message);
  }
  if (count <= remaining) return undefined;
  const message = `Expected count to be at most the ${remaining} indices that the key has left, got ${count}.`;
  return new CofferdamError('KEY_EXHAUSTED', message);
}

/** Claims indices and throws them away, which moves the traversal and forgets their seeds. */
async function advance(
  core: MerkleCore,
  target: KeyRecord,
  report: (target: KeyRecord) => void,
): Promise<Step> {
  const { exports } = core;
  report(target);
  for (let slice = 0; slice < SLICES_FOR_EACH_SAVE && isAdvancing(target); slice++) {
    await nextTurn();
    const isOver = startSlice();
    let left = rangeOf(target).first - indexIn(target.header);
    core.borrow([exports.signer_size(), exports.sign_stream_size()], (signer, stream) => {
      changeState(core, signer, target, () => {
        do exports.claim(stream, signer);
        while (--left > 0n && !isOver());
      });
    });
    report(target);
  }
  return { write: 'to', record: target };
}
