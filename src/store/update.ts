/** The loop by which every stateful key changes its store: read, change, and write if nobody else has. */
import { readState, storeFailed, writeState } from './contract.js';
import type { KeyStore } from './key-store.js';

const MAX_IDLE_REFUSALS = 50;

/** One attempt at a change. Nothing in it may be used until its write has won. */
export interface Change<Result> {
  /** The new state, which `update` wipes. Without it, nothing is written. */
  bytes?: Uint8Array;
  result: Result;
  /** Destroys the result, if the write lost or failed. */
  discard?: () => void;
}

/**
 * Calls `change` on a copy of the stored bytes, which it may alter, and again after each lost race.
 * It gives the result of the attempt whose write won, and wipes every copy.
 */
export async function update<Result>(
  store: KeyStore,
  change: (bytes: Uint8Array | undefined) => Change<Result> | Promise<Change<Result>>,
): Promise<Result> {
  const refused = refusalWatch();
  for (;;) {
    const stored = await readState(store);
    const copy = stored && new Uint8Array(stored.bytes);
    let attempt: Change<Result> | undefined;
    let won = false;
    try {
      attempt = await change(copy);
      won = !attempt.bytes || (await writeState(store, attempt.bytes, stored));
      if (won) return attempt.result;
    } finally {
      stored?.bytes.fill(0);
      copy?.fill(0);
      if (!won) attempt?.discard?.();
    }
    await refused(stored?.revision ?? 0);
  }
}

/**
 * For a loop that retries after `false`. It may lose any number of races, but a store that refuses
 * while its revision stands still is broken, and would keep the loop spinning.
 */
export function refusalWatch(): (refusedRevision: number) => Promise<void> {
  let [last, idle] = [-1, 0];
  return async (revision) => {
    idle = revision === last ? idle + 1 : 0;
    last = revision;
    if (idle >= MAX_IDLE_REFUSALS) {
      throw storeFailed(`The store keeps refusing to write over revision ${revision}, its latest.`);
    }
    if (idle > 0) await new Promise((resolve) => setTimeout(resolve, idle));
  };
}
