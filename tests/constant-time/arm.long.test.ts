import { describe, expect, test } from 'vitest';
import { cpus } from 'cofferdam/emulator';
import { nothingIn, seededSecrets, whatVaries } from './arm.js';

describe.each(cpus)('on the %s', (cpu) => {
  test.each([
    ['the MACs', ['mac611_fast', 'mac611_small', 'nonceless']],
    ['Merkle signing', ['merkle mss', 'merkle sha2', 'merkle shake256', 'merkle lms']],
    // Sampler 1 is `encoding`. tests/field traces the larger curve's groups on both cores.
    ['the pairing schemes', cpu === 'm4' ? ['bn254n 1', 'bls12_381 1'] : ['bn254n 1']],
  ])('%s: every secret takes the same path and addresses', async (_, programs) => {
    expect(await whatVaries(cpu, programs, seededSecrets(2))).toEqual(nothingIn(programs));
  });
});

test("MAC611's tables show in the addresses alone", async () => {
  expect(await whatVaries('m0plus', ['mac611_tables'], seededSecrets(2))).toEqual({
    mac611_tables: ['addresses'],
  });
});
