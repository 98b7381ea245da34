import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { experiments, measure } from '../../renode/measure/measure.js';
import { mergeResults, readResults, resultsPath } from '../../renode/measure/results.js';
import { papers } from '../../scripts/lib/figures.js';
import { builder } from '../../scripts/lib/images.js';
import { temporaryFolder } from '../support/temporary.js';
import { npmRun } from './command.js';
import { expectCommitted } from './fresh.js';

const results = readResults();
const row = (wanted) =>
  results.rows.find((each) => Object.keys(wanted).every((key) => each[key] === wanted[key]));

test('a fresh run of the quick rows gives the committed figures', async () => {
  expectCommitted(
    await measure(
      experiments.filter(({ slow }) => !slow),
      builder,
    ),
  );
});

test('every experiment has rows, and every row an experiment', () => {
  const names = (list) =>
    new Set(list.map(({ cpu, scheme, variant }) => `${cpu} ${scheme} ${variant}`));
  expect(names(results.rows)).toEqual(names(experiments));
});

test("a tag that is not the wasm module's fails the measurement", async () => {
  const trial = await experiments[0].prepare();
  const run = { output: Buffer.alloc(100), calls: [], ending: 'idle' as const };
  expect(() => trial.conclude(run)).toThrow(/The tag of 16 bytes differs: the firmware gave 0{16}/);
});

describe('targets', () => {
  const fast = { scheme: 'mac611', variant: 'fast' };
  const small = { scheme: 'mac611', variant: 'small' };
  const hss = { variant: 'HSS-SHA2_256_H10_W4', operation: 'verify' };
  const encoding = { variant: 'bn254n/encoding' };
  test.each([
    ['cycles', { cpu: 'm4', ...fast, bytes: 7168 }, 14_500],
    ['cycles', { cpu: 'm4', ...fast, bytes: 56 }, 820],
    ['cycles', { cpu: 'm0plus', ...fast, bytes: 7168 }, 95_000],
    ['cycles', { cpu: 'm0plus', ...fast, bytes: 56 }, 3600],
    ['cycles', { cpu: 'm4', ...small, bytes: 56 }, 1061],
    ['cycles', { cpu: 'm4', scheme: 'lightmac', bytes: 7168 }, 950_000],
    ['cycles', { cpu: 'm4', scheme: 'elimac', variant: 'default', bytes: 7168 }, 780_000],
    ['cycles', { cpu: 'm0plus', scheme: 'lightmac', bytes: 7168 }, 1_965_000],
    ['cycles', { cpu: 'm0plus', scheme: 'elimac', variant: 'default', bytes: 7168 }, 1_587_000],
    ['flash', { cpu: 'm4', ...small }, 1190],
    ['flash', { cpu: 'm0plus', ...small }, 1178],
    ['cycles', { cpu: 'm4', ...encoding, operation: 'tag' }, 25e6],
    ['cycles', { cpu: 'm4', ...encoding, operation: 'decapsulate' }, 30e6],
    ['cycles', { cpu: 'm4', variant: 'XMSS-SHA2_10_256', operation: 'verify' }, 6e6],
    ['cycles', { cpu: 'm4', ...hss }, 1.5e6],
    ['stack', { cpu: 'm4', ...hss }, 1000],
  ])('%s of %j: at most %i', (field, wanted, limit) => {
    expect(row(wanted)[field]).toBeLessThanOrEqual(limit);
  });

  test("each of our builds in the MAC611 paper's Table 2 takes fewer cycles than it gives", () => {
    const shared = papers.filter(({ scheme }) => scheme === 'mac611' || scheme === 'chaskey');
    expect(shared).toHaveLength(21);
    for (const { cpu, scheme, variant, bytes, cycles } of shared) {
      expect(row({ cpu, scheme, variant, bytes }).cycles).toBeLessThan(cycles);
    }
  });

  test('everything that the library runs on small chips fits 32 KiB of RAM', () => {
    const ours = results.rows.filter(({ scheme }) => !['gf128', 'pairing-steps'].includes(scheme));
    expect(Math.max(...ours.map(({ ram, stack }) => ram + stack))).toBeLessThan(32_768);
  });

  test.each(['m4', 'm0plus'])(
    "the small LMS verifier fits 3 KiB on the %s, with the C library's share",
    (cpu) => {
      const { flash, libraryFlash } = row({ cpu, variant: 'HSS-SHA2_256_H10_W4/small' });
      expect(flash + libraryFlash).toBeLessThanOrEqual(3072);
    },
  );
});

describe('a partial run', () => {
  const only = (list) => list.filter(({ cpu, scheme }) => cpu === 'm4' && scheme === 'kem');
  const partial = { ...results, rows: only(results.rows), parts: only(results.parts) };

  test('keeps the other rows, in their order', () => {
    expect(mergeResults(results, partial)).toEqual(results);
  });

  test("is not mixed with another compiler's", () => {
    expect(() => mergeResults(results, { ...partial, compiler: 'gcc 99' })).toThrow(/gcc 99/);
  });
});

describe('a failed command leaves the results as they were', () => {
  const folder = temporaryFolder();
  const output = join(folder, 'results.json');
  const chaskey = ['--cpu', 'm4', '--scheme', 'chaskey'];
  test.each([
    [['--scheme', 'rsa'], {}, /--scheme must be one of mac611, .*; got "rsa"/],
    [chaskey, { COFFERDAM_ARM_NONE_EABI_GCC: join(folder, 'gcc') }, /gcc, which does not exist/],
    [chaskey, { COFFERDAM_RENODE: folder }, /Renode is missing/],
  ])('%j with %j', (args, env, message) => {
    copyFileSync(resultsPath, output);
    const { stderr, status } = npmRun('firmware', [...args, '--output', output], { env });
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
    expect(readFileSync(output).equals(readFileSync(resultsPath))).toBe(true);
  });

  test('a file of something else is not taken for results', () => {
    writeFileSync(output, '{ "name": "mine" }');
    expect(() => readResults(output)).toThrow(/holds no results/);
  });
});
