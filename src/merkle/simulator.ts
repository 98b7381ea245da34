import { toInteger, toOptions } from '../runtime/arguments.js';
import type { Core } from '../runtime/core.js';
import { lazily, loadCore } from '../runtime/load.js';
import { encodeTraversal, MAX_TREE_HEIGHT, toTraversal, type Traversal } from './traversal.js';

/** The tree and the traversal to simulate. */
export interface SimulationOptions {
  /** The tree's height, from 2 to 20. */
  height: number;
  /** Which tree nodes the simulated signer stores, and which it recomputes. */
  traversal: Traversal;
}

/**
 * How often a traversal recomputes leaves over a key's whole life. A leaf is the hash of a one-time
 * key, so computing it touches that key. The counts leave out the work that is the same for every
 * traversal: key generation and signing each use a leaf once, and an even-numbered leaf is computed
 * once more for the next leaf's authentication path.
 */
export interface TraversalCounts {
  /** The total number of times that a leaf is recomputed. */
  total: number;
  /** How often each leaf is recomputed. */
  perLeaf: Uint8Array;
  /** How many leaves each signature recomputes. */
  perRound: Uint8Array;
  /**
   * For each leaf, how often the `chained` derivation uses the secret that the leaf's seed comes
   * from.
   */
  perSeed: Uint8Array;
  /** The greatest number of nodes that are stored at once, including the authentication path. */
  peakNodes: number;
}

type Shape = [kind: number, height: number, shape: number];

/** `wasm/exports/merkle_traversal`. */
interface SimulatorExports {
  simulator_size(...shape: Shape): number;
  simulator_start(simulator: number, counts: number, ...rest: [...Shape, reports: number]): void;
  simulator_run(simulator: number, rounds: number): number;
  simulator_pending(simulator: number, instance: number): number;
}

/** @internal Receives the arguments of `host_event`. */
export type Listener = (...event: number[]) => void;

/** @internal A simulation whose key has been generated. */
export interface Simulation {
  /** Runs that many rounds, and returns the most nodes held so far. */
  run(rounds: number): number;
  pending(instance: number): number;
  counts(): Pick<TraversalCounts, 'perLeaf' | 'perSeed' | 'perRound'>;
}

let listening: Listener | undefined;

const simulatorModule = lazily((): Promise<Core<SimulatorExports>> => {
  const event: Listener = (...values) => listening?.(...values);
  return loadCore(() => import('#wasm/merkle_traversal'), { event });
});

/** @internal */
export function toSimulationOptions(value: unknown, maxHeight: number): SimulationOptions {
  const options = toOptions(value, ['height', 'traversal']);
  const height = toInteger(options.height, 'height', 2, maxHeight);
  return { height, traversal: toTraversal(options.traversal, height) };
}

/** @internal */
export async function simulate<Result>(
  { height, traversal }: SimulationOptions,
  use: (simulation: Simulation) => Result,
  listener?: Listener,
): Promise<Result> {
  const core = await simulatorModule();
  const { exports } = core;
  const [kind, shape] = encodeTraversal(traversal);
  const leaves = 2 ** height;
  return core.borrow([exports.simulator_size(kind, height, shape), 3 * leaves], (sim, counts) => {
    listening = listener;
    exports.simulator_start(sim, counts, kind, height, shape, listener ? 1 : 0);
    const array = (i: number): Uint8Array => core.read(counts + i * leaves, leaves);
    const result = use({
      run: (rounds) => exports.simulator_run(sim, rounds),
      pending: (instance) => exports.simulator_pending(sim, instance),
      counts: () => ({ perLeaf: array(0), perSeed: array(1), perRound: array(2) }),
    });
    listening = undefined;
    return result;
  });
}

/**
 * Counts what a traversal would cost over a key's whole life. It runs the signer's own scheduling
 * code through a whole tree, and does no hashing.
 *
 * @example
 * const { total } = await simulateTraversal({ height: 16, traversal: { kind: 'balanced', k: 4 } });
 */
export async function simulateTraversal(options: SimulationOptions): Promise<TraversalCounts> {
  const checked = toSimulationOptions(options, MAX_TREE_HEIGHT);
  return simulate(checked, (simulation) => {
    const peakNodes = simulation.run(2 ** checked.height - 1);
    const counts = simulation.counts();
    return { total: counts.perLeaf.reduce((sum, count) => sum + count, 0), ...counts, peakNodes };
  });
}
