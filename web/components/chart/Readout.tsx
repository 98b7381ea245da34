import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../lib/format.js';
import { Power } from '../page.js';
import type { Layout } from './layout.js';
import type { Axis, ChartProps } from './types.js';

function show(axis: Axis, value: number): VNode | string {
  if (axis.scale === 'log2') return <Power of={value} />;
  return axis.categories?.[value] ?? (axis.format ?? formatNumber)(value);
}

/** Lies over the plot, and gives the values at the pointer or finger, or where the arrow keys have led. */
export function Readout({ chart, layout }: { chart: ChartProps; layout: Layout }): VNode {
  const [at, setAt] = useState<number>();
  const { left, right, top, bottom, x } = layout;
  const stops = (): number[] =>
    [...new Set(chart.series.flatMap(({ points }) => points.map(([stop]) => stop)))].sort(
      (a, b) => a - b,
    );

  const point = ({ offsetX }: PointerEvent): void => {
    const distance = (stop: number): number => Math.abs(x.place(stop) - left - offsetX);
    setAt(
      stops()
        .sort((a, b) => distance(a) - distance(b))
        .at(0),
    );
  };
  const press = ({ key }: KeyboardEvent): void => {
    if (key === 'ArrowRight') setAt(stops().find((stop) => stop > (at ?? -Infinity)) ?? at);
    if (key === 'ArrowLeft') setAt(stops().findLast((stop) => stop < (at ?? Infinity)) ?? at);
    if (key === 'Escape') setAt(undefined);
  };
  const offset = x.place(at ?? 0) - left;

  return (
    <div
      class="readout"
      style={{
        left: `${left}px`,
        top: `${top}px`,
        width: `${right - left}px`,
        height: `${bottom - top}px`,
      }}
      tabIndex={0}
      role="group"
      aria-label={`Values of ${chart.title}. Use the left and right arrow keys.`}
      aria-live="polite"
      onPointerDown={point}
      onPointerMove={point}
      // A finger leaves as soon as it lifts, so its values stay until the focus moves on.
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setAt(undefined)}
      onPointerCancel={() => setAt(undefined)}
      onBlur={() => setAt(undefined)}
      onKeyDown={press}
    >
      {at !== undefined && (
        <>
          <div class="cursor" style={{ left: `${offset}px` }} />
          <dl class={offset > (right - left) / 2 ? 'at-left' : 'at-right'}>
            <dt>{chart.x.label}</dt>
            <dd>{show(chart.x, at)}</dd>
            {chart.series.map(({ name, points }) => {
              const found = points.find(([stop]) => stop === at);
              return (
                found && [
                  <dt key={name}>{name}</dt>,
                  <dd key={`${name} value`}>{show(chart.y, found[1])}</dd>,
                ]
              );
            })}
          </dl>
        </>
      )}
    </div>
  );
}
