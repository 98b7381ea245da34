import { extentOf, fit, roundOut, type Scale } from './scales.js';
import type { ChartProps, Series } from './types.js';

export const FONT_SIZE = 14;
const LINE_HEIGHT = 20;
export const SWATCH_WIDTH = 34;
export const CHARACTER_WIDTH = 7.4;

export interface Layout {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: Scale;
  y: Scale;
  /** The pixels that the bars at one x share. */
  band: number;
  /** Whether the names of the categories lean, for want of room. */
  leaning: boolean;
  /** For the bars. Lines are named where they run. */
  legend: { x: number; y: number }[];
  titleY: number;
}

export function layOut(
  { x, y, series, rules = [], height = 300 }: ChartProps,
  width: number,
): Layout {
  const valuesOf = (axis: 0 | 1): number[] =>
    series.flatMap(({ points }) => points.map((point) => point[axis]));
  const top = 34;
  const bottom = top + height;
  const heights = [...valuesOf(1), ...rules.map((rule) => rule.y ?? NaN)].filter(
    (value) => y.scale !== 'log' || value > 0,
  );
  const yScale = fit(y, y.domain ?? roundOut(y, extentOf(heights)), [bottom, top], 44);
  const right = width - 18;
  const left = Math.max(15 + widthOf(yScale.ticks.map(yScale.format)), leadOf(x.categories, right));

  const slots =
    x.categories?.length ??
    Math.max(0, ...series.filter(isBars).map(({ points }) => points.length));
  const band = slots && (right - left) / slots;
  const domain = x.domain ?? (x.categories ? [0, slots - 1] : extentOf(valuesOf(0)));
  const xScale = fit(x, domain, [left + band / 2, right - band / 2], 72);

  const namesWidth = widthOf(x.categories ?? []);
  const leaning = namesWidth > band;
  const titleY = bottom + 44 + (leaning ? namesWidth * 0.6 : 0);
  const legend = series.length > 1 ? flow(series.filter(isBars), width, titleY + 28) : [];
  const end = (legend.at(-1)?.y ?? titleY) + 10;
  return {
    width,
    height: end,
    left,
    right,
    top,
    bottom,
    x: xScale,
    y: yScale,
    band,
    leaning,
    legend,
    titleY,
  };
}

export function isBars({ kind }: Series): boolean {
  return kind === 'bars';
}

/** The margin that keeps the first category's name in the picture, should it lean. */
function leadOf(categories: string[] = [], room: number): number {
  const band = room / Math.max(1, categories.length);
  return widthOf(categories) > band ? 0.85 * widthOf(categories.slice(0, 1)) - band / 3 : 0;
}

function widthOf(labels: string[]): number {
  return Math.max(0, ...labels.map(({ length }) => length)) * CHARACTER_WIDTH;
}

/** Sets the legend's entries in lines, as words are set. */
function flow(series: Series[], width: number, y: number): Layout['legend'] {
  let x = 0;
  return series.map(({ name }) => {
    const needed = SWATCH_WIDTH + 6 + widthOf([name]);
    if (x > 0 && x + needed > width) [x, y] = [0, y + LINE_HEIGHT + 2];
    const place = { x, y };
    x += needed + 16;
    return place;
  });
}
