import { describe, invalid, toChoice, toInteger, toOptions } from '../runtime/arguments.js';

/**
 * Which tree nodes a signer stores, and which it recomputes. Each signature carries an
 * authentication path: the nodes that lead from its one-time key to the tree's root. Storing more
 * nodes makes the state larger, and recomputes each one-time key less often. The choice does not
 * affect signatures.
 *
 * - `bds` and `balanced` store the top `k` levels of the tree. `k` is from 2 to the tree's height.
 * - `banded` cuts the tree into horizontal bands at the heights in `cuts`, which must rise, and lie
 *   from 1 to below the tree's height. No leaf is recomputed more often than there are cuts.
 */
export type Traversal =
  { kind: 'bds' | 'balanced'; k: number } | { kind: 'banded'; cuts: readonly number[] };

/** @internal The height of one tree. */
export const MAX_TREE_HEIGHT = 20;

/** In the order of `cofferdam_merkle_traversal`, which starts them at 1. */
const kinds = ['bds', 'balanced', 'banded'] as const;

/** @internal */
export function toTraversal(value: unknown, height: number): Traversal {
  const given = toOptions(value, ['kind', 'k', 'cuts'], 'traversal');
  const kind = toChoice(given.kind, 'traversal.kind', kinds);
  toOptions(value, ['kind', kind === 'banded' ? 'cuts' : 'k']);
  if (kind === 'banded') return { kind, cuts: toCuts(given.cuts, height) };
  return { kind, k: toInteger(given.k, 'traversal.k', 2, height) };
}

function toCuts(value: unknown, height: number): number[] {
  const expected = `an array of rising integers from 1 to ${height - 1}`;
  if (!Array.isArray(value)) throw invalid('traversal.cuts', expected, describe(value));
  const cuts = Array.from(value, (cut) => toInteger(cut, 'each cut', 1, height - 1));
  const fall = cuts.findIndex((cut, i) => i > 0 && cut <= cuts[i - 1]);
  if (fall < 0) return cuts;
  throw invalid('traversal.cuts', expected, `${cuts[fall]} after ${cuts[fall - 1]}`);
}

/** @internal The `traversal` and `shape` of `cofferdam_merkle_options`. */
export function encodeTraversal(traversal: Traversal): [kind: number, shape: number] {
  const shape =
    traversal.kind === 'banded'
      ? traversal.cuts.reduce((bits, cut) => bits | (1 << cut), 0)
      : traversal.k;
  return [kinds.indexOf(traversal.kind) + 1, shape];
}

/** @internal */
export function decodeTraversal(code: number, shape: number): Traversal {
  const kind = kinds[code - 1];
  if (kind !== 'banded') return { kind, k: shape };
  const heights = Array.from({ length: MAX_TREE_HEIGHT }, (_, height) => height);
  return { kind, cuts: heights.filter((height) => (shape >> height) & 1) };
}
