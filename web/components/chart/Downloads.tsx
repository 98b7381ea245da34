import type { RefObject, VNode } from 'preact';
import type { Cell } from '../../lib/csv.js';
import { downloadCsv, downloadSvg } from './download.js';

interface Props {
  title: string;
  /** The element whose first SVG is the picture. */
  within: RefObject<HTMLElement | null>;
  table?: () => Cell[][];
}

export function Downloads({ title, within, table }: Props): VNode {
  const saveSvg = (): void => {
    const svg = within.current?.querySelector('svg');
    if (svg) downloadSvg(title, svg);
  };
  return (
    <div class="downloads">
      Download
      <button aria-label={`Download SVG of ${title}`} onClick={saveSvg}>
        SVG
      </button>
      {table && (
        <button aria-label={`Download CSV of ${title}`} onClick={() => downloadCsv(title, table())}>
          CSV
        </button>
      )}
    </div>
  );
}
