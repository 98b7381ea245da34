/** The folder that `leakage` writes. Rows go to disk as they come, so memory does not grow. */
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../runtime/errors.js';
import { unusable } from '../errors.js';

export class TraceFiles {
  /** Files gather here, so that a run that fails leaves an earlier run's files as they were. */
  private readonly draft: string;
  private readonly open = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly rows: number,
  ) {
    try {
      mkdirSync(folder, { recursive: true });
      this.draft = mkdtempSync(join(folder, '.unfinished-'));
    } catch (cause) {
      throw unusable(`Cannot write to the folder ${folder}: ${messageOf(cause)}`, cause);
    }
    process.on('exit', this.close);
  }

  /** Adds a row to `<name>.npy`. A boolean makes it an array of one dimension. */
  append(name: string, row: Float32Array | Uint8Array | boolean): void {
    let file = this.open.get(name);
    if (file === undefined) {
      file = openSync(join(this.draft, `${name}.npy`), 'w');
      this.open.set(name, file);
      writeFileSync(file, npyHeader(this.rows, row));
    }
    writeFileSync(file, typeof row === 'boolean' ? Uint8Array.of(Number(row)) : row);
  }

  publish(plot: string): void {
    writeFileSync(join(this.draft, 't.svg'), plot);
    for (const name of readdirSync(this.draft))
      renameSync(join(this.draft, name), join(this.folder, name));
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    for (const file of this.open.values()) closeSync(file);
    rmSync(this.draft, { recursive: true, force: true });
  };
}

/** A file name for each variable that stays inside the folder, and is no other file's. */
export function fileNames(symbols: string[]): string[] {
  const taken = new Set(['traces', 'fixed']);
  return symbols.map((symbol) => {
    let name = symbol.replace(/[^\p{L}\d_.$-]/gu, '_').slice(0, 200);
    while (taken.has(name.toLowerCase())) name += '_';
    taken.add(name.toLowerCase());
    return name;
  });
}

/** Version 1.0 of NumPy's format: a Python dictionary, padded so that the data is aligned. */
function npyHeader(rows: number, row: Float32Array | Uint8Array | boolean): Uint8Array {
  const type = typeof row === 'boolean' ? '|b1' : row instanceof Float32Array ? '<f4' : '|u1';
  const shape = `(${rows}, ${typeof row === 'boolean' ? '' : row.length})`;
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': ${shape}}`.padEnd(117);
  return Buffer.from(`\x93NUMPY\x01\x00\x76\x00${fields}\n`, 'latin1');
}
