/** One file, so that one Renode serves nearly all of it. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { constantTime, cycles, leakage, readFirmware, recordTraces } from 'cofferdam/emulator';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../support/temporary.js';
import { compile, lineOf, summary } from './victim.js';

const elf = compile('m4');
const on = (name: string, secret: string, more = {}) => ({
  cpu: 'm4' as const,
  elf,
  function: name,
  secrets: [secret],
  ...more,
});

describe('constant time', () => {
  test.each([
    ['compare', 'key', 'branch'],
    ['wrong_guess', 'shares', 'branch'],
    ['look_up', 'key', 'address'],
    ['divide', 'word', 'operand'],
    ['load_pair', 'key:1', 'address'],
    ['store_pair', 'key:1', 'address'],
    ['load_list', 'key:1', 'address'],
    ['store_list', 'key:1', 'address'],
    ['if_then', 'key:1', 'branch'],
    ['hang_on_zero', 'word', 'branch'],
    ['rare_or', 'word', 'branch'],
    ['rare_bits', 'word', 'branch'],
    ['rare_shifted', 'word', 'branch'],
    ['rare_shift', 'word', 'branch'],
    ['rare_carry', 'word', 'branch'],
    ['rare_reduction', 'word', 'branch'],
    ['rare_borrow', 'word', 'branch'],
    ['empty_branch', 'word', 'branch'],
  ])('%s leaks %s by its %s, at its line', async (name, secret, kind) => {
    const { leaks } = await constantTime(on(name, secret, { runs: 8 }));
    expect(summary(leaks)).toEqual([`${kind} ${lineOf(name)}`]);
  });

  test.each([
    ['compare_all', 'key'],
    ['scan_table', 'key'],
    ['multiply', 'word'],
    ['read_twice', 'word'],
    ['public_if_then', 'key:1'],
    ['public_xor', 'word'],
    ['public_bit', 'word'],
    ['public_shifted_bit', 'word'],
    ['public_sign', 'word'],
  ])('%s passes', async (name, secret) => {
    const { runs, leaks } = await constantTime(on(name, secret));
    expect(runs).toBeGreaterThan(32);
    expect(leaks).toEqual([]);
  });

  test('the comparison carries on past a branch, and blames nothing public', async () => {
    const { leaks } = await constantTime(on('two_leaks', 'key'));
    expect(summary(leaks)).toEqual([
      `branch ${lineOf('uneven_loop')}`,
      `address ${lineOf('later_look_up')}`,
    ]);
  });

  test("a leak shows on a side that the firmware's own secret does not take", async () => {
    const { leaks } = await constantTime(on('behind_branch', 'key'));
    expect(summary(leaks)).toContain(`address ${lineOf('guarded_look_up')}`);
  });
});

describe('leakage', () => {
  const masked = { shares: 2, traces: 400 };

  test('an unmasked load leaks, even when its own value has the average weight', async () => {
    const { leaks, fixed } = await leakage(on('unmasked', 'word', { traces: 200 }));
    expect(summary(leaks)).toEqual([`power ${lineOf('unmasked')}`]);
    expect(fixed).toEqual(new Uint8Array(4));
  });

  test('so it does under noise, which hides the spread as well', async () => {
    const { leaks } = await leakage(on('unmasked', 'word', { traces: 200, noise: 6 }));
    expect(summary(leaks)).toEqual([`power ${lineOf('unmasked')}`]);
  });

  test.each([{ traces: 8 }, { traces: 100, noise: 100 }])(
    '%j is too weak to pass',
    async (weak) => {
      const check = leakage(on('unmasked', 'word', weak));
      await expect(check).rejects.toThrow(/could miss even an unmasked byte\. Record at least \d/);
    },
  );

  test.each([
    ['same_register', 'weight', false],
    ['same_register', 'distance', true],
    ['two_registers', 'distance', false],
    ['same_address', 'distance', true],
  ])('%s by %s: %s', async (name, model, leaks) => {
    const result = await leakage(on(name, 'shares', { ...masked, model }));
    expect(summary(result.leaks)).toEqual(leaks ? [`power ${lineOf(name)}`] : []);
  });

  test.each([
    ['add_constant', 'shares'],
    ['and_with_mask', 'even_shares'],
  ])("%s leaks, although the firmware's own %s hide that", async (name, secret) => {
    const { leaks } = await leakage(on(name, secret, { ...masked, random: ['mask'] }));
    expect(summary(leaks)).toEqual([`power ${lineOf(name)}`]);
  });

  test('a drawn variable that hides a secret gives a leak if it is known, and else a warning', async () => {
    const out = temporaryFolder();
    const known = { ...masked, known: ['mask'] };
    const { leaks, held } = await leakage(on('join_shares', 'shares', { ...known, out }));
    expect([summary(leaks), held]).toEqual([[`power ${lineOf('join_shares')}`], ['mask']]);
    // The files still suit an attack, which needs the variable to vary.
    const drawn = new Uint32Array(new Uint8Array(readFileSync(join(out, 'mask.npy'))).buffer, 128);
    expect(new Set(drawn).size).toBe(masked.traces);

    const hidden = await leakage(on('join_shares', 'shares', { ...masked, random: ['mask'] }));
    expect(hidden.leaks).toEqual([]);
    expect(hidden.warning).toContain(`${leaks[0].source}) to an attacker who knows mask.`);
    const sound = await leakage(on('add_to_one_share', 'shares', { ...known, random: ['text'] }));
    expect([sound.leaks, sound.warning]).toEqual([[], undefined]);
  });

  test('the files hold each trace with its class and its inputs', async () => {
    const out = temporaryFolder();
    const options = { random: ['text'], traces: 600, out };
    const { samples } = await leakage(on('first_round', 'key', options));
    expect(readdirSync(out)).toEqual(['fixed.npy', 'key.npy', 't.svg', 'text.npy', 'traces.npy']);
    const [traces, fixed, keys, texts] = ['traces', 'fixed', 'key', 'text'].map((name) =>
      new Uint8Array(readFileSync(join(out, `${name}.npy`))).slice(128),
    );
    const power = new Float32Array(traces.buffer);
    expect(power).toHaveLength(600 * samples);
    expect(fixed.filter(Boolean)).toHaveLength(300);
    const weight = (byte) => byte.toString(2).replaceAll('0', '').length;
    const explains = (sample) =>
      fixed.every((_, i) => power[i * samples + sample] === weight(keys[16 * i] ^ texts[16 * i]));
    expect([...Array(samples).keys()].some(explains)).toBe(true);
    const own = (i) =>
      Buffer.from(keys.subarray(16 * i, 16 * i + 4)).toString('hex') === '2b7e1516';
    expect([...fixed].map((_, i) => Number(own(i)))).toEqual([...fixed]);
  });
});

describe('recordTraces', () => {
  async function collect(options) {
    const traces = [];
    for await (const { trace, values, targets, end } of recordTraces({
      cpu: 'm4',
      elf,
      ...options,
    })) {
      traces[trace] ??= { values: [], targets: [] };
      traces[trace].values.push(...values);
      traces[trace].targets.push(...targets);
      traces[trace].end = end;
    }
    return traces;
  }
  const only = ({ mnemonic }) => mnemonic.startsWith('str');

  test("follows the firmware's own calls, as their state carries on", async () => {
    const [second, third] = await collect({
      function: 'first_round',
      calls: [1, 2],
      variables: ['text'],
      only,
      maxSamples: 4,
    });
    expect(third.end.before).toEqual(second.end.after);
    const stored = third.values.filter((_, i) => third.targets[i] === 255);
    expect(third.values).toHaveLength(4);
    expect(stored.slice(0, 2)).toEqual([...third.end.after.text.subarray(0, 2)]);
  });

  test('repeats a call from one state: AES maps 0x53 to 0xed', async () => {
    const runs = [0x53, 0, 0x53].map((byte) => ({ key: new Uint8Array(16).fill(byte) }));
    const traces = await collect({ function: 'first_round', runs, variables: ['key', 'text'] });
    expect(traces.map(({ end }) => end.after.text[15])).toEqual([0xed, 0x63, 0xed]);
    expect(traces[2]).toEqual(traces[0]);
  });

  test('a random stub gives each run new values', async () => {
    const traces = await collect({
      function: 'remask',
      runs: [{}, {}],
      stubs: { 0x50060808: 'random' },
    });
    expect(traces[0].values).not.toEqual(traces[1].values);
  });
});

test('the listing and the self cycles each add up to the call', async () => {
  const { calls } = await cycles({ cpu: 'm4', elf, functions: ['compare'], calls: 1 });
  const [{ listing, cycles: total, selfCycles }] = calls;
  expect(listing.reduce((sum, each) => sum + each.cycles, 0)).toBe(total);
  expect(selfCycles).toBe(total);
  expect(Math.max(...listing.map(({ instructions }) => instructions))).toBe(16);
  const places = readFirmware(elf).locate(listing.map(({ address }) => address));
  expect(places.map(({ source }) => source)).toContain(lineOf('compare'));
});

describe('real start-up code', () => {
  const board = compile(
    'm4',
    ['board.c'],
    ['-nostartfiles', '-specs=nano.specs', '-specs=rdimon.specs'],
  );
  const clock = { 0x40023800: 0x03ab0000 };

  test('a wait for a missing clock names the stub that answers it', async () => {
    const run = cycles({ cpu: 'm4', elf: board, functions: ['work'] });
    await expect(run).rejects.toThrow(/work was never called.* --stub 0x40023800=0xffffffff/);
  });

  test('with stubs it prints, and the calls before a missing UART are kept', async () => {
    let printed = '';
    const { calls, warning } = await cycles({
      ...{ cpu: 'm4', elf: board, functions: ['work', 'halve'] },
      stubs: { ...clock, 0x50060808: 'random' },
      onPrint: (text) => (printed += text),
    });
    expect(printed).toBe('byte ab, random moves\n');
    expect(warning).toMatch(/calls that had finished are reported.* polls 0x40004400/);
    expect(calls.map(({ name }) => name)).toEqual(['work', ...Array(5).fill('halve')]);
    expect(calls[0].tree).toMatchObject([{ name: 'untyped', tree: [{ name: 'halve', calls: 5 }] }]);
    const [{ cycles: total, selfCycles, tree }] = calls[0].tree;
    expect(selfCycles).toBe(total - tree[0].cycles);
  });

  test('exit() ends the run', async () => {
    const stubs = { ...clock, 0x40020010: 1, 0x40004400: 0x80 };
    const { calls, warning } = await cycles({
      cpu: 'm4',
      elf: board,
      functions: ['untyped'],
      stubs,
    });
    expect([calls.length, warning]).toEqual([1, undefined]);
  });
});

describe('bad input', () => {
  test.each([
    ['compare', 'kye', /no variable named kye\. Did you mean key\?/],
    ['copmare', 'key', /no function named copmare\. Did you mean compare\?/],
    ['compare', 'nonce', /no variable named nonce\. It must be global or static/],
    ['compare', 'ke', /Did you mean key\?/],
    ['compare', 'compare', /That is a function/],
    ['compare', 'key:17', /key has 16 bytes, not 17/],
    ['compare', 'data_start', /has no size\. Give one/],
    ['compare', 'fused', /fused is at \w+, in flash.* Drop its const/],
    ['never_called', 'word', /never_called was never called|without calling never_called/],
    ['never_returns', 'word', /never_returns never returns/],
    ['uses_copy', 'key', /uses_copy never reads key.* name the copy/],
    ['overwrites', 'word', /overwrites never reads word/],
    ['wild_pointer', 'word', /access to 0x30000000.* The secret was random bytes/],
  ])('%s with the secret %s', async (name, secret, message) => {
    const check = constantTime(on(name, secret, { runs: 3 }));
    await expect(check).rejects.toMatchObject({
      code: 'INVALID_ARGUMENT',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    [{ trace: 10 }, /There is no option trace/],
    [{ random: 'text' }, /random must be a list of names/],
    [{ shares: 3 }, /16 bytes, which do not split into 3/],
    [{ random: ['key:4'] }, /key and key overlap/],
    [{ fixed: new Uint8Array(3) }, /must have 16 bytes, or 1/],
    [{ samples: 5e6 }, /samples is at most 4,000,000/],
    [{ stubs: { 0x20000000: 1 } }, /has memory or a device at 0x20000000/],
    [{}, /unequal lengths.* near \w+ in compare \(.*victim\.c:\d+\).* constant-time/],
  ])('leakage with %j', async (more, message) => {
    await expect(leakage(on('compare', 'key', more))).rejects.toThrow(message);
  });
});
