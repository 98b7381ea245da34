/** The portable arithmetic, compiled for processors whose own multiplication is not constant-time. */
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { armGcc, clang } from '../../scripts/toolchain/tools.js';

const sources = [
  'mac/mac611/mac611.c',
  'pairing/field/products_portable.c',
  'pairing/field/gcd.c',
].map((path) => fromRoot('wasm', path));

// Clang has no C library for these targets, so it borrows the ARM compiler's headers.
const headers = capture(armGcc(), ['-M', '-include', 'string.h', '-xc', '/dev/null']);
const libc = `-isystem${dirname(/\S+\/string\.h/.exec(headers)[0])}`;
const options = [`-I${fromRoot('wasm')}`, `-I${fromRoot('wasm/include')}`, '-DCOFFERDAM_CURVE=2'];

const longMultiply = /__aeabi_lmul|\b[su]m(ull|lal)\b/;

test.for([
  ['GCC for the M3', armGcc(), ['-mcpu=cortex-m3'], longMultiply],
  ['GCC for the M23', armGcc(), ['-mcpu=cortex-m23'], longMultiply],
  ['Clang for the M3', clang(), ['--target=thumbv7m-none-eabi', libc], longMultiply],
  ['Clang for the M23', clang(), ['--target=thumbv8m.base-none-eabi', libc], longMultiply],
  ['Clang for RV32I', clang(), ['--target=riscv32', '-march=rv32i', libc], /__mul[sd]i3/],
] as const)('%s multiplies no secret in variable time', ([, compiler, target, variable]) => {
  const compile = (source: string, ...flags: string[]) =>
    capture(compiler, [...target, ...options, ...flags, '-S', source, '-o', '-']);
  expect(compile(sources[0], '-O2', '-DCOFFERDAM_MULTIPLIER=64')).toMatch(variable);
  for (const source of sources) {
    for (const level of ['-O2', '-Os']) {
      const guilty = compile(source, level)
        .split(/^(?=[a-z][\w.]*:)/m)
        .filter((body) => variable.test(body))
        .map((body) => /^[\w.]*/.exec(body)[0]);
      // These two divide the public length by 7, with a 32-bit product.
      const excused = target.includes('-march=rv32i') ? /^cofferdam_mac611_(absorb|tag)$/ : /^$/;
      expect(
        guilty.filter((name) => !excused.test(name)),
        `${source} ${level}`,
      ).toEqual([]);
    }
  }
});
