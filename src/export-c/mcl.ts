import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CofferdamError } from '../runtime/errors.js';
import { cFolder } from './cmake-lists.js';

/** Calls `use` with the folder of mcl's sources: the user's, or those in its author's crate. */
export function withMcl<Result>(use: (folder: string) => Result): Result {
  const named = process.env.COFFERDAM_MCL;
  if (named !== undefined) {
    if (existsSync(join(named, 'include/mcl'))) return use(resolve(named));
    throw new CofferdamError(
      'INVALID_ARGUMENT',
      `COFFERDAM_MCL names ${named}, which has no include/mcl. It must hold mcl 3.08's sources.`,
    );
  }
  const crates = mkdtempSync(join(tmpdir(), 'cofferdam-mcl-'));
  try {
    fetchCrate(crates);
    return use(join(crates, 'mcl_rust/mcl'));
  } finally {
    rmSync(crates, { recursive: true, force: true });
  }
}

function fetchCrate(folder: string): void {
  const manifest = join(cFolder, 'pairing/mcl/crate/Cargo.toml');
  const args = ['vendor', '--locked', '--manifest-path', manifest, folder];
  const { status, error, stderr } = spawnSync('cargo', args, { encoding: 'utf8' });
  if (status === 0) return;
  const cause = error ? 'cargo is not on PATH' : `cargo could not fetch them (${stderr.trim()})`;
  throw new Error(
    `The pairing schemes need the sources of the library mcl 3.08, and ${cause}. ` +
      'Install cargo, or set COFFERDAM_MCL to a folder that holds them. Nothing was written.',
  );
}
