/** The three commands, from the tarball in an empty project, on firmware that knows nothing of ours. */
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { capture } from '../../scripts/lib/run.js';
import { fromNpm, fromPypi } from '../../scripts/toolchain/registries.js';
import { python } from '../../scripts/toolchain/tools.js';
import { pack, projectWith } from '../package/install.js';
import { temporaryFolder } from '../support/temporary.js';
import { compile, fixture, lineOf, summary } from './victim.js';

// This name must not reach Renode's monitor, as the package's folder or as the temporary one.
const cwd = join(temporaryFolder(), `project "$x"; #'`);
const scratch = temporaryFolder();
cpSync(projectWith(pack()), cwd, { recursive: true, verbatimSymlinks: true });
const flags = ['-DLONG_CALLS', '-nostdlib', '-lgcc'];
const elves = {
  m4: compile('m4', ['victim.c'], flags),
  m0plus: compile('m0plus', ['victim.c'], flags),
};

function cofferdam(command: string, cpu: string, name: string, ...rest: string[]) {
  const args = [command, elves[cpu], '--cpu', cpu, '--function', name, ...rest];
  const env = { ...process.env, TMPDIR: command === 'cycles' ? cwd : scratch };
  return spawnSync(join(cwd, 'node_modules/.bin/cofferdam'), args, { cwd, env, encoding: 'utf8' });
}

function check(...args: Parameters<typeof cofferdam>) {
  const { stdout, stderr, status } = cofferdam(...args, '--json');
  expect(stdout, stderr).not.toBe('');
  const { leaks } = JSON.parse(stdout);
  expect(status).toBe(leaks.length > 0 ? 1 : 0);
  return leaks;
}

describe('constant-time', () => {
  test.each([
    ['compare', 'compare_all', 'key', 'branch'],
    ['look_up', 'scan_table', 'key', 'address'],
    ['divide', 'multiply', 'word', 'operand'],
  ])('finds %s at its line, and passes %s', (leaky, repaired, secret, kind) => {
    const leaks = check('constant-time', 'm4', leaky, '--secret', secret);
    expect(summary(leaks)).toEqual([`${kind} ${lineOf(leaky)}`]);
    expect(check('constant-time', 'm4', repaired, '--secret', secret)).toEqual([]);
  });

  test("on the M0+, a division leaks inside the compiler's library, and its caller is named", () => {
    const { stdout, status } = cofferdam('constant-time', 'm0plus', 'divide', '--secret', 'word');
    expect(status).toBe(1);
    expect(stdout).toMatch(/a branch.*\n {2}at \w+ in \w*u\w*div/);
    expect(stdout).toContain(`in divide ${lineOf('divide')}`);
  });

  test('a leak after millions of instructions is named too', () => {
    const leaks = check('constant-time', 'm4', 'late_leak', '--secret', 'key', '--runs', '3');
    expect(leaks).toMatchObject([
      { source: lineOf('look_up'), callers: [{ function: 'late_leak' }] },
    ]);
  });
});

describe('leakage', () => {
  const masked = ['--secret', 'shares', '--shares', '2', '--model', 'distance'];

  test('finds an unmasked load, and tells the two masked forms apart', () => {
    const found = (cpu, name, options) => summary(check('leakage', cpu, name, ...options));
    expect(found('m4', 'unmasked', ['--secret', 'word'])).toEqual([`power ${lineOf('unmasked')}`]);
    expect(found('m0plus', 'same_register', masked)).toEqual([`power ${lineOf('same_register')}`]);
    expect(found('m0plus', 'two_registers', masked)).toEqual([]);
  });

  test('a plaintext does not pass for a mask', () => {
    const found = (flag) =>
      summary(check('leakage', 'm4', 'join_shares', ...masked.slice(0, 4), flag, 'mask'));
    expect([found('--known'), found('--random')]).toEqual([[`power ${lineOf('join_shares')}`], []]);
  });

  test("scared recovers a table AES's key from the files", () => {
    const options = ['--secret', 'key', '--random', 'text', '--noise', '1', '--out', 'aes'];
    const { stdout, stderr, status } = cofferdam('leakage', 'm4', 'first_round', ...options);
    expect(stderr).toMatch(/This is a simulation.*100%/s);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/victim\.c:\d+ +first_round/)]);
    const env = { ...process.env, PYTHONPATH: fromPypi('scared', '1.2.13', ['setuptools<81']) };
    const key = capture(python(), [fixture('recover_key.py'), join(cwd, 'aes')], { env });
    expect(key).toBe('2b7e151628aed2a6abf7158809cf4f3c\n');
  });

  test('a trace past the limit is refused, and leaves no files', () => {
    const { stderr, status } = cofferdam(
      'leakage',
      'm4',
      'lengthy',
      '--secret',
      'word',
      '--out',
      'long',
    );
    expect([status, stderr]).toEqual([2, expect.stringMatching(/more than 4,000,000 samples/)]);
    expect(readdirSync(join(cwd, 'long'))).toEqual([]);
  });
});

/** By the schema that speedscope's own package carries. */
function schemaErrors(profile: object) {
  const require = createRequire(fromNpm('speedscope', '1.25.0', ['jsonschema@1.5.0']));
  const schema = require('speedscope/dist/release/file-format-schema.json');
  return require('jsonschema').validate(profile, schema).errors;
}

test('cycles writes a listing and a profile, and fails on a regression', () => {
  const first = cofferdam(
    'cycles',
    'm0plus',
    'divide',
    '--calls',
    '1',
    '--json',
    '--profile',
    'p.json',
  );
  const baseline = JSON.parse(first.stdout);
  const profile = JSON.parse(readFileSync(join(cwd, 'p.json'), 'utf8'));
  const { shared, profiles } = profile;
  expect(schemaErrors(profile)).toEqual([]);
  expect(schemaErrors({ ...profile, profiles: [{ ...profiles[0], unit: 'cycles' }] })).not.toEqual(
    [],
  );
  expect(shared.frames[0]).toEqual({ name: 'divide' });
  expect(profiles[0].weights.reduce((a, b) => a + b)).toBe(baseline.calls[0].cycles);

  baseline.calls[0].cycles -= 10;
  writeFileSync(join(cwd, 'old.json'), JSON.stringify(baseline));
  const again = (...rest) =>
    cofferdam('cycles', 'm0plus', 'divide', '--calls', '1', '--baseline', 'old.json', ...rest);
  expect(again('--tolerance', '1%').status).toBe(1);
  const { stdout, status } = again('--tolerance', '10cycles', '--annotate');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/0x\w+ +1 +3 +bl /)]);
});

test('no temporary file is left', () => {
  expect(readdirSync(scratch)).toEqual([]);
});
