import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { node } from './install.js';

export const examplesIn = (text: string, language = 'js') =>
  [...text.matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}$`, 'gms'))].map(([, code]) => code);

/** Runs an example in an empty folder of a project, and gives what it printed. */
export function runExample(installed: string, code: string) {
  const folder = mkdtempSync(join(installed, 'example-'));
  cpSync(join(installed, 'package.json'), join(folder, 'package.json'));
  writeFileSync(join(folder, 'example.js'), code);
  return node(folder, 'example.js');
}
