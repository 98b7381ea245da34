import { toCallback, toChoice, toInteger, toOptions, toSignal } from '../runtime/arguments.js';
import { toStore } from '../store/contract.js';
import type { KeyStore } from '../store/key-store.js';
import type { Derivation } from './derivation.js';
import type { MerkleCore } from './exports.js';
import { familyOf, toScheme, treeHeight, type MerkleParams, type Scheme } from './params.js';
import { headerFor, stateLength } from './state.js';
import { toTraversal, type Traversal } from './traversal.js';

/** The options of `merkle.generateKey`. */
export interface GenerateKeyOptions {
  /**
   * The parameter set, such as `'XMSS-SHA2_10_256'`. It fixes how many signatures the key can make.
   */
  params: MerkleParams;
  /** The store that will hold the key. It must be empty. */
  store: KeyStore;
  /**
   * Which tree nodes the signer stores, and which it recomputes. The default is `banded`, with the
   * fewest cuts that keep the state under 64 KiB.
   */
  traversal?: Traversal;
  /**
   * How the one-time keys are computed from the key's seed. The default is `'chained'`, which is
   * the only one for MSS.
   */
  derivation?: Derivation;
  /**
   * The number of worker threads, up to 256. With `0` the work stays on the calling thread, and
   * pauses to let the event loop run. The default is one for each core, or `0` if workers cannot
   * start. If you give a number and they cannot start, the call fails.
   */
  workers?: number;
  /**
   * Is called as the tree's leaves are computed, with `done` rising from 0 to `total`. If it
   * throws, key generation fails with that error.
   */
  onProgress?: (progress: { done: number; total: number }) => void;
  /**
   * Cancels key generation, and leaves the store empty. It has no effect once the key is being
   * written.
   */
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
