import { cpus } from 'cofferdam/emulator';
import { describe, expect, test } from 'vitest';
import { leaksOf, soundAndPlanted } from './arm.js';

describe.each(cpus)('on the %s', (cpu) => {
  test.each([
    ['MAC611', ['mac611_fast', 'mac611_small'], 8],
    ['the other MACs', ['nonceless'], 8],
    ['Merkle signing', ['merkle mss', 'merkle sha2', 'merkle shake256', 'merkle lms'], 4],
  ])('%s: no branch, address or division depends on a secret', async (_, programs, secrets) => {
    await soundAndPlanted(cpu, programs, secrets);
  });

  // Sampler 1 is `encoding`. tests/field traces the larger curve's groups on both cores. A random
  // source that gives only zeros makes no key, so these get random secrets alone.
  test.each(cpu === 'm4' ? ['bn254n 1', 'bls12_381 1'] : ['bn254n 1'])(
    'the pairing schemes, %s: nor does one there',
    async (program) => {
      expect(await leaksOf(cpu, [program, 'planted look_up'], 2)).toEqual({
        [program]: [],
        'planted look_up': [expect.stringMatching(/^address in look_up_var/)],
      });
    },
  );
});

test("MAC611's tables show in the addresses alone", async () => {
  const { mac611_tables: leaks } = await leaksOf('m0plus', ['mac611_tables'], 8);
  expect(new Set(leaks.map((leak) => leak.split(' ')[0]))).toEqual(new Set(['address']));
});
