import {
  simulate,
  toSimulationOptions,
  type Simulation,
  type SimulationOptions,
} from '../../merkle/simulator.js';

/** Node `index` of those at `height`. Leaves have height 0. */
export interface TreeNode {
  height: number;
  index: number;
}

/** Where a signer holds a node. */
export interface NodePlace {
  /**
   * - `path`: on the next signature's authentication path.
   * - `keep`: a right node that has left the path, and whose parent will join it.
   * - `retained`: a right node near the root, stored since key generation.
   * - `treehash`: an instance's finished node.
   * - `stack`: a left node that waits for its sibling.
   * - `spine`: a rightmost descendant of an instance's node, saved for the instances below.
   * - `band`: a right node in a lower band's store.
   */
  role: 'path' | 'keep' | 'retained' | 'treehash' | 'stack' | 'spine' | 'band';
  /** A treehash instance, by its height, or a band, by its lowest height. */
  owner?: number;
}

/** One thing that a round did. */
export type TraversalEvent =
  /** Recomputed a one-time key. Without an owner, it is the signing leaf, for the next path. */
  | { type: 'leaf'; node: TreeNode; owner?: number }
  /** Hashed a node's two children. */
  | { type: 'parent'; node: TreeNode }
  /**
   * Moved a node. With no `from`, the node was just computed. With no `to`, it was used up or
   * dropped.
   */
  | { type: 'move'; node: TreeNode; from?: NodePlace; to?: NodePlace };

/** A treehash instance or a lower band. */
export interface TraversalBuilder {
  owner: number;
  /** An instance's next right node, or the root of a band's next subtree. None near the end. */
  target?: TreeNode;
  /** The leaf that it computes next. None while it has nothing to do. */
  nextLeaf?: number;
  /** Whether an instance began on its target in this round, with every leaf still to compute. */
  restarted: boolean;
}

/** A signer that is ready to sign with `leaf`, and the round that brought it there. */
export interface TraversalRound {
  leaf: number;
  /** What followed the signature by `leaf - 1`, in order. For leaf 0, what key generation stored. */
  events: TraversalEvent[];
  /** A node that is held in two places appears twice. */
  nodes: (TreeNode & NodePlace)[];
  builders: TraversalBuilder[];
}

const MAX_TRACED_HEIGHT = 10;
const NO_OWNER = 255;
const roles = [
  undefined,
  'path',
  'keep',
  'retained',
  'treehash',
  'stack',
  'spine',
  'band',
] as const;

function ownedBy(owner: number): { owner?: number } {
  return owner === NO_OWNER ? {} : { owner };
}

function toPlace(code: number, owner: number): NodePlace | undefined {
  const role = roles[code];
  return role && { role, ...ownedBy(owner) };
}

function toEvent(treeHeight: number, values: number[]): TraversalEvent {
  const [type, label, role, owner, fromRole, fromOwner] = values;
  const depth = 31 - Math.clz32(label);
  const node = { height: treeHeight - depth, index: label - 2 ** depth };
  if (type === 0) return { type: 'leaf', node, ...ownedBy(owner) };
  if (type === 1) return { type: 'parent', node };
  return { type: 'move', node, from: toPlace(fromRole, fromOwner), to: toPlace(role, owner) };
}

function applyMoves(held: Map<string, TreeNode & NodePlace>, events: TraversalEvent[]): void {
  for (const event of events) {
    if (event.type !== 'move') continue;
    const { node, from, to } = event;
    if (from) held.delete(JSON.stringify([node, from]));
    if (to) held.set(JSON.stringify([node, to]), { ...node, ...to });
  }
}

function instanceAt(
  { leaf, events }: Pick<TraversalRound, 'leaf' | 'events'>,
  height: number,
  owner: number,
  pending: number,
): TraversalBuilder {
  const index = 2 * (leaf >> (owner + 1)) + 3;
  if (index >= 2 ** (height - owner)) return { owner, restarted: false };
  const computed = events.filter((event) => event.type === 'leaf' && event.owner === owner).length;
  return {
    owner,
    target: { height: owner, index },
    nextLeaf: pending ? ((index + 1) << owner) - pending : undefined,
    restarted: leaf % 2 ** (owner + 1) === 0 && pending + computed === 2 ** owner,
  };
}

function bandAt(leaf: number, height: number, owner: number, top: number): TraversalBuilder {
  const index = (leaf >> top) + 1;
  if (index >= 2 ** (height - top)) return { owner, restarted: false };
  const nextLeaf = Math.max(leaf + 2 ** top, (index << top) + 2 ** owner);
  return { owner, target: { height: top, index }, nextLeaf, restarted: false };
}

function buildersOf(
  { height, traversal }: SimulationOptions,
  round: Pick<TraversalRound, 'leaf' | 'events'>,
  simulation: Simulation,
): TraversalBuilder[] {
  if (traversal.kind === 'banded') {
    const { cuts } = traversal;
    return cuts.map((top, i) => bandAt(round.leaf, height, i ? cuts[i - 1] : 0, top));
  }
  return Array.from({ length: height - traversal.k }, (_, owner) =>
    instanceAt(round, height, owner, simulation.pending(owner)),
  );
}

/**
 * Every round of the signer's own scheduler, one for each leaf of a tree of height 2 to 10.
 *
 * @example
 * const rounds = await traceTraversal({ height: 4, traversal: { kind: 'bds', k: 2 } });
 * rounds[5].nodes.filter(({ role }) => role === 'path');
 */
export async function traceTraversal(options: SimulationOptions): Promise<TraversalRound[]> {
  const checked = toSimulationOptions(options, MAX_TRACED_HEIGHT);
  const reported: TraversalEvent[] = [];
  const held = new Map<string, TreeNode & NodePlace>();
  const roundOf = (simulation: Simulation, leaf: number): TraversalRound => {
    if (leaf > 0) simulation.run(1);
    const round = { leaf, events: reported.splice(0) };
    applyMoves(held, round.events);
    const builders = buildersOf(checked, round, simulation);
    return { ...round, nodes: [...held.values()], builders };
  };
  return simulate(
    checked,
    (simulation) =>
      Array.from({ length: 2 ** checked.height }, (_, leaf) => roundOf(simulation, leaf)),
    (...values) => reported.push(toEvent(checked.height, values)),
  );
}
