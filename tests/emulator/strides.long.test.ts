/** The timing check runs several instructions at a time, and must see what single steps would. */
import { createHash } from 'node:crypto';
import { constantTime, cpus, cycles } from 'cofferdam/emulator';
import { describe, expect, test } from 'vitest';
import { buildImages } from '../../scripts/lib/images.js';
import { readImage } from '../../src/emulator/image.js';
import { record } from '../../src/emulator/recording.js';
import { findVariable } from '../../src/emulator/symbols.js';
import { inputFor } from '../constant-time/arm.js';
import { compile } from './victim.js';

const elf = compile('m4', ['strides.c']);

/** Records the firmware's own call both ways, and returns the variables that it left. */
async function expectSameRecords(setup, name: string, names: string[] = []) {
  const image = readImage(setup.elf);
  const variables = names.map((each) => findVariable(image, each));
  const [digests, after] = [[], []];
  for (const singleStep of [false, true]) {
    const [hash, timing] = [createHash('sha256'), { from: 0, to: 1e10, piece: 1e10, singleStep }];
    let words = 0;
    for await (const event of record(setup, image, {
      function: name,
      variables,
      calls: [0],
      timing,
    })) {
      if (!(event instanceof Uint32Array)) after.push(...event.after);
      else if ((words += event.length) <= 4 * 2 ** 22) hash.update(event);
      else break;
    }
    expect(words).toBeGreaterThan(100_000);
    digests.push(hash.digest('hex'));
  }
  expect(digests[0]).toBe(digests[1]);
  return after;
}

describe.each(cpus)('on the %s', (cpu) => {
  test.each([['bn254n', '1'], ['nonceless'], ['link'], ['merkle', 'xmss-shake256']])(
    'the first 4 million instructions of %s give the records of single steps',
    async (name, argument = '') => {
      const [elf] = buildImages(cpu, [`secrets_${name}`]);
      await expectSameRecords({ cpu, elf, input: inputFor(argument) }, 'use_secrets');
    },
  );
});

test('so does a call with interrupts, supervisor calls and semihosting', async () => {
  const setup = { cpu: 'm4' as const, elf, instructionLimit: 5e7 };
  const counts = await expectSameRecords(setup, 'interrupted', ['sink']);
  for (const ticks of counts) expect(Buffer.from(ticks).readUInt32LE()).toBeGreaterThan(20);
  expect(counts).toHaveLength(2);
  const { calls } = await cycles({ ...setup, functions: ['interrupted'], calls: 1 });
  expect(calls[0].tree).toMatchObject([{ name: expect.stringMatching(/^shuffle/), calls: 2000 }]);
});

const check = (name: string) =>
  constantTime({ cpu: 'm4', elf, function: name, secrets: ['secret'], runs: 5 });

test.each([
  ['late_pair', ['address']],
  ['late_list', ['address']],
  ['late_index', ['address']],
  ['late_division', ['operand']],
  ['late_if_then', ['branch']],
  ['late_equality', ['branch']],
  ['late_nothing', []],
])('beyond the stored window, the hashes of %s show %j', async (name, kinds) => {
  const { leaks } = await check(name);
  expect(leaks).toMatchObject(kinds.map((kind) => ({ kind, function: name })));
});

test('a fault within a stride is named', async () => {
  await expect(check('faults')).rejects.toThrow(/undefined instruction, near \w+ in faults/);
});
