/** Columns for a terminal: text to the left, and numbers, with their headings, to the right. */
export function textTable(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => cell.toLocaleString('en')));
  const columns = rows[0].map((_, column) => ({
    width: cells.reduce((most, row) => Math.max(most, row[column].length), 0),
    numeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  const pad = (cell: string, column: number): string =>
    cell[columns[column].numeric ? 'padStart' : 'padEnd'](columns[column].width);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
