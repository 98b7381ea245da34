import type { TreeNode } from 'cofferdam/inspect';

const LEFT = 18;
const RIGHT = 4;
const TOP = 16;
const LEAF_LABELS = 38;

/** Where a tree's nodes fall in a drawing. */
export interface Geometry {
  treeHeight: number;
  width: number;
  /** The width of one leaf. */
  pitch: number;
  /** Where the tree and its labels end. */
  bottom: number;
  x: (node: TreeNode) => number;
  y: (height: number) => number;
  /** The left edge of a leaf. */
  edge: (leaf: number) => number;
  /** The radius of a node's symbol. */
  size: (height: number) => number;
}

export function geometryOf(
  treeHeight: number,
  width: number,
  depth = width < 640 ? 170 : 200,
): Geometry {
  const pitch = (width - LEFT - RIGHT) / 2 ** treeHeight;
  const edge = (leaf: number): number => LEFT + leaf * pitch;
  return {
    treeHeight,
    width,
    pitch,
    bottom: TOP + depth + LEAF_LABELS,
    x: ({ height, index }) => edge((index + 0.5) * 2 ** height),
    y: (height) => TOP + depth * (1 - height / treeHeight),
    edge,
    size: (height) => Math.max(3, Math.min(width < 640 ? 7 : 9, 0.42 * pitch * 2 ** height)),
  };
}
