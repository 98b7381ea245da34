import { describe, isBytes } from '../runtime/arguments.js';
import { equalBytes } from '../runtime/bytes.js';
import { CofferdamError, messageOf } from '../runtime/errors.js';
import { toStore } from './contract.js';
import type { KeyStore, StoredState } from './key-store.js';

const WRITERS = 8;
const RACES = 12;

/** Up to the longest default state, with a short one after it to catch a tail that is left behind. */
const LENGTHS = [300, 65_535, 16, 4096];

const rules = {
  empty: 'an empty store reads as undefined',
  boolean: 'write resolves to exactly true or false',
  oneWinner: 'of the writes that expect the current revision, exactly one succeeds',
  refuses: 'a write that expects another revision resolves to false',
  latest: 'read gives the revision and the bytes of the latest successful write',
  atomic: 'a read during a write gives the old state or the new one, whole',
  unshared: 'a store shares no array with its caller',
  noThrow: 'a working store does not throw, even when a write loses a race',
};

/**
 * Tests a store of your own by running several writers on it at once. The store must be empty. If
 * it breaks a rule, this rejects with `STORE_FAILED` and names the rule. It leaves test data
 * behind, so give it a store to throw away. From one process it cannot see whether a write survives
 * a loss of power, or whether a lock holds between processes.
 *
 * @example
 * await checkStore(myStore('scratch'));
 */
export async function checkStore(emptyStore: KeyStore): Promise<void> {
  const store = watched(toStore(emptyStore, 'the store'));
  const found = await store.read();
  if (found) {
    const message = `Expected an empty store to check, got one at revision ${found.revision}.`;
    throw new CofferdamError('STORE_NOT_EMPTY', message);
  }
  let state: StoredState | undefined;
  await checkRefusals(store, state);
  for (let round = 0; round < RACES; round++) {
    state = await race(store, state);
    await checkRefusals(store, state);
  }
  await checkSharing(store, RACES);
}

/** Starts writers and readers together, and returns the state that won. */
async function race(store: KeyStore, before: StoredState | undefined): Promise<StoredState> {
  const expected = before?.revision ?? 0;
  const entries = Array.from({ length: WRITERS }, (_, writer) => filler(expected, writer));
  const writes = entries.map((bytes) =>
    store.write(bytes.slice(), expected, before?.bytes.slice()),
  );
  const reads = entries.map(() => store.read());
  await Promise.allSettled([...writes, ...reads]);

  const results = await Promise.all(writes);
  const winners = entries.filter((_, writer) => results[writer]);
  if (winners.length !== 1) {
    throw broken('oneWinner', `${winners.length} of ${WRITERS} succeeded at revision ${expected}`);
  }
  const after = { revision: expected + 1, bytes: winners[0] };
  await checkHolds(store, after, 'latest');
  for (const seen of await Promise.all(reads)) {
    if (!same(seen, before) && !same(seen, after)) throw broken('atomic', `got ${summary(seen)}`);
  }
  return after;
}

async function checkRefusals(store: KeyStore, state: StoredState | undefined): Promise<void> {
  const revision = state?.revision ?? 0;
  for (const expected of new Set([0, revision - 1, revision + 1])) {
    if (expected < 0 || expected === revision) continue;
    if (await store.write(filler(revision, WRITERS), expected)) {
      throw broken('refuses', `one that expected ${expected} succeeded at revision ${revision}`);
    }
    await checkHolds(store, state, 'latest');
  }
}

/** Wipes what went in and what came out, as a caller that is done with a secret may. */
async function checkSharing(store: KeyStore, revision: number): Promise<void> {
  const bytes = filler(revision, 0);
  const state = { revision: revision + 1, bytes: bytes.slice() };
  if (!(await store.write(bytes, revision))) throw broken('oneWinner', 'a lone write failed');
  bytes.fill(0);
  (await store.read())?.bytes.fill(0);
  await checkHolds(store, state, 'unshared');
}

async function checkHolds(
  store: KeyStore,
  state: StoredState | undefined,
  rule: keyof typeof rules,
): Promise<void> {
  const seen = await store.read();
  if (same(seen, state)) return;
  const got = summary(seen) === summary(state) ? 'other bytes' : summary(seen);
  throw broken(rule, `expected ${summary(state)}, got ${got}`);
}

/** The store, with the type of each result checked and each exception reported as a broken rule. */
function watched(store: KeyStore): KeyStore {
  return {
    async read() {
      const state = await attempt('read', () => store.read());
      if (state === undefined) return undefined;
      if (!state) throw broken('empty', `got ${describe(state)}`);
      const { revision, bytes } = state as Record<string, unknown>;
      if (typeof revision === 'number' && isBytes(bytes) && ArrayBuffer.isView(bytes)) {
        return { revision, bytes };
      }
      const got = `${describe(revision)} and ${describe(bytes)}`;
      throw broken('latest', `expected a number and a Uint8Array, got ${got}`);
    },
    async write(...given) {
      const result = await attempt('write', () => store.write(...given));
      if (typeof result !== 'boolean') throw broken('boolean', `got ${describe(result)}`);
      return result;
    },
  };
}

async function attempt(method: string, call: () => Promise<unknown>): Promise<unknown> {
  try {
    return await call();
  } catch (cause) {
    throw broken('noThrow', `${method} threw "${messageOf(cause)}"`, { cause });
  }
}

/** Differs for each revision and writer. The longer ones hold every byte value. */
function filler(revision: number, writer: number): Uint8Array {
  const start = revision * (WRITERS + 1) + writer;
  return new Uint8Array(LENGTHS[revision % LENGTHS.length]).map((_, i) => start + i + (i >> 8));
}

function same(a: StoredState | undefined, b: StoredState | undefined): boolean {
  if (!a || !b) return a === b;
  return a.revision === b.revision && equalBytes(a.bytes, b.bytes);
}

function summary(state: StoredState | undefined): string {
  return state ? `revision ${state.revision} with ${state.bytes.length} bytes` : 'an empty store';
}

function broken(rule: keyof typeof rules, how: string, options?: ErrorOptions): CofferdamError {
  const message = `The store broke the rule that ${rules[rule]}: ${how}.`;
  return new CofferdamError('STORE_FAILED', message, options);
}
