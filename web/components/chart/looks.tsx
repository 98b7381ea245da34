/** How series are told apart. Lines carry their names, and bars a hatching, so none depends on colour. */
import { symbol, symbolsFill } from 'd3-shape';
import type { VNode } from 'preact';
import { paint } from '../colours.js';
import type { Series } from './types.js';

const DASHES = ['none', '9 4', '2 4', '12 4 2 4', '5 5', '16 5', '2 3 2 8', '8 3 2 3 2 3'];
const HATCHES = [
  '',
  'M-1 7l8-8',
  'M0 3h6',
  'M3 3h.1',
  'M-1-1l8 8',
  'M3 0v6',
  'M0 3h6M3 0v6',
  'M0 0l6 6M0 6l6-6',
];

export interface Style {
  /** As a value of `fill` or `stroke`. */
  colour: string;
  look: number;
  fine?: boolean;
}

/** Lines of one colour differ in their dashes. Bars and dots all differ. */
export function styleOf(series: Series[], i: number): Style {
  const { colour = 'plain', kind = 'line', look, fine } = series[i];
  const alike = series.slice(0, i).filter((each) => (each.colour ?? 'plain') === colour);
  const byOrder = kind === 'bars' || kind === 'dots' ? i : alike.length;
  return { colour: paint(colour), look: look ?? byOrder, fine };
}

export function strokeOf({ colour, look, fine }: Style): Record<string, string | number> {
  return {
    fill: 'none',
    stroke: colour,
    'stroke-width': fine ? 1.3 : 2.4,
    'stroke-dasharray': DASHES[look % DASHES.length],
  };
}

export function Dot({ colour, look, fine, x, y }: Style & { x: number; y: number }): VNode {
  const shape = symbol(symbolsFill[look % symbolsFill.length], fine ? 18 : 64)() ?? '';
  return <path d={shape} transform={`translate(${x} ${y})`} fill={colour} />;
}

export function Hatch({ id, colour, look }: Style & { id: string }): VNode {
  return (
    <pattern id={id} width="6" height="6" patternUnits="userSpaceOnUse">
      <rect width="6" height="6" fill={colour} />
      <path
        d={HATCHES[look % HATCHES.length]}
        stroke="var(--surface)"
        stroke-width="1.3"
        stroke-linecap="round"
      />
    </pattern>
  );
}
