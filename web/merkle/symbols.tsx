/** How the tree marks each way of holding a node: by shape, and also by colour. */
import type { NodePlace } from 'cofferdam/inspect';
import type { VNode } from 'preact';

export type Mark = NodePlace['role'] | 'signing' | 'target' | 'computed';

const square = 'M-.85-.85h1.7v1.7h-1.7z';
const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const stored = { label: 'Right node, ready', d: square, fill: 'var(--safe)' };

export const marks: Record<
  Mark,
  { label: string; d: string; fill?: string; stroke?: string; dashes?: string }
> = {
  signing: {
    label: 'Signs next',
    d: 'M0-1.4L.4-.5L1.35-.42L.63.22L.85 1.15L0 .66L-.85 1.15L-.63.22L-1.35-.42L-.4-.5z',
    fill: 'var(--secret)',
  },
  path: { label: 'Its path', d: circle(1), fill: 'var(--public)' },
  retained: stored,
  treehash: stored,
  band: stored,
  keep: {
    label: 'Kept for its parent',
    d: square,
    fill: 'var(--surface)',
    stroke: 'var(--public)',
  },
  stack: { label: 'Waiting on a stack', d: 'M0-1.1L1.1.85H-1.1z', fill: 'var(--plain)' },
  spine: { label: 'Spine', d: 'M0-1.15L1 0L0 1.15L-1 0z', fill: 'var(--balanced)' },
  target: {
    label: 'Being built',
    d: circle(1),
    fill: 'var(--surface)',
    stroke: 'var(--plain)',
    dashes: '3 2',
  },
  computed: {
    label: 'Just computed',
    d: circle(1.55),
    fill: 'var(--secret-wash)',
    stroke: 'var(--secret)',
  },
};

export function MarkSymbol({ mark, size }: { mark: Mark; size: number }): VNode {
  const { d, fill, stroke, dashes } = marks[mark];
  return (
    <path
      d={d}
      transform={`scale(${size})`}
      fill={fill}
      stroke={stroke}
      stroke-width={2}
      stroke-dasharray={dashes}
      vector-effect="non-scaling-stroke"
    />
  );
}
