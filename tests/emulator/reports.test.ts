/** What needs no emulator: the statistics, the files, and the command lines. */
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { compare, parseTolerance } from '../../src/cli/firmware/baseline.js';
import { toSetup } from '../../src/cli/firmware/setup.js';
import { findOnPath } from '../../src/emulator/cache.js';
import { fileNames } from '../../src/emulator/leakage/files.js';
import { plot } from '../../src/emulator/leakage/plot.js';
import { thresholdFor, TTest } from '../../src/emulator/leakage/t-test.js';
import { effectsOf } from '../../src/emulator/model/effects.js';
import { withinStrides } from '../../src/emulator/model/strides.js';
import { decode } from '../../src/emulator/model/instruction.js';
import { temporaryFolder } from '../support/temporary.js';
import { compile } from './victim.js';

test("Welch's t, worked on paper", () => {
  const statistics = new TTest(1);
  for (const value of [1, 2, 3, 6]) statistics.add(Float32Array.of(value), true);
  for (const value of [4, 8, 12]) statistics.add(Float32Array.of(value), false);
  expect(statistics.statistics()[0]).toBeCloseTo((3 - 8) / Math.sqrt(14 / 3 / 4 + 16 / 3), 10);
});

// SciPy's t.isf(1e-5 / samples / 2, traces - 1).
test.each([
  [10, 50, 5.589],
  [3000, 500, 6.023],
  [4000000, 500, 7.183],
  [3000, 50000, 5.915],
  [1000, 10, 19.782],
])(
  'the threshold for %i samples and %i traces a class is just above %f',
  (samples, traces, exact) => {
    expect(thresholdFor(samples, traces)).toBeGreaterThanOrEqual(exact);
    expect(thresholdFor(samples, traces)).toBeLessThan(1.04 * exact);
  },
);

test.each([
  ['ldrd', 'r4, r5, [r0, #-8]!', { access: { base: 0, offset: -8, bytes: 8 }, written: [4, 5, 0] }],
  ['ldrb.w', 'r1, [ip], #1', { access: { base: 12, offset: 0, bytes: 1 }, written: [1, 12] }],
  ['strh.w', 'r1, [r2, r3, lsl #1]', { access: { index: 3, shift: 1, bytes: 2 }, stored: [1] }],
  ['push', '{lr}', { access: { base: 13, offset: -4, bytes: 4 }, stored: [14], written: [13] }],
  ['stmdb', 'r0, {r4, sl}', { access: { offset: -8, bytes: 8 }, stored: [4, 10], written: [] }],
  ['pop', '{r4, pc}', { access: { offset: 0, bytes: 8 }, written: [4, 13] }],
  ['strex', 'r0, r1, [r2]', { access: { base: 2, bytes: 4 }, stored: [1], written: [0] }],
  ['vpush', '{d8-d9}', { access: { offset: -16 }, stored: [32, 33, 34, 35] }],
  ['vldr', 's3, [r1, #4]', { access: { base: 1, offset: 4, bytes: 4 }, written: [19] }],
  ['vmov', 'r0, r1, d1', { written: [0, 1] }],
  ['vmov', 'd1, r0, r1', { written: [18, 19] }],
  ['umaal', 'r3, r2, r0, r1', { written: [3, 2] }],
  ['smlsld', 'r3, r2, r0, r1', { written: [3, 2] }],
  ['sdiv', 'r0, r1, fp', { written: [0], timed: [1, 11] }],
])('the effects of %s %s', (name, operands, expected) => {
  expect(effectsOf([decode(0, 4, name, operands)]).get(0)).toMatchObject(expected);
});

const assemble = (code: string) =>
  code.split('; ').map((line, i) => {
    const [name, ...operands] = line.split(' ');
    return decode(2 * i, 2, name, operands.join(' '));
  });

test.each([
  'ldmia r0!, {r1, r2}; mov r3, r0; subs r3, #4; str r1, [r3] | ldr r0, [r1]',
  'ldr r0, [r1]; mov r2, r0 | ldr r0, [r2]; movs r0, #4; ldr r0, [r2, r0]',
  'eors r0, r1 | udiv r2, r3, r0; adds r2, r1 | cmp r2, #0; bne 8 | nop',
  'ite eq | moveq r0, r1 | movne r0, r2; nop | ldr r1, [r0]',
  'svc 0; nop | ldr r0, [r0]; mov r1, pc | ldr r0, [r1]',
])('the strides of %s end at the bars', (code) => {
  const program = assemble(code.replaceAll(' | ', '; '));
  const within = withinStrides(program, effectsOf(program));
  const marks = program.slice(1).map(({ address }) => (within.has(address) ? ';' : '|'));
  expect(marks).toEqual(code.match(/[;|]/g));
});

test.each([
  ['cmp r0, r1; ldr r2, [r3]; bne 8', { registers: [0, 1], decides: 4 }],
  ['cmp r4, #7; bcs 8; beq 8', { registers: [4], constant: 7, decides: 2 }],
  ['subs r0, r2, r3; it ne', { registers: [2, 3], decides: 2 }],
  ['eors r0, r1; beq 8', { registers: [0, 1], decides: 2 }],
  ['cbz r5, 8 <r1>', { registers: [5], decides: 0 }],
  ['cmp r0, r1; bcc 8', { registers: [0, 1], decides: 2 }],
  ['cmp r0, r1, lsr #8; bne 8', { registers: [0, 1], amount: 8, decides: 2 }],
])('in %s, a branch acts on the first instruction', (code, expected) => {
  expect(effectsOf(assemble(code)).get(0).test).toMatchObject(expected);
});

test.each(['cmp r0, r1; sbcs r0, r0; bne 8', 'cmp r0, r1; bl 8; bne 8', 'cmp r0, #0; blt 8'])(
  "in %s, no branch acts on the first instruction's whole result",
  (code) => {
    expect(effectsOf(assemble(code)).get(0).test).toBeUndefined();
  },
);

test('a symbol stays text in the plot and in a file name', () => {
  const svg = plot(Float64Array.of(1, -9), 5, 'f<script>&"\x01', '');
  expect(svg).toContain('f&#60;script&#62;&#38;&#34;\ufffd');
  expect(svg).not.toContain('<script');
  expect(fileNames(['../key', 'traces', 'a::b', 'a__b'])).toEqual([
    '.._key',
    'traces_',
    'a__b',
    'a__b_',
  ]);
});

test('a baseline holds each call to its tolerance', () => {
  const figures = (...all) => ({ cpu: 'm4', calls: all.map((cycles) => ({ name: 'f', cycles })) });
  const regressed = (cycles, tolerance) =>
    compare(figures(50, cycles), figures(60, 1000), parseTolerance(tolerance)).regressed;
  expect([regressed(1010, '1%'), regressed(1011, ' 1 %\n')]).toEqual([false, true]);
  expect([regressed(1020, '20cycles'), regressed(1001, '0')]).toEqual([false, true]);
  expect(() => parseTolerance('1')).toThrow(/needs a unit/);
  expect(() => compare(figures(1), figures(1, 2), parseTolerance('0'))).toThrow(/has 2 calls of f/);
});

test('reads stubs as people type them', () => {
  const stubs = (...stub) => toSetup('', { cpu: 'm4', stub }).stubs;
  expect(stubs('0X4002_3800 = 0xFF', '0x50060808=Random\n')).toEqual({
    0x40023800: 255,
    0x50060808: 'random',
  });
  expect(() => stubs('40023800=1')).toThrow(/with 0x before hexadecimal/);
  expect(() => stubs('0x10=1', '0x010=2')).toThrow(/twice/);
});

describe('on a machine that lacks the tools', () => {
  const elf = compile('m4');
  const price = ['cycles', elf, '--cpu', 'm4', '--function', 'compare'];
  const binutils = ['objdump', 'readelf', 'addr2line'].map((name) => `arm-none-eabi-${name}`);

  /** PATH holds only these real programs, and these scripts. */
  function cofferdam(args: string[], programs: string[], scripts = {}) {
    const [PATH, COFFERDAM_CACHE] = [temporaryFolder(), temporaryFolder()];
    for (const name of programs) symlinkSync(findOnPath(name), join(PATH, name));
    for (const [name, text] of Object.entries(scripts)) {
      writeFileSync(join(PATH, name), `#!/bin/sh\n${text}\n`);
      chmodSync(join(PATH, name), 0o755);
    }
    const options = { env: { PATH, COFFERDAM_CACHE }, encoding: 'utf8' } as const;
    const result = spawnSync(process.execPath, [fromRoot('dist/cli/main.js'), ...args], options);
    return { ...result, cache: COFFERDAM_CACHE };
  }

  test.each([
    [price, [], {}, /readelf is missing\. Install GNU binutils/],
    [price, binutils, {}, /Renode is missing\. Run `cofferdam setup`/],
    [price, binutils, { renode: 'echo broken' }, /renode stopped early.* It said: broken/],
    [['setup'], binutils, {}, /takes micromamba, mamba or conda/],
    [['setup'], binutils, { conda: 'exit 1' }, /conda could not install Renode/],
    [
      ['setup'],
      [],
      { renode: '', sudo: 'echo SUDO >&2', 'apt-get': 'echo APT >&2' },
      /^cofferdam: arm-none-eabi-objdump is missing.*\n$/,
    ],
  ])('%#: says what to install', (args, programs, scripts, message) => {
    const { stderr, status } = cofferdam(args, programs, scripts);
    expect(stderr).toMatch(message);
    expect(status).toBe(5);
  });

  test("setup keeps the user's own Renode", () => {
    const { stdout, status, cache } = cofferdam(['setup'], binutils, { renode: '' });
    expect([status, existsSync(join(cache, 'renode-1.16.1'))]).toEqual([0, false]);
    expect(stdout).toMatch(/^Renode: .*renode\nBinutils: .*objdump\n$/);
  });
});
