import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { armTool } from '../../scripts/lib/images.js';
import { capture } from '../../scripts/lib/run.js';
import { make } from '../../scripts/toolchain/tools.js';
import { temporaryFolder } from '../support/temporary.js';
import { npmRun } from './command.js';

export function exportC(args: string) {
  const from = temporaryFolder();
  const { stderr, status } = npmRun('export-c', ['my crypto', ...args.split(' ')], { from });
  expect(status, stderr).toBe(0);
  return join(from, 'my crypto');
}

/** Runs the command in the folder's own README. */
export function makeAsTold(folder: string) {
  const line = /^ {4}make(.*)$/m.exec(readFileSync(join(folder, 'README.md'), 'utf8'))[1];
  const args = (line.match(/\w+=("[^"]*"|\S+)/g) ?? []).map((arg) => arg.replaceAll('"', ''));
  capture(make(), args, { cwd: folder });
}

/** Links every object of an ARM library, so that a missing source shows as an undefined symbol. */
export function linkWhole(folder: string, cpu: string) {
  const library = ['-Wl,--whole-archive', join(folder, 'libcofferdam.a'), '-Wl,--no-whole-archive'];
  const options = [`-mcpu=cortex-${cpu}`, '-nostartfiles', '-Wl,--entry=0', '-specs=nano.specs'];
  armTool('gcc', [...options, ...library, '-o', join(folder, 'whole.elf')]);
  return armTool('nm', [join(folder, 'whole.elf')]);
}
