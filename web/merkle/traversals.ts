/** The three traversals, as the chapter's controls describe them. */
import type { TraversalRound } from 'cofferdam/inspect';
import type { Traversal } from 'cofferdam/merkle';
import { range } from '../lib/range.js';

export const names = { bds: 'BDS', balanced: 'Balanced', banded: 'Banded' };
export type TraversalKind = keyof typeof names;
export const kinds = Object.keys(names) as TraversalKind[];

export const NODE_BYTES = 32;

export type Cuts = number[] | 'auto';

/** A tree, with the parameters of all three traversals. */
export interface Shape {
  height: number;
  k: number;
  cuts: number[];
}

/** `auto` makes even bands: two for a small tree, and otherwise as few as keep each within 4 levels. */
export function resolveCuts(cuts: Cuts, height: number): number[] {
  if (cuts !== 'auto') return cuts;
  const bands = Math.max(2, Math.ceil(height / 4));
  return range(1, bands - 1).map((band) => Math.round((band * height) / bands));
}

export function traversalOf(kind: TraversalKind, { k, cuts }: Shape): Traversal {
  return kind === 'banded' ? { kind, cuts } : { kind, k };
}

/** One traversal's every round. */
export interface Trace {
  kind: TraversalKind;
  shape: Shape;
  rounds: TraversalRound[];
}
