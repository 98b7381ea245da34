import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parseCount, parseCpu } from '../../src/cli/options.js';
import { armTool } from '../../scripts/lib/images.js';
import { runImages } from 'cofferdam/emulator';
import { fromRoot } from '../../scripts/lib/paths.js';
import { temporaryFolder } from '../support/temporary.js';
import { npmRun } from './command.js';

const folder = temporaryFolder();
const name = 'my "board" $1.elf';
const path = (file: string) => join(folder, file);

beforeAll(() => {
  const [source, script] = ['c', 'ld'].map((end) => fromRoot(`tests/fixtures/renode/stm32.${end}`));
  const flags = ['-mcpu=cortex-m4', '-mfloat-abi=hard', '-O2', '-nostdlib', source, '-o'];
  armTool('gcc', ['-T', script, ...flags, path(name)]);
  armTool('gcc', ['-T', script, '-s', ...flags, path('stripped.elf')]);
  armTool('gcc', ['-c', ...flags, path('object.o')]);
  armTool('gcc', ['-eReset_Handler', ...flags, path('no-vectors.elf')]);
  armTool('gcc', ['-eReset_Handler', '-Ttext=0x60000000', ...flags, path('elsewhere.elf')]);
  const bytes = readFileSync(path(name));
  writeFileSync(path('cut.elf'), bytes.subarray(0, 1000));
  writeFileSync(path('x86.elf'), Buffer.from(bytes).fill(62, 18, 19));
  writeFileSync(path('image.hex'), ':00000001FF\n');
});

test('prices an image built elsewhere, with its interrupts left out', () => {
  const watch = ['--function', 'filter', '--function', 'count_tick'];
  const args = [name, '--cpu', 'Cortex-M4', ...watch, '--calls', '90', '--json'];
  const { stdout, stderr, status } = npmRun('cycles', args, { from: folder });
  expect(stderr).toMatch(/still running, and was stopped by --calls/);
  expect(status).toBe(0);
  const { calls } = JSON.parse(stdout);
  const [quiet, ...interrupted] = calls.filter((call) => call.name === 'filter');
  expect(quiet.callees).toMatchObject([{ name: 'scale', calls: 2000, stack: 0 }]);
  expect(quiet.cycles).toBeGreaterThan(quiet.instructions);
  expect(interrupted.length).toBeGreaterThan(1);
  // The two call sites differ in alignment, which can cost the return a cycle.
  expect(Math.abs(interrupted[0].cycles - quiet.cycles)).toBeLessThanOrEqual(1);
  for (const call of interrupted) expect(call).toEqual({ ...quiet, cycles: interrupted[0].cycles });
  expect(calls.filter((call) => call.name === 'count_tick').length).toBeGreaterThan(10);
});

test.each([
  ['missing.elf', 'filter', /There is no file .*missing\.elf/],
  ['image.hex', 'filter', /is not an ELF file/],
  ['x86.elf', 'filter', /not for little-endian 32-bit ARM/],
  ['object.o', 'filter', /not a linked executable/],
  ['cut.elf', 'filter', /is cut short/],
  ['stripped.elf', 'filter', /has no symbols/],
  ['no-vectors.elf', 'filter', /does not begin with a Cortex-M vector table/],
  ['elsewhere.elf', 'filter', /at 0x60000000, where the platform has no memory/],
  [name, 'Filt', /no function named Filt\. Did you mean filter\?/],
  [name, 'encrypt', /no function named encrypt\. If the compiler inlined it/],
])('refuses %s, function %s, before Renode starts', async (file, watched, message) => {
  const job = { cpu: 'm4' as const, elf: path(file), watch: [watched] };
  await expect(runImages([job])).rejects.toThrow(message);
});

test('reads what people type', () => {
  expect(['m0plus', 'M0+', 'cortex-m0plus', 'Cortex-M0+\n'].map(parseCpu)).toEqual(
    Array(4).fill('m0plus'),
  );
  expect(() => parseCpu('m3')).toThrow('--cpu must be one of m4, m0plus; got "m3"');
  const counts = ['2500000', '2,500,000', '2_500_000', '2.5e6', '2.5M', ' 2500k\n'];
  expect(counts.map((count) => parseCount('--limit', count))).toEqual(Array(6).fill(2.5e6));
  expect(parseCount('--limit', '2^32')).toBe(2 ** 32);
  for (const count of ['', '0', '-1', '1,5', '1.5', 'many']) {
    expect(() => parseCount('--limit', count)).toThrow(/--limit must be a positive whole number/);
  }
});
