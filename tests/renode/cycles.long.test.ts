import { readFileSync } from 'node:fs';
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
