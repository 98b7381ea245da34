import type { Colour } from '../colours.js';

export type Point = readonly [x: number, y: number];

export interface Axis {
  label: string;
  /** `log` needs positive values. `log2` takes values that are exponents, and writes 2ⁿ. */
  scale?: 'linear' | 'log' | 'log2';
  /** By default the data decide. What lies outside is clipped. */
  domain?: readonly [number, number];
  ticks?: number[];
  format?: (value: number) => string;
  /** For the x axis: names for the positions 0, 1, 2 and so on. */
  categories?: string[];
}

export interface Series {
  name: string;
  /** In order of x. */
  points: readonly Point[];
  /** `marked` is a line with a symbol at each point. Default: `line`. */
  kind?: 'line' | 'marked' | 'dots' | 'bars';
  /** Default: `plain`. */
  colour?: Colour;
  /** Which of eight sets of dashes, symbol and hatching. By default, the first that its colour has free. */
  look?: number;
  /** Draws a fine line or small dots, as suits a series with much detail. */
  fine?: boolean;
}

/** A labelled line across the chart, at either an x or a y. */
export interface Rule {
  label: string;
  x?: number;
  y?: number;
}

export interface ChartProps {
  /** Names the chart for screen readers and in downloads. */
  title: string;
  x: Axis;
  y: Axis;
  series: Series[];
  rules?: Rule[];
  /** Words within the plot, each centred over a point. */
  labels?: { text: string; x: number; y: number }[];
  /** Of the plot itself, in pixels. */
  height?: number;
}
