/** The README and the manual: their examples run, their links lead somewhere, and they are current. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { generateManual } from '../../scripts/lib/generated-docs.js';
import { readPages } from '../../scripts/lib/manual.js';
import { fromRoot, root } from '../../scripts/lib/paths.js';
import { examplesIn, runExample } from './examples.js';
import { addPackage, pack, projectWith } from './install.js';

const project = projectWith(pack());
addPackage(project, 'age-encryption');
const readme = readFileSync(fromRoot('README.md'), 'utf8');
const pages = new Map([[fromRoot('README.md'), readme], ...readPages()]);

const examples = [...pages].flatMap(([path, text]) =>
  examplesIn(text).map((code, i) => [`${relative(root, path)}, example ${i + 1}`, code]),
);

/** A comment after `console.log` gives what it prints, and may go on after a colon to say why. */
const PRINTS = /console\.log\((.*); \/\/ (.*?)(?:: .*)?$/gm;

test.each(examples)('%s runs, and prints what its comments say', (_, code) => {
  const marked = code.replace(PRINTS, "console.log('=>', $1;");
  const printed = runExample(project, marked).match(/(?<=^=> ).*/gm) ?? [];
  expect(printed).toEqual([...code.matchAll(PRINTS)].map(([, , result]) => result));
});

test('in the installed package, every relative link leads to a file, and to a heading in it', () => {
  const installed = join(project, 'node_modules/cofferdam');
  const anchorsOf = (path: string) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...pages].flatMap(([path, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const page = join(installed, relative(root, path));
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${relative(root, path)}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the generated pages are current: if not, run `npm run docs`', async () => {
  for (const [path, text] of await generateManual()) {
    expect(readFileSync(path, 'utf8'), path).toBe(text);
  }
});
