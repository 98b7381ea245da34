import { cpus } from 'cofferdam/emulator';
import { describe, test } from 'vitest';
import { soundAndPlanted } from './arm.js';

/** The numbers of `cofferdam_sampler`. */
const [encoding, scalar] = [1, 4];

describe.each(cpus)('the pairing schemes on the %s', (cpu) => {
  test.each([
    ['bn254n', [encoding, scalar]],
    ['bls12_381', [encoding]],
  ])('%s: no branch, address or division depends on a secret', async (curve, samplers) => {
    const programs = samplers.map((sampler) => `${curve} ${sampler}`);
    await soundAndPlanted(cpu, programs, 4);
  });
});
