import { cpus } from 'cofferdam/emulator';
import { describe, expect, test } from 'vitest';
import { leaksOf, soundAndPlanted } from './arm.js';

const families = [
  ...['mss', 'xmss-sha2', 'xmss-shake256', 'xmssmt-sha2'],
  ...['lms-sha2', 'lms-shake256', 'hss-sha2'],
];

describe.each(cpus)('on the %s', (cpu) => {
  test.each([
    ['the MACs and the link', ['mac611_fast', 'mac611_small', 'nonceless', 'link'], 8],
    ['Merkle signing', families.map((family) => `merkle ${family}`), 4],
  ])('%s: no branch, address or division depends on a secret', async (_, programs, secrets) => {
    await soundAndPlanted(cpu, programs, secrets);
  });
});

test("MAC611's tables show in the addresses alone", async () => {
  const { mac611_tables: leaks } = await leaksOf('m0plus', ['mac611_tables'], 8);
  expect(new Set(leaks.map((leak) => leak.split(' ')[0]))).toEqual(new Set(['address']));
});
