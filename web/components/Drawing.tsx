import type { ComponentChildren, VNode } from 'preact';
import type { Cell } from '../lib/csv.js';
import { useWidth } from '../lib/use-width.js';
import { Downloads } from './chart/Downloads.js';

export type Draw = (width: number) => { height: number; content: ComponentChildren };

interface Props {
  title: string;
  /** Colours must be `fill` and `stroke` attributes, and not CSS, to reach the download. */
  draw: Draw;
  /** What the picture shows, for its CSV. A diagram has no numbers, and so no table. */
  table?: Cell[][];
  /** The legend's `Key`s. */
  children?: ComponentChildren;
}

/** A picture that is not a chart, drawn at the width available, with a chart's downloads. */
export function Drawing({ title, draw, table, children }: Props): VNode {
  const [element, width] = useWidth();
  const picture = width > 0 && draw(width);
  return (
    <div class="chart" ref={element} data-chart={title} aria-busy={!picture}>
      {picture && (
        <svg
          width={width}
          height={picture.height}
          viewBox={`0 0 ${width} ${picture.height}`}
          role="img"
          aria-label={title}
        >
          {picture.content}
        </svg>
      )}
      {children && <ul class="keys">{children}</ul>}
      <Downloads title={title} within={element} table={table && (() => table)} />
    </div>
  );
}

/** An entry in a drawing's legend. Its symbol is centred on the origin, and fits in 22 pixels. */
export function Key({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <li>
      <svg width="22" height="22" viewBox="-11 -11 22 22" aria-hidden="true">
        {children}
      </svg>
      {label}
    </li>
  );
}
