import { join } from 'node:path';
import { fromRoot } from '../../lib/paths.js';
import { capture } from '../../lib/run.js';
import { gcc, make } from '../../toolchain/tools.js';

/**
 * Builds a program as a server's author would, on an export for x86-64 in the empty `folder`. PMAC
 * comes with it. `inputs` are its sources and libraries; the result is the program's path.
 */
export function buildOnAesNi(folder: string, inputs: string[]): string {
  const choice = ['--scheme', 'elimac,lightmac', '--cpu', 'x86-64'];
  capture(process.execPath, [fromRoot('dist/cli/main.js'), 'export-c', folder, ...choice]);
  capture(make(), [`CC=${gcc()}`], { cwd: folder });
  const here = fromRoot('scripts/bench/aes-ni');
  const strict = ['-std=c11', '-O2', '-Wall', '-Wextra', '-Werror', '-Iinclude', `-I${here}`];
  const pmac = ['-Isrc', '-maes', '-mssse3', '-c', join(here, 'pmac.c')];
  capture(gcc(), [...strict, ...pmac], { cwd: folder });
  capture(gcc(), [...strict, ...inputs, 'pmac.o', 'libcofferdam.a', '-o', 'program'], {
    cwd: folder,
  });
  return join(folder, 'program');
}
