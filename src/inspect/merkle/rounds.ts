import {
  simulate,
  toSimulationOptions,
  type Simulation,
  type SimulationOptions,
} from '../../merkle/simulator.js';

/**
 * A node of the tree. Leaves have `height` 0, and `index` counts the nodes of one height from the
 * left, from 0.
 */
export interface TreeNode {
  height: number;
  index: number;
}

/**
 * Where a signer holds a node. A right node is the right child of its parent. The `bds` and
 * `balanced` traversals compute coming right nodes with treehash instances, one for each of the
 * lower heights, and `banded` does so with a sweep for each lower band.
 */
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
  /**
   * Which treehash instance or band holds the node. An instance is named by its height, and a band
   * by its lowest height.
   */
  owner?: number;
}

/** One thing that the signer did in a round, which is its work between two signatures. */
export type TraversalEvent =
  /**
   * The signer recomputed a leaf from its one-time key. If there is no `owner`, it is the leaf that
   * has just signed, which the next authentication path needs.
   */
  | { type: 'leaf'; node: TreeNode; owner?: number }
  /** The signer computed a node by hashing its two children. */
  | { type: 'parent'; node: TreeNode }
  /**
   * The signer moved a node. If there is no `from`, the node was just computed. If there is no
   * `to`, it was used up or dropped.
   */
  | { type: 'move'; node: TreeNode; from?: NodePlace; to?: NodePlace };

/**
 * A treehash instance or a lower band: a part of the signer that computes nodes for later
 * signatures.
 */
export interface TraversalBuilder {
  /** An instance's height, or a band's lowest height. */
  owner: number;
  /**
   * What it is working towards: an instance's next right node, or the root of a band's next
   * subtree. It is absent near the key's end, when no such node is left.
   */
  target?: TreeNode;
  /** The leaf that it computes next. It is absent while there is nothing to do. */
  nextLeaf?: number;
  /** Whether an instance began on its target in this round, with every leaf still to compute. */
  restarted: boolean;
}

/** A signer that is ready to sign with `leaf`, and the round that brought it there. */
export interface TraversalRound {
  /** The index of the next signature. */
  leaf: number;
  /**
   * What the signer did after it signed with `leaf - 1`, in order. For leaf 0, these are the nodes
   * that key generation stored.
   */
  events: TraversalEvent[];
  /** The nodes that the signer holds now. One that is held in two places appears twice. */
  nodes: (TreeNode & NodePlace)[];
  /** The progress of each treehash instance or lower band. */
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
 * Shows what a signer stores and computes before each of its signatures, for a tree of height 2 to
 * 10. It runs the signer's own scheduling code, and gives a round for each leaf.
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
