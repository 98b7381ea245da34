/** The parts of a block diagram. Each is placed by its centre. */
import type { VNode } from 'preact';
import type { Point } from '../components/Chart.js';
import { paint, type Colour } from '../components/colours.js';

interface BoxProps {
  x: number;
  y: number;
  width: number;
  label: string;
  /** A value has a colour. Without one, the box is a computation. */
  colour?: Colour;
}

export function Box({ x, y, width, label, colour }: BoxProps): VNode {
  const ink = colour ? paint(colour) : 'var(--ink)';
  const outline = { x: -width / 2, y: -15, width, height: 30, rx: colour ? 8 : 3 };
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect {...outline} fill={colour ? 'var(--surface)' : ink} />
      <rect {...outline} fill={ink} fill-opacity={0.09} stroke={ink} />
      <text
        dy="0.33em"
        text-anchor="middle"
        font-weight="600"
        fill={colour ? ink : 'var(--surface)'}
      >
        {label}
      </text>
    </g>
  );
}

const signs = { '+': 'M-5 0H5M0-5V5', '×': 'M-4-4l8 8M4-4l-8 8', xor: 'M-11 0H11M0-11V11' };

export function Gate({ x, y, sign }: { x: number; y: number; sign: keyof typeof signs }): VNode {
  return (
    <g transform={`translate(${x} ${y})`} stroke="var(--ink)" stroke-width={1.5}>
      <circle r={11} fill="var(--surface)" />
      <path d={signs[sign]} />
    </g>
  );
}

export function Arrow({ from, to }: { from: Point; to: Point }): VNode {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g stroke="var(--edge)" stroke-width={1.5} fill="none">
      <path d={`M${from.join()}L${to.join()}`} />
      <path d="M-6-4L-1 0-6 4" transform={`translate(${to.join()}) rotate(${degrees})`} />
    </g>
  );
}
