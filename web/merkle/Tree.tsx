import type { TraversalRound, TreeNode } from 'cofferdam/inspect';
import type { VNode } from 'preact';
import { Drawing, Key, type Draw } from '../components/Drawing.js';
import { range } from '../lib/range.js';
import { geometryOf, type Geometry } from './geometry.js';
import { Lanes, LANE_HEIGHT, Tally, TALLY_HEIGHT } from './Lanes.js';
import { nameOf } from './story.js';
import { marks, MarkSymbol, type Mark } from './symbols.js';
import type { Trace } from './traversals.js';

type Marked = TreeNode & { mark: Mark };

export function Tree({ trace, leaf }: { trace: Trace; leaf: number }): VNode {
  const { kind, shape, rounds } = trace;
  const round = rounds[leaf];
  // A band never makes the root of the subtree that it sweeps.
  const marked = marksOf(kind === 'banded' ? { ...round, builders: [] } : round);
  const draw: Draw = (width) => {
    const geometry = geometryOf(shape.height, width);
    const tallyTop = geometry.bottom + round.builders.length * LANE_HEIGHT;
    const content = (
      <g font-size={13} fill="var(--muted)">
        <Levels trace={trace} geometry={geometry} />
        <Branches geometry={geometry} leaf={leaf} />
        <Marks marked={marked} geometry={geometry} />
        <Lanes round={round} kind={kind} geometry={geometry} />
        <Tally rounds={rounds} leaf={leaf} geometry={geometry} top={tallyTop} />
      </g>
    );
    return { height: tallyTop + TALLY_HEIGHT, content };
  };
  const legend: Mark[] = ['signing', 'path', 'retained', 'keep', 'stack', 'computed'];
  if (kind !== 'banded') legend.push('target');
  if (kind === 'balanced') legend.push('spine');
  return <MarkedDrawing title="The tree" draw={draw} marked={marked} legend={legend} />;
}

/** A drawing of a tree, with a legend of its symbols and a table of its marked nodes. */
export function MarkedDrawing({
  title,
  draw,
  marked,
  legend,
}: {
  title: string;
  draw: Draw;
  marked: Marked[];
  legend: Mark[];
}): VNode {
  return (
    <Drawing
      title={title}
      draw={draw}
      table={[
        ['Height', 'Index', 'Role'],
        ...marked.map(({ height, index, mark }) => [height, index, mark]),
      ]}
    >
      {legend.map((mark) => (
        <Key key={mark} label={marks[mark].label}>
          <MarkSymbol mark={mark} size={6} />
        </Key>
      ))}
    </Drawing>
  );
}

export function Marks({ marked, geometry }: { marked: Marked[]; geometry: Geometry }): VNode {
  return (
    <>
      {marked.map(({ mark, ...node }) => (
        // The signing leaf and the path keep their elements from round to round, so they glide.
        <g
          key={`${mark} ${node.height} ${mark === 'path' || mark === 'signing' ? '' : node.index}`}
          class="tree-mark"
          data-mark={mark}
          transform={`translate(${geometry.x(node)} ${geometry.y(node.height)})`}
        >
          <title>{`${nameOf(node)}: ${marks[mark].label.toLowerCase()}`}</title>
          <MarkSymbol mark={mark} size={geometry.size(node.height)} />
        </g>
      ))}
    </>
  );
}

/** From the back to the front. A node that is held twice shows once, in its more urgent role. */
function marksOf({ leaf, events, nodes, builders }: TraversalRound): Marked[] {
  const computed = events.flatMap(({ type, node }): Marked[] =>
    type === 'move' ? [] : [{ ...node, mark: 'computed' }],
  );
  const all = [
    ...builders.flatMap(({ target, nextLeaf }): Marked[] =>
      target && nextLeaf !== undefined ? [{ ...target, mark: 'target' }] : [],
    ),
    ...nodes.map(({ height, index, role }): Marked => ({ height, index, mark: role })),
    { height: 0, index: leaf, mark: 'signing' } as const,
  ];
  const order: Mark[] = [
    'target',
    'spine',
    'stack',
    'keep',
    'retained',
    'treehash',
    'band',
    'path',
    'signing',
  ];
  all.sort((a, b) => order.indexOf(a.mark) - order.indexOf(b.mark) || a.height - b.height);
  return [computed, all].flatMap((layer) => [
    ...new Map(layer.map((each) => [nameOf(each), each])).values(),
  ]);
}

/** The heights, with the part that key generation stores shaded, and a line at each cut. */
function Levels({ trace: { kind, shape }, geometry }: { trace: Trace; geometry: Geometry }): VNode {
  const { width, y } = geometry;
  const cuts = kind === 'banded' ? shape.cuts : [];
  const stored = kind === 'banded' ? Math.max(0, ...cuts) : shape.height - shape.k;
  return (
    <>
      <rect width={width} height={y(stored - 0.4)} rx={6} fill="var(--sunken)" />
      <text x={width - 8} y={18} text-anchor="end">
        {width < 640 ? 'Stored at the start' : 'Right nodes here are stored by key generation'}
      </text>
      {cuts.map((cut) => (
        <path
          key={cut}
          d={`M0 ${y(cut - 0.4)}H${width}`}
          stroke="var(--edge)"
          stroke-dasharray="6 4"
        />
      ))}
      {range(0, shape.height).map((height) => (
        <text key={height} x={4} y={y(height) + 4}>
          {height === shape.height ? `Height ${height}` : height}
        </text>
      ))}
    </>
  );
}

/** The bare tree, with the verifier's route from the signing leaf to the root. */
export function Branches({ geometry, leaf }: { geometry: Geometry; leaf?: number }): VNode {
  const { treeHeight, x, y, pitch } = geometry;
  const at = (height: number, index: number): string => `${x({ height, index })} ${y(height)}`;
  const nodes = range(0, treeHeight - 1).flatMap((height) =>
    range(0, 2 ** (treeHeight - height) - 1).map((index) => ({ height, index })),
  );
  const labelEvery = 2 ** Math.max(0, Math.ceil(Math.log2(22 / pitch)));
  return (
    <>
      <path
        d={nodes
          .map(({ height, index }) => `M${at(height, index)}L${at(height + 1, index >> 1)}`)
          .join('')}
        stroke="var(--edge)"
        opacity={0.55}
      />
      <path
        d={nodes.map(({ height, index }) => `M${at(height, index)}h0`).join('')}
        stroke="var(--edge)"
        stroke-width={Math.min(6, pitch / 2)}
        stroke-linecap="round"
      />
      {leaf !== undefined && (
        <path
          d={`M${range(0, treeHeight)
            .map((height) => at(height, leaf >> height))
            .join('L')}`}
          fill="none"
          stroke="var(--ink)"
          stroke-width={2.5}
          stroke-linejoin="round"
        />
      )}
      <path
        d={`M${at(treeHeight, 0)}h0`}
        stroke="var(--ink)"
        stroke-width={12}
        stroke-linecap="round"
      />
      {range(0, 2 ** treeHeight - 1, labelEvery).map((index) => (
        <text key={index} x={x({ height: 0, index })} y={y(0) + 30} text-anchor="middle">
          {index}
        </text>
      ))}
    </>
  );
}
