/** Runs the images of tests/images/secrets on different secrets, and compares what they executed. */
import { runImages, type Cpu } from 'cofferdam/emulator';
import { buildImages } from '../../scripts/lib/images.js';
import { seededBytes } from '../support/bytes.js';

const SECRET_BYTES = 16_384;
export const seededSecrets = (count: number) =>
  Array.from({ length: count }, (_, seed) => seededBytes(seed, SECRET_BYTES));

/** Each program is an image's name, then perhaps a space and its argument. */
export async function whatVaries(cpu: Cpu, programs: string[], secrets: Uint8Array[]) {
  const parts = programs.map((program) => program.split(' '));
  const elves = buildImages(
    cpu,
    parts.map(([name]) => `secrets_${name}`),
  );
  const jobs = parts.flatMap(([, argument = ''], i) =>
    secrets.map((secret) => ({
      cpu,
      elf: elves[i],
      input: Buffer.concat([Buffer.from(argument.padEnd(16, '\0')), secret]),
      watch: ['use_secrets'],
      recorders: { PathHash: {}, AddressHash: {} },
      instructionLimit: 1e10,
    })),
  );
  const calls = (await runImages(jobs)).map(({ calls: [call] }) => call);
  const instructions = calls.reduce((sum, call) => sum + call.instructions, 0);
  console.log(`${cpu}: ${calls.length} traces, ${instructions} instructions`);
  return Object.fromEntries(
    programs.map((program) => [program, differences(calls.splice(0, secrets.length))]),
  );
}

function differences(calls) {
  const varies = (part) => new Set(calls.map((call) => JSON.stringify(part(call)))).size > 1;
  return [
    ...(varies((call) => [call.recorded.PathHash, call.stretches]) ? ['path'] : []),
    ...(varies((call) => call.recorded.AddressHash) ? ['addresses'] : []),
  ];
}

export const nothingIn = (programs: string[]) =>
  Object.fromEntries(programs.map((program) => [program, []]));
