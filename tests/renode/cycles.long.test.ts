import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { armTool } from '../../scripts/lib/images.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { temporaryFolder } from '../support/temporary.js';
import { npmRun } from './command.js';

test("the manual's commands build and price the example harness", () => {
  const from = temporaryFolder();
  const page = readFileSync(fromRoot('docs/measure-firmware.md'), 'utf8');
  const [, compile, price] = /^arm-none-eabi-gcc (.*) -o example.elf\nnpm run cycles -- (.*)/m.exec(
    page,
  );
  armTool('gcc', [...compile.split(' '), '-o', join(from, 'example.elf')]);
  const { stdout, stderr, status } = npmRun('cycles', price.split(' '), { from });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /^1 +checksum +1 .*\n +crc_byte +16 .*\n2 +checksum +1 .*\n +crc_byte +256 /m,
  );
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
