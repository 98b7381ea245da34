import type { TreeNode } from 'cofferdam/inspect';
import type { ComponentChildren, VNode } from 'preact';
import type { Draw } from '../components/Drawing.js';
import { geometryOf, type Geometry } from './geometry.js';
import type { Mark } from './symbols.js';
import { Branches, MarkedDrawing, Marks } from './Tree.js';

interface Props {
  title: string;
  height: number;
  /** The nodes of each kind, as a height and an index. */
  marked: Partial<Record<Mark, [height: number, index: number][]>>;
  /** The leaf whose route to the root is drawn. */
  leaf?: number;
  /** What lies behind the tree. */
  backdrop?: (geometry: Geometry) => ComponentChildren;
}

/** A small tree that shows one idea, in the symbols of the signer's own tree. */
export function Sketch({ title, height, marked, leaf, backdrop }: Props): VNode {
  const kinds = Object.keys(marked) as Mark[];
  const nodes = kinds.flatMap((mark) =>
    (marked[mark] ?? []).map(([height, index]) => ({ height, index, mark })),
  );
  const draw: Draw = (width) => {
    const geometry = geometryOf(height, width, 42 * height);
    const content = (
      <g font-size={13} fill="var(--muted)">
        {backdrop?.(geometry)}
        <Branches geometry={geometry} leaf={leaf} />
        <Marks marked={nodes} geometry={geometry} />
      </g>
    );
    return { height: geometry.bottom, content };
  };
  return <MarkedDrawing title={title} draw={draw} marked={nodes} legend={kinds} />;
}

/** Shades the subtree under a node. */
export function Subtree({
  under,
  geometry,
  fill,
}: {
  under: TreeNode;
  geometry: Geometry;
  fill: string;
}): VNode {
  const { x, y, edge } = geometry;
  const [left, right] = [under.index, under.index + 1].map((index) => edge(index << under.height));
  const d = `M${x(under)} ${y(under.height) - 14}L${right - 2} ${y(0) - 12}v26H${left + 2}v-26z`;
  return <path d={d} fill={fill} fill-opacity={0.12} />;
}
