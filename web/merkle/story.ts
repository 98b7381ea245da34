/** Puts a round's events into words: what the signer did, and why. */
import type {
  NodePlace,
  TraversalBuilder,
  TraversalEvent,
  TraversalRound,
  TreeNode,
} from 'cofferdam/inspect';
import { formatList, plural } from '../lib/format.js';
import type { Trace, TraversalKind } from './traversals.js';

type Move = Extract<TraversalEvent, { type: 'move' }>;

/** The first and the last leaf under a node. */
function spanOf({ height, index }: TreeNode): [number, number] {
  return [index << height, ((index + 1) << height) - 1];
}

/** A node is named after the leaves under it. */
export function nameOf(node: TreeNode): string {
  const [first, last] = spanOf(node);
  return node.height ? `node ${first}–${last}` : `leaf ${first}`;
}

export function builderName(kind: TraversalKind, owner: number): string {
  return kind === 'banded' ? `the band from height ${owner}` : `treehash ${owner}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The leaves that a round recomputed for right nodes, or only those of one builder. */
export function recomputed({ events }: TraversalRound, owner?: number): number[] {
  return events.flatMap((event) =>
    event.type === 'leaf' && event.owner !== undefined && event.owner === (owner ?? event.owner)
      ? [event.node.index]
      : [],
  );
}

/** The first and the last leaf that a builder computes for its target. */
export function leavesDue(
  { owner, target }: TraversalBuilder,
  kind: TraversalKind,
): [number, number] | undefined {
  if (!target) return undefined;
  const [first, last] = spanOf(target);
  // No right node of a band lies over the first leaves of its subtree.
  return [kind === 'banded' ? first + 2 ** owner : first, last];
}

function movesOf({ events }: TraversalRound): Move[] {
  return events.filter((event) => event.type === 'move');
}

/** How each new node of the path was found. */
export function pathStory(round: TraversalRound): string[] {
  if (round.leaf === 0)
    return [
      'Key generation computed every node to find the root, and saved leaf 0’s path on the way.',
    ];
  const moves = movesOf(round);
  const arrivals = moves
    .filter(({ to }) => to?.role === 'path')
    .sort((a, b) => b.node.height - a.node.height);
  const kept = moves.filter(({ to }) => to?.role === 'keep');
  return [
    ...arrivals.map(({ node, from }) => `${nameOf(node)} ${originOf(node, from)}`),
    ...kept.map(
      ({ node }) => `${nameOf(node)} leaves the path but is kept, since its parent will be needed.`,
    ),
  ].map(capitalise);
}

function originOf(node: TreeNode, from?: NodePlace): string {
  if (node.index % 2 === 0) {
    return node.height
      ? 'is a left node, and costs one hash: both its children were at hand.'
      : 'has just signed, and is computed from its key to join the path.';
  }
  if (from?.role === 'retained') return 'has been in store since key generation.';
  return from?.role === 'treehash'
    ? `is a right node, which treehash ${from.owner} had ready.`
    : 'is a right node, which its band had ready.';
}

/** What was done for the paths to come. */
export function workStory(round: TraversalRound, { kind, shape }: Omit<Trace, 'rounds'>): string[] {
  if (round.leaf === 0) {
    const stored = round.nodes.filter(({ role }) => role !== 'path').length;
    return [
      `It also saved ${plural(stored, 'node')} for later, and threw the rest away. Press Step to sign with leaf 0.`,
    ];
  }
  const sentences = round.builders.flatMap((builder, i) => {
    const deeds =
      kind === 'banded'
        ? bandDeeds(round, builder, shape.cuts[i], shape.height)
        : instanceDeeds(round, builder);
    return deeds.length
      ? [capitalise(`${builderName(kind, builder.owner)} ${deeds.join(' It ')}`)]
      : [];
  });
  return sentences.length
    ? sentences
    : ['Nothing. Every right node that is due soon is already in store.'];
}

function leavesOf(indices: number[]): string {
  return `${indices.length > 1 ? 'leaves' : 'leaf'} ${formatList(indices)}`;
}

function instanceDeeds(
  round: TraversalRound,
  { owner, target, nextLeaf, restarted }: TraversalBuilder,
): string[] {
  if (!target) return [];
  const leaves = recomputed(round, owner);
  const copy = movesOf(round).find(
    ({ from, to }) => from?.role === 'spine' && to?.role === 'treehash' && to.owner === owner,
  );
  // A right node joins the path when the signer reaches its left sibling.
  const due = (target.index - 1) << target.height;
  const left = nextLeaf === undefined ? 0 : spanOf(target)[1] + 1 - nextLeaf;
  if (owner === 0 && leaves.length > 0)
    return [`recomputes ${nameOf(target)}, due in round ${due}.`];
  return [
    copy &&
      `copies ${nameOf(target)} from treehash ${owner + 1}’s spine, and touches no key. BDS would recompute ${owner ? `its ${2 ** owner} leaves` : 'it'}.`,
    restarted && `starts on ${nameOf(target)}, due in round ${due}.`,
    leaves.length > 0 &&
      `recomputes ${leavesOf(leaves)}, ${left ? `with ${left} to go` : `and ${nameOf(target)} is ready`}.`,
  ].filter((deed) => typeof deed === 'string');
}

/** After the signature by leaf s, a band whose subtrees have height `top` comes to leaf s + 2^top. */
function bandDeeds(
  round: TraversalRound,
  builder: TraversalBuilder,
  top: number,
  treeHeight: number,
): string[] {
  const leaf = round.leaf - 1 + 2 ** top;
  if (leaf >= 2 ** treeHeight) return [];
  if (recomputed(round, builder.owner).length === 0)
    return [`skips leaf ${leaf}, which lies under no right node of its heights.`];

  const subtree = { height: top, index: leaf >> top };
  const [first, last] = spanOf(subtree);
  const made = movesOf(round).filter(({ to }) => to?.role === 'band' && to.owner === builder.owner);
  const held = round.nodes.filter(({ role, owner }) => role === 'band' && owner === builder.owner);
  const next = leavesDue(builder, 'banded');
  return [
    leaf === last
      ? `recomputes leaf ${leaf}, the last under ${nameOf(subtree)}, just as the signer arrives there.`
      : `recomputes leaf ${leaf}, under ${nameOf(subtree)}, where the signer arrives in round ${first}.`,
    `finishes ${made.length ? formatList(made.map(({ node }) => nameOf(node))) : 'no right node in this round'}, and has ${held.length || 'none'} in store.`,
    ...(leaf === last ? [next ? `goes on at leaf ${next[0]}.` : 'has no more to do.'] : []),
  ];
}
