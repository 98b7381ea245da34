/** Runs the images of tests/images/secrets through the check that users run on their own firmware. */
import { constantTime, type Cpu } from 'cofferdam/emulator';
import { expect } from 'vitest';
import { buildImages } from '../../scripts/lib/images.js';
import { seededBytes } from '../support/bytes.js';

/** The check runs its first secret twice. The next three are random bytes, zeros and ones. */
const runsFor = (secrets: number) => secrets + 1;

/** What tests/images/secrets/driver.c reads: the argument, and then the first secrets. */
export const inputFor = (argument: string) =>
  Buffer.concat([Buffer.from(argument.padEnd(16, '\0')), seededBytes(0, 32_768)]);

/**
 * The leaks of each program, which is an image's name, then perhaps a space and its argument. All
 * programs get the same secrets.
 */
export async function leaksOf(cpu: Cpu, programs: string[], secrets: number) {
  const parts = programs.map((program) => program.split(' '));
  const elves = buildImages(
    cpu,
    parts.map(([name]) => `secrets_${name}`),
  );
  const found = {};
  for (const [i, [, argument = '']] of parts.entries()) {
    const { leaks } = await constantTime({
      ...{ cpu, elf: elves[i], function: 'use_secrets', secrets: ['secrets'] },
      input: inputFor(argument),
      runs: runsFor(secrets),
      instructionLimit: 1e10,
    });
    found[programs[i]] = [...new Set(leaks.map((leak) => `${leak.kind} in ${leak.function}`))];
    if (!/planted|tables/.test(programs[i]) && leaks.length > 0) console.log(programs[i], leaks);
  }
  return found;
}

/** Checks that the programs have no leak, and that the same secrets do show the planted ones. */
export async function soundAndPlanted(cpu: Cpu, programs: string[], secrets: number) {
  const found = await leaksOf(cpu, [...programs, 'planted compare', 'planted look_up'], secrets);
  const nothing = Object.fromEntries(programs.map((program) => [program, []]));
  expect(found).toEqual({
    ...nothing,
    'planted compare': [expect.stringMatching(/^branch in compare_var/)],
    'planted look_up': [expect.stringMatching(/^address in look_up_var/)],
  });
}
