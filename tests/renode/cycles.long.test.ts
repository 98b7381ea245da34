import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { armTool } from '../../scripts/lib/images.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { workspace } from '../cli/shell.js';
import { examplesIn } from '../package/examples.js';
import { temporaryFolder } from '../support/temporary.js';
import { npmRun } from './command.js';

test("the manual's commands build the example, count its cycles and find its leaks", () => {
  const page = readFileSync(fromRoot('docs/measure-firmware.md'), 'utf8');
  const block = examplesIn(page, 'sh').find((code) => code.includes('example.elf'));
  const [compile, cycles, constantTime, leakage] = block.replaceAll('\\\n', '').trim().split('\n');
  const { path, run } = workspace();
  const words = (line: string) => line.split(/ +/);
  armTool('gcc', [...words(compile).slice(1, -1), path('example.elf')]);

  const { stdout, stderr, status } = npmRun('cycles', words(cycles).slice(3), { from: path('.') });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /^1 +checksum +1 .*\n +crc_byte +16 .*\n2 +checksum +1 .*\n +crc_byte +256 /m,
  );
  for (const [command, finding] of [
    [constantTime, /harness\.c:\d+: a branch/],
    [leakage, /harness\.c:\d+ +crc_byte/],
  ] as const) {
    const ended = run(command.replace('npx ', ''));
    expect([ended.status, ended.stdout]).toEqual([1, expect.stringMatching(finding)]);
  }
});

test('our start-up code enables the FPU', () => {
  const from = temporaryFolder();
  const [source, elf] = ['float.c', 'float.elf'].map((name) => join(from, name));
  writeFileSync(source, 'volatile float x = 3; int main(void) { return x * x != 9; }');
  const link = ['-nostartfiles', '-Trenode/runtime/image.ld', '-Wl,--defsym=ram_bytes=32K'];
  const sources = ['renode/runtime/startup.c', source];
  armTool('gcc', ['-mcpu=cortex-m4', '-mfloat-abi=hard', ...link, ...sources, '-o', elf]);
  const { stdout, stderr } = npmRun('cycles', [elf, '--cpu=m4', '--function=main', '--annotate']);
  expect([stderr, stdout]).toEqual(['', expect.stringContaining('vmul')]);
});
