/** The README's commands run, and the manual's C compiles against the public headers. */
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { readPages } from '../../scripts/lib/manual.js';
import { fromRoot, root } from '../../scripts/lib/paths.js';
import { gcc } from '../../scripts/toolchain/tools.js';
import { workspace } from '../cli/shell.js';
import { examplesIn } from './examples.js';

const succeeds = ({ status, stderr }) => expect(status, stderr).toBe(0);

test("the README's commands run in order, up to those that need the emulator", () => {
  const [, commands] = examplesIn(readFileSync(fromRoot('README.md'), 'utf8'), 'sh');
  const { run, read, write } = workspace();
  write('package.json', '{}');
  const ended = run(`set -e; npx() { "$@"; }\n${commands.split('npx cofferdam setup')[0]}`);
  succeeds(ended);
  expect(ended.stderr).toMatch(/Good signature/);
  expect(String(read('crypto/README.md'))).toMatch(/link, mac611/);
});

const snippets = [...readPages()].flatMap(([path, text]) =>
  examplesIn(text, 'c').map((code) => [relative(root, path), code]),
);

test.each(snippets)('the C in %s compiles without a warning', (_, code) => {
  const { run, write } = workspace();
  if (code.includes('release_key.h')) {
    const family = code.includes('cofferdam_lms_') ? 'hss-mixed' : 'xmss';
    const key = fromRoot(`tests/fixtures/merkle/${family}-public-key.pem`);
    succeeds(run(`cofferdam public-key '${key}' --format c --name release > release_key.h`));
  }
  write('example.c', code);
  // An export has its curve written into the headers.
  const headers = `-I'${fromRoot('wasm/include')}' -DCOFFERDAM_CURVE=COFFERDAM_BLS12_381`;
  succeeds(run(`'${gcc()}' -std=c11 -Wall -Wextra -Werror ${headers} -c example.c`));
});
