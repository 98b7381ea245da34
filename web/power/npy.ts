/** Version 1.0 of NumPy's format: a Python dictionary, padded to 128 bytes, and then the rows. */
export function toNpy(rows: Float32Array[] | Uint8Array[]): Blob {
  const type = rows[0] instanceof Float32Array ? '<f4' : '|u1';
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${rows.length}, ${rows[0].length})}`;
  const header = `\x93NUMPY\x01\x00\x76\x00${fields.padEnd(117)}\n`;
  const bytes = Uint8Array.from(header, (character) => character.charCodeAt(0));
  return new Blob([bytes, ...rows.map((row) => row.slice())]);
}
