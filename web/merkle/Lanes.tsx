/** What stands under the tree's leaves: each builder's progress, and the count of recomputations. */
import type { TraversalBuilder, TraversalRound } from 'cofferdam/inspect';
import type { VNode } from 'preact';
import { range } from '../lib/range.js';
import type { Geometry } from './geometry.js';
import { builderName, capitalise, leavesDue, recomputed } from './story.js';
import type { TraversalKind } from './traversals.js';

export const LANE_HEIGHT = 22;
export const TALLY_HEIGHT = 62;
const STACK_HEIGHT = 36;

export function Lanes({
  round,
  kind,
  geometry,
}: {
  round: TraversalRound;
  kind: TraversalKind;
  geometry: Geometry;
}): VNode {
  return (
    <>
      {round.builders.map((builder, lane) => (
        <g key={builder.owner} transform={`translate(0 ${geometry.bottom + lane * LANE_HEIGHT})`}>
          <path d={`M0 0H${geometry.width}`} stroke="var(--line)" />
          <Lane builder={builder} kind={kind} geometry={geometry} />
        </g>
      ))}
    </>
  );
}

function Lane({
  builder,
  kind,
  geometry,
}: {
  builder: TraversalBuilder;
  kind: TraversalKind;
  geometry: Geometry;
}): VNode {
  const { owner, nextLeaf } = builder;
  const { edge, width } = geometry;
  const name = kind === 'banded' ? `Band from ${owner}` : capitalise(builderName(kind, owner));
  const span = leavesDue(builder, kind);
  if (!span) return <text x={edge(0)} y={16}>{`${name}: retired`}</text>;

  const [first, last] = span;
  const [start, reached, end] = [first, nextLeaf ?? last + 1, last + 1].map(edge);
  const colour = nextLeaf === undefined ? 'var(--safe)' : 'var(--plain)';
  const onLeft = start > width - end;
  return (
    <>
      <rect x={start} y={5} width={end - start} height={12} rx={2} fill="none" stroke={colour} />
      <rect x={start} y={5} width={reached - start} height={12} rx={2} fill={colour} />
      <text
        x={onLeft ? start - 6 : end + 6}
        y={16}
        text-anchor={onLeft ? 'end' : 'start'}
        fill="var(--ink)"
      >
        {`${name}: ${nextLeaf === undefined ? 'ready' : `${last + 1 - nextLeaf} to go`}`}
      </text>
    </>
  );
}

/** How often each leaf has been recomputed, up to and including these rounds. */
export function tallyOf(rounds: TraversalRound[], leaves: number): number[] {
  const counts = new Array<number>(leaves).fill(0);
  for (const leaf of rounds.flatMap((round) => recomputed(round))) counts[leaf]++;
  return counts;
}

/** A brick for each recomputation, to the same scale for every traversal. */
export function Tally({
  rounds,
  leaf,
  geometry,
  top,
}: {
  rounds: TraversalRound[];
  leaf: number;
  geometry: Geometry;
  top: number;
}): VNode {
  const { edge, pitch, width, treeHeight } = geometry;
  const brick = Math.min(12, STACK_HEIGHT / (treeHeight - 1));
  const gap = Math.min(4, pitch / 4);
  const bricks = tallyOf(rounds.slice(0, leaf + 1), rounds.length).flatMap((count, index) =>
    range(1, count).map(
      (level) =>
        `M${edge(index) + gap / 2} ${TALLY_HEIGHT - 2 - level * brick}h${pitch - gap}v${brick - 1.5}h${gap - pitch}z`,
    ),
  );
  return (
    <g transform={`translate(0 ${top})`}>
      <path
        d={`M0 0H${width}M${edge(0)} ${TALLY_HEIGHT - 2}H${edge(rounds.length)}`}
        stroke="var(--line)"
      />
      <text x={edge(0)} y={17}>
        Recomputations of each leaf so far
      </text>
      <path d={bricks.join('')} fill="var(--secret)" />
    </g>
  );
}
