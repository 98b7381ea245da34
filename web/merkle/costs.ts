/** What a traversal costs over a key's whole life, reduced to what a chart can show. */
import { simulateTraversal } from 'cofferdam/merkle';
import type { Point } from '../components/Chart.js';
import { range } from '../lib/range.js';
import { traversalOf, type Shape, type TraversalKind } from './traversals.js';

const MAX_GROUPS = 1024;

/** The most in each group of neighbours, placed at the group's first member. */
interface Profile {
  groupSize: number;
  most: number;
  mosts: Point[];
}

export interface Costs {
  kind: TraversalKind;
  total: number;
  peakNodes: number;
  perLeaf: Profile;
  perRound: Profile;
  /** The percentage of leaves that are recomputed 0, 1, 2 … times. */
  histogram: Point[];
  /** The most times that any one-time key is touched, for any reason. */
  touches: number;
  /** The most times that the generator steps over any one leaf's seed. */
  seedTouches: number;
}

export async function costsOf(kind: TraversalKind, shape: Shape): Promise<Costs> {
  const { total, peakNodes, ...counts } = await simulateTraversal({
    height: shape.height,
    traversal: traversalOf(kind, shape),
  });
  const leaves = Array.from(counts.perLeaf);
  const perLeaf = profileOf(leaves);
  return {
    kind,
    total,
    peakNodes,
    perLeaf,
    perRound: profileOf(Array.from(counts.perRound)),
    histogram: range(0, perLeaf.most).map((times) => [
      times,
      (100 * leaves.filter((count) => count === times).length) / leaves.length,
    ]),
    // Key generation and the signature touch every leaf. An even leaf also joins the next path.
    touches: largest(leaves.map((count, leaf) => count + (leaf % 2 ? 2 : 3))),
    seedTouches: largest(Array.from(counts.perSeed)),
  };
}

function profileOf(counts: number[]): Profile {
  const groupSize = Math.ceil(counts.length / MAX_GROUPS);
  const mosts = range(0, counts.length - 1, groupSize).map((first): Point => [
    first,
    largest(counts.slice(first, first + groupSize)),
  ]);
  return { groupSize, most: largest(counts), mosts };
}

function largest(counts: number[]): number {
  return counts.reduce((a, b) => Math.max(a, b));
}
