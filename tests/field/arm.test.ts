/** The field's Cortex-M back ends under Renode: their results, and that all inputs cost the same. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cpus, runImages } from 'cofferdam/emulator';
import { buildImages } from '../../scripts/lib/images.js';
import { curves, FieldCases, target } from './cases.js';
import { wholeWords } from './layouts.js';

const watch = [
  ...['fp_add', 'fp_sub', 'wide_add', 'wide_sub', 'fp_mul_wide', 'wide_reduce'],
  ...['fp_invert', 'fp_is_square', 'fp2_sqrt', 'fp_from_draw', 'scalar_from_draw'],
].map((name) => `cofferdam_${name}`);

test('each back end is right at its bounds, by the same path for every input', async () => {
  const jobs = cpus.flatMap((cpu) => {
    const chosen = curves.filter((curve) => curve !== 'bn766');
    const files = buildImages(
      cpu,
      chosen.map((curve) => target('field', curve)),
    );
    return chosen.map((curve, i) => {
      const cases = new FieldCases(curve, wholeWords, 3);
      const observed = { watch, accesses: false, recorders: ['PathHash'] };
      return { cpu, elf: files[i], input: cases.input(), ...observed, cases };
    });
  });
  for (const [i, { output, calls }] of (await runImages(jobs)).entries()) {
    jobs[i].cases.check(output);
    // The compiler's long multiplication for the M0+ branches on its operands.
    expect(readFileSync(jobs[i].elf).includes('__aeabi_lmul')).toBe(false);
    for (const name of watch) {
      const paths = calls
        .filter((call) => call.name === name)
        .map((call) => `${call.cycles} ${call.recorded.PathHash}`);
      expect(new Set(paths).size, `${name} in ${jobs[i].elf}`).toBe(1);
    }
  }
});
