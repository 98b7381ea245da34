import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { armTool } from '../../scripts/lib/images.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { temporaryFolder } from '../support/temporary.js';

export const fixture = (name: string) => fromRoot('tests/fixtures/emulator', name);

/** Compiles fixtures as their own author would, and returns the ELF file's path. */
export function compile(cpu: string, sources = ['victim.c'], flags = ['-nostdlib', '-lgcc']) {
  const elf = join(temporaryFolder(), `-my "board" $1 & <${cpu}>.elf`);
  const common = [`-mcpu=cortex-${cpu}`, '-O2', '-g', '-T', fixture('victim.ld'), '-o', elf];
  armTool('gcc', [...common, ...sources.map(fixture), ...flags]);
  return elf;
}

const lines = readFileSync(fixture('victim.c'), 'utf8').split('\n');

/** The `file:line` of a marked leak in victim.c. */
export function lineOf(mark: string) {
  const index = lines.findIndex(
    (line) => line.includes(`/* ${mark} */`) || line.includes(`(${mark},`),
  );
  return `${fixture('victim.c')}:${index + 1}`;
}

/** The distinct kinds and lines of some leaks. */
export const summary = (leaks) => [
  ...new Set(leaks.map(({ kind = 'power', source }) => `${kind} ${source}`)),
];
