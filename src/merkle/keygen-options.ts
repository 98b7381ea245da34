import { toCallback, toChoice, toInteger, toOptions, toSignal } from '../runtime/arguments.js';
import { toStore } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import type { Derivation } from './derivation.js';
import type { MerkleCore } from './exports.js';
import { familyOf, toScheme, treeHeight, type MerkleParams, type Scheme } from './params.js';
import { headerFor, stateLength } from './state.js';
import { toTraversal, type Traversal } from './traversal.js';

export interface GenerateKeyOptions {
  params: MerkleParams;
  /** It must be empty. */
  store: KeyStore;
  /** By default banded, with the fewest cuts that keep the state under 64 KiB. */
  traversal?: Traversal;
  /** By default `'chained'`, which is the only one for MSS. */
  derivation?: Derivation;
  /**
   * Threads, up to 256. `0` stays on the calling thread, in slices that let the event loop run. By
   * default one for each core, or `0` if a worker cannot start; an explicit count then fails.
   */
  workers?: number;
  /** Counts leaves, from 0 to `total`. If it throws, key generation fails with that error. */
  onProgress?: (progress: { done: number; total: number }) => void;
  /** Aborting leaves the store empty. It has no effect once the key is being written. */
  signal?: AbortSignal;
}

/** @internal */
export interface KeygenPlan extends Omit<GenerateKeyOptions, 'params'> {
  scheme: Scheme;
  derivation: Derivation;
}

/** @internal */
export const keygenOptionNames = [
  'params',
  'store',
  'traversal',
  'derivation',
  'workers',
  'onProgress',
  'signal',
] as const;

const DEFAULT_STATE_BYTES = 64 * 1024;
const MAX_WORKERS = 256;

/** @internal */
export function toPlan(options: unknown): KeygenPlan {
  const given = toOptions(options, keygenOptionNames);
  const { traversal, derivation = 'chained', workers, onProgress, signal } = given;
  const scheme = toScheme(given.params);
  return {
    scheme,
    traversal: traversal === undefined ? undefined : toTraversal(traversal, treeHeight(scheme)),
    derivation: toChoice(derivation, 'derivation', familyOf(scheme).derivations),
    store: toStore(given.store, 'store'),
    workers: workers === undefined ? undefined : toInteger(workers, 'workers', 0, MAX_WORKERS),
    onProgress: toCallback(onProgress, 'onProgress') as KeygenPlan['onProgress'],
    signal: toSignal(signal),
  };
}

/** @internal The fewest bands, of nearly equal heights, whose state is under 64 KiB. */
export function defaultTraversal(
  core: MerkleCore,
  scheme: Scheme,
  derivation: Derivation,
): Traversal {
  for (let bands = 1; ; bands++) {
    const cuts = Array.from({ length: bands - 1 }, (_, i) =>
      Math.floor(((i + 1) * treeHeight(scheme)) / bands),
    );
    const traversal = { kind: 'banded', cuts } as const;
    const length = stateLength(core, headerFor({ scheme, derivation, traversal }));
    if (length > 0 && length < DEFAULT_STATE_BYTES) return traversal;
  }
}
