/** Statements in the manual that follow from the code, checked against it. */
import { readFileSync } from 'node:fs';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import leakage from '../../renode/leakage.json';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';

const grep = (pattern: string, path: string) =>
  capture('git', ['grep', '-h', '-o', '-E', pattern, '--', path]).trim().split('\n');

test("MSS's stated level counts every chain of a signature as a target", async () => {
  const params = { hash: 'mjh-256', height: 4, winternitzBits: 2 } as const;
  const { publicKey } = await merkle.generateKey({ params, store: memoryStore() });
  const chains = (publicKey.signatureLength - 4 - 32 * params.height) / 16;
  const level = Math.round(128 - Math.log2(chains));
  expect(grep('[0-9]+ − `height`\\.', ':(glob)docs/*.md')).toEqual([`${level} − \`height\`.`]);
  expect(grep('[0-9]+ - `height`', 'src')).toEqual([`${level} - \`height\``]);
});

test('the headers say what the assembly asks of the firmware around it', () => {
  const header = (name: string) => readFileSync(fromRoot('wasm/include/cofferdam', name), 'utf8');
  expect(grep('\\br9\\b', 'wasm/*.S')).toContain('r9');
  expect(header('core.h')).toMatch(/assembly borrows r9/);
  expect(header('mac611.h')).toMatch(/M4 back end reads the message with unaligned loads/);
});

test("the README's noise figures are those of the strongest recorded attacks", () => {
  const worst = (device: string, calls: RegExp, traces = 1) => {
    const runs = leakage.runs.filter(
      (run) => run.device === device && calls.test(run.operation) && run.traces === traces,
    );
    return Math.max(...runs.map(({ greatestNoise }) => greatestNoise ?? -1));
  };
  const use = /tag|decapsulate/;
  const loads = (device: string) => [worst(device, /load/), 48, worst(device, /load/, 48)];
  const [, figures] = /On a Cortex-M4,\s+one trace(.*?)larger/s.exec(
    readFileSync(fromRoot('README.md'), 'utf8'),
  );
  expect(figures.match(/\b\d+(\.\d+)?/g).map(Number)).toEqual([
    ...[worst('shipped', use), worst('refresh', use), ...loads('shipped')],
    ...[worst('m0plus', use), ...loads('m0plus')],
  ]);
});
