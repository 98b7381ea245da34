/** Runs the target under Renode, and keeps the first products of each share with the public lines. */
import { readFirmware, runImages, type Job } from 'cofferdam/emulator';
import { filler, input } from '../measure/bytes.js';

/** The 32-bit limbs of a coordinate on `bn254n`. */
export const LIMBS = 8;
/** x and y of the first share, then of the second. */
export const COORDINATES = 4;
/** Of each coordinate, in one tag: the first four lines, whose coefficients have two parts. */
export const PRODUCTS_PER_TAG = 8;

/** One call of the field's multiplication, as probe/Products.cs reports it. */
export interface Product {
  /** Which of the coordinates. */
  element: number;
  /** The line's coefficient, which follows from the message alone. */
  known: number[];
  /** The coordinate. It scores the attack, which never sees it. */
  secret: number[];
  /** The low and the high word of each UMAAL, in order. */
  results: number[];
}

export interface Capture {
  /** For each coordinate, its products in order. */
  products: Product[][];
  verifier: Uint8Array;
}

/** Two devices with one key tag the same messages. Only the second refreshes. */
export async function capture(
  elf: string,
  tags: number,
): Promise<{ fixed: Capture; refreshed: Capture }> {
  const recorders = { Products: probeSettings(elf) };
  const jobs = [0, 1].map((refresh): Job => ({
    cpu: 'm4',
    elf,
    input: input(refresh, tags, filler('leakage', 4096 * (tags + 1))),
    watch: ['cofferdam_pairing'],
    accesses: false,
    recorders,
    instructionLimit: 1e8 * (tags + 1),
  }));
  const [fixed, refreshed] = await Promise.all(jobs.map(captureOne));
  return { fixed, refreshed };
}

async function captureOne(job: Job): Promise<Capture> {
  const [{ calls, output }] = await runImages([job]);
  const all = calls.flatMap((call) => call.recorded.Products as Product[]);
  const products = Array.from({ length: COORDINATES }, (_, coordinate) =>
    all.filter(({ element }) => element === coordinate),
  );
  return { products, verifier: output };
}

function probeSettings(elf: string): object {
  const firmware = readFirmware(elf);
  const routine = firmware.functionAddress('cofferdam_fp_mul_wide');
  const multiplies = firmware.instructions
    .filter(({ address, mnemonic }) => address >= routine && mnemonic === 'umaal')
    .slice(0, LIMBS * LIMBS);
  const registerNumber = (name: string): number =>
    ({ sb: 9, sl: 10, fp: 11, ip: 12, lr: 14 })[name] ?? Number(name.slice(1));
  const written = multiplies.map(({ address, operands }): [number, number[]] => [
    address,
    operands.split(/, */, 2).map(registerNumber),
  ]);
  const tagger = firmware.variable('tagger').address;
  // Each share is x, y and z.
  const secrets = [0, 1, 3, 4].map((element) => tagger + 4 * LIMBS * element);
  const count = 2 * PRODUCTS_PER_TAG;
  return { routine, words: LIMBS, count, secrets, written: Object.fromEntries(written) };
}
