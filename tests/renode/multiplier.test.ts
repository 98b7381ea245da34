/** libgcc's 64-bit multiplication for ARMv6-M branches on its operands. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { armTool, buildImages } from '../../scripts/lib/images.js';
import { experiments } from '../../renode/measure/measure.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { temporaryFolder } from '../support/temporary.js';

const references = (objects: string[]) =>
  armTool('nm', ['--undefined-only', '--print-file-name', ...objects])
    .split('\n')
    .filter((line) => /__aeabi_lmul|__muldi3/.test(line));

test('the check sees a 64-bit product', () => {
  const [source, object] = ['product.c', 'product.o'].map((name) => join(temporaryFolder(), name));
  writeFileSync(source, 'long long product(long long a, int b) { return a * b; }');
  armTool('gcc', ['-mcpu=cortex-m0plus', '-O2', '-c', source, '-o', object]);
  expect(references([object])).toHaveLength(1);
});

test('no object of any scheme refers to __aeabi_lmul on the M0+', () => {
  const images = new Set(
    experiments.filter(({ cpu }) => cpu === 'm0plus').map(({ image }) => image),
  );
  const objects = buildImages('m0plus', [...images, 'other_components']).flatMap((elf) =>
    // The link's own inputs have relative paths, and the toolchain's libraries absolute ones.
    [
      ...readFileSync(elf.replace(/elf$/, 'map'), 'utf8').matchAll(/^LOAD ([a-z].*\.(?:obj|a))$/gm),
    ].map(([, path]) => fromRoot('build/m0plus', path)),
  );
  expect(objects.length).toBeGreaterThan(100);
  // OpenSSL's Poly1305 is only measured as a rival, at two levels of optimisation.
  const rival = expect.stringMatching(/\/renode\/rivals\/.*\/poly1305\.c\.obj:/);
  expect(references(objects)).toEqual([rival, rival]);
});
