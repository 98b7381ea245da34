/** Each Cortex-M back end of MAC611 at the bounds that its source states, at every alignment. */
import { expect, test } from 'vitest';
import { runImages } from 'cofferdam/emulator';
import { buildImages } from '../../scripts/lib/images.js';
import { horner, le64, littleEndian } from '../models/mac611.js';
import { seededBytes } from '../support/bytes.js';

const P = 2n ** 61n - 1n;
const SUM_BOUND = 7n << 60n;

/** Subkeys whose shifted copies or limbs are all ones, or nearly, and one with no structure. */
const subkeys = [1n, 0n, P - 1n, P - 2n ** 29n, P - 2n ** 58n, 2n ** 60n, 0x1d3c5b7a99e8f607n];
const counts = [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 17, 18, 19, 41];

const cases = subkeys.flatMap((subkey, k) =>
  [...counts, ...(subkey === P - 1n ? [1024] : [])].flatMap((count) =>
    [0, 1, 2, 3].flatMap((offset) => [
      { subkey, offset, sum: SUM_BOUND - 1n, words: new Uint8Array(7 * count).fill(0xff) },
      { subkey, offset, sum: BigInt(k), words: seededBytes(count + offset, 7 * count) },
    ]),
  ),
);

const input = Buffer.concat(
  cases.flatMap(({ subkey, sum, offset, words }) => [
    le64(subkey),
    le64(sum),
    new Uint8Array(Uint32Array.of(offset, words.length / 7).buffer),
    words,
  ]),
);

test('every back end agrees with the model, and keeps its sum in bounds', async () => {
  const variants = { m4: ['fast', 'small'], m0plus: ['fast', 'small', 'tables'] };
  const jobs = (['m4', 'm0plus'] as const).flatMap((cpu) => {
    const names = variants[cpu].map((variant) => `horner_${variant}`);
    return buildImages(cpu, names).map((elf) => ({ cpu, elf, input }));
  });
  const expected = cases.map(({ subkey, sum, words }) => horner(sum, words, subkey));
  for (const [i, { output }] of (await runImages(jobs)).entries()) {
    const sums = cases.map((_, j) => littleEndian(output.subarray(8 * j, 8 * j + 8)));
    expect(
      sums.map((sum) => sum % P),
      jobs[i].elf,
    ).toEqual(expected);
    expect(
      sums.filter((sum) => sum >= SUM_BOUND),
      jobs[i].elf,
    ).toEqual([]);
  }
});
