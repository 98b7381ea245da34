/** Records victim.c for the lab's chapter on power, as `cofferdam leakage` records any firmware. */
import { cycles, leakage, readFirmware, recordTraces } from 'cofferdam/emulator';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The key of the example in FIPS 197. */
const KEY = Buffer.from('2b7e151628aed2a6abf7158809cf4f3c', 'hex');
const ATTACK_TRACES = 320;
const TEST_TRACES = 200;
const NPY_HEADER_BYTES = 128;

const victims = {
  plain: { function: 'plain_round', secrets: ['key'], shares: 1, random: [] },
  masked: { function: 'masked_round', secrets: ['key_shares'], shares: 2, random: ['masks'] },
};
type Victim = (typeof victims)[keyof typeof victims];

interface Row {
  isFixed: boolean;
  input: Uint8Array;
  power: Uint8Array;
}

/** Which samples of a trace come from SubBytes. In those, key and input appear only as their XOR. */
async function inSubBytes(elf: string, victim: Victim): Promise<boolean[]> {
  const addresses: number[] = [];
  for await (const chunk of recordTraces({ cpu: 'm4', elf, function: victim.function }))
    addresses.push(...chunk.addresses);
  return readFirmware(elf)
    .locate(addresses)
    .map((place) => place.function === 'sub_bytes');
}

/** Runs the fixed-against-random test, and reads back the files that it writes. */
async function record(
  elf: string,
  victim: Victim,
  traces: number,
  randomText: boolean,
): Promise<Row[]> {
  const kept = await inSubBytes(elf, victim);
  const out = mkdtempSync(join(tmpdir(), 'cofferdam-lab-'));
  const read = (name: string): Buffer =>
    readFileSync(join(out, `${name}.npy`)).subarray(NPY_HEADER_BYTES);
  try {
    const random = [...victim.random, ...(randomText ? ['text'] : [])];
    const { samples } = await leakage({
      ...victim,
      cpu: 'm4',
      elf,
      random,
      fixed: KEY,
      traces,
      out,
    });
    const power = new Float32Array(new Uint8Array(read('traces')).buffer);
    const inputs = randomText ? read('text') : new Uint8Array();
    return Array.from(read('fixed'), (isFixed, i) => ({
      isFixed: isFixed === 1,
      input: inputs.subarray(i * KEY.length, (i + 1) * KEY.length),
      power: Uint8Array.from(
        power.subarray(i * samples, (i + 1) * samples).filter((_, at) => kept[at]),
      ),
    }));
  } finally {
    rmSync(out, { recursive: true });
  }
}

function pack(rows: Row[], column: 'input' | 'power'): string {
  return Buffer.concat(rows.map((row) => row[column])).toString('base64');
}

async function recordVictim(elf: string, victim: Victim): Promise<object> {
  // The attack needs one key and many inputs, which is what the fixed class has.
  const attack = (await record(elf, victim, 2 * ATTACK_TRACES, true)).filter((row) => row.isFixed);
  const test = await record(elf, victim, TEST_TRACES, false);
  return {
    samples: attack[0].power.length,
    inputs: pack(attack, 'input'),
    power: pack(attack, 'power'),
    fixedKey: pack(
      test.filter((row) => row.isFixed),
      'power',
    ),
    randomKeys: pack(
      test.filter((row) => !row.isFixed),
      'power',
    ),
  };
}

/** What `renode/aes-traces.json` holds. A sample is a Hamming weight, without noise, in one byte. */
export async function recordAes(elf: string): Promise<object> {
  const cyclesOf = async (name: string): Promise<number[]> =>
    (await cycles({ cpu: 'm4', elf, functions: [name] })).calls.map((call) => call.cycles);
  return {
    key: KEY.toString('hex'),
    plain: await recordVictim(elf, victims.plain),
    masked: await recordVictim(elf, victims.masked),
    comparisons: { earlyExit: await cyclesOf('equal_var'), constantTime: await cyclesOf('equal') },
  };
}
