export type Cell = string | number;

export function toCsv(rows: Cell[][]): string {
  return rows.map((row) => `${row.map(toField).join(',')}\r\n`).join('');
}

/**
 * Spreadsheets run text that starts like a formula, unless an apostrophe comes first. One that
 * expects semicolons or tabs between cells, as in much of Europe, does not see our quotes. For it,
 * a cell also starts after each of those, and after a line break.
 */
const FORMULA_START = /(^|[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠])/g;

function toField(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = cell.replace(FORMULA_START, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}
