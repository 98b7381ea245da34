import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { examplesIn, runExample } from './examples.js';
import { copyOfCheckout, projectWith } from './install.js';

test("the README's example works from a git URL", () => {
  const cwd = copyOfCheckout();
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  capture('git', ['init'], { cwd });
  capture('git', ['add', '.'], { cwd });
  capture('git', [...author, 'commit', '--message=Snapshot'], { cwd });
  const installed = projectWith(`git+${pathToFileURL(cwd).href}`);
  const [example] = examplesIn(readFileSync(fromRoot('README.md'), 'utf8'));
  expect(runExample(installed, example)).toBe('true true\nfalse false\n');
});
