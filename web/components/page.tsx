/** The parts that pages are made of. */
import type { ComponentChildren, VNode } from 'preact';
import { soleFigure } from '../lib/address.js';
import { useStale } from './entries.js';

export { Beside } from './Beside.js';
export { Figure } from './Figure.js';
export { Section } from './Section.js';

/** Detail that a first reading can do without. */
export function FinePrint({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <details class="fine-print" open={soleFigure.value !== null}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** A link to a page of the manual, by the name of its file in `docs`. */
export function Manual({ page, children }: { page: string; children: ComponentChildren }): VNode {
  return <a href={`#/manual?page=${page}`}>{children}</a>;
}

/** What a figure has to say about its present state. A stale figure has nothing to say. */
export function Narration({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="narration" role="status">
      {useStale() ? 'No verdict while an entry is refused.' : children}
    </p>
  );
}

/** Panels side by side, which stack on a narrow screen. */
export function Columns({ children }: { children: ComponentChildren }): VNode {
  return <div class="columns">{children}</div>;
}

/** A row of `Stat`s. */
export function Stats({ children }: { children: ComponentChildren }): VNode {
  return <dl class="stats">{children}</dl>;
}

/** A headline number. */
export function Stat({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div data-stat={label}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** Good or bad news, marked by a sign as well as by colour. A stale figure withholds it. */
export function Verdict({ good, children }: { good: boolean; children: ComponentChildren }): VNode {
  if (useStale()) return <span class="withheld">No verdict.</span>;
  return <span class={good ? 'verdict good' : 'verdict bad'}>{children}</span>;
}

/** 2 to a power, to one decimal place. */
export function Power({ of }: { of: number }): VNode {
  if (of === -Infinity) return <>0</>;
  return (
    <span class="power">
      2<sup>{String(Number(of.toFixed(1))).replace('-', '−')}</sup>
    </span>
  );
}

interface TableProps {
  label: string;
  head: ComponentChildren[];
  /** The first cell of each row is its heading. */
  rows: ComponentChildren[][];
}

export function Table({ label, head, rows }: TableProps): VNode {
  return (
    <div class="scrolls" role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {head.map((cell, i) => (
              <th key={i} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
