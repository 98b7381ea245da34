import { toCsv, type Cell } from '../../lib/csv.js';
import { slug } from '../../lib/format.js';
import type { Axis, ChartProps } from './types.js';

export function save(title: string, extension: string, blob: Blob): void {
  const link = document.createElement('a');
  link.download = `${slug(title)}.${extension}`;
  link.href = URL.createObjectURL(blob);
  link.click();
  URL.revokeObjectURL(link.href);
}

/** One row for each point. */
export function tableOf({ x, y, series }: ChartProps): Cell[][] {
  const heading = (axis: Axis): string =>
    axis.scale === 'log2' ? `log2 of ${axis.label}` : axis.label;
  const rows = series.flatMap(({ name, points }) =>
    points.map(([at, value]): Cell[] => [name, x.categories?.[at] ?? at, value]),
  );
  return [['Series', heading(x), heading(y)], ...rows];
}

/** The byte-order mark tells spreadsheets that the text is UTF-8. */
export function downloadCsv(title: string, table: Cell[][]): void {
  save(title, 'csv', new Blob(['\ufeff', toCsv(table)], { type: 'text/csv' }));
}

/** The drawing as it looks now, with the theme's colours written in so that it stands alone. */
export function downloadSvg(title: string, svg: SVGSVGElement): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = [svg, ...svg.querySelectorAll('*')];
  [copy, ...copy.querySelectorAll('*')].forEach((element, i) => {
    const style = getComputedStyle(originals[i]);
    for (const name of ['fill', 'stroke']) {
      if (element.getAttribute(name)?.startsWith('var('))
        element.setAttribute(name, style.getPropertyValue(name));
    }
  });
  const { fontFamily, backgroundColor } = getComputedStyle(svg);
  Object.assign(copy.style, { fontFamily, backgroundColor });
  save(
    title,
    'svg',
    new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' }),
  );
}
