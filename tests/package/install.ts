import { cpSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { temporaryFolder } from '../support/temporary.js';

/** The work tree as a clone would have it. Packing rebuilds `dist`, which other tests are using. */
export function copyOfCheckout() {
  const folder = temporaryFolder();
  const files = capture('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter((file) => file && existsSync(fromRoot(file)))) {
    cpSync(fromRoot(file), join(folder, file));
  }
  return folder;
}

/** The path of a tarball from `npm pack`, of the `dist` that is already built. */
export function pack() {
  const cwd = copyOfCheckout();
  cpSync(fromRoot('dist'), join(cwd, 'dist'), { recursive: true });
  symlinkSync(fromRoot('node_modules'), join(cwd, 'node_modules'));
  const printed = capture('npm', ['pack', '--ignore-scripts', '--json'], { cwd });
  return join(cwd, JSON.parse(printed)[0].filename);
}

/** An empty project, outside the checkout, into which `source` was installed. */
export function projectWith(source: string) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  capture('npm', ['install', '--prefer-offline', source], { cwd });
  return cwd;
}

/** Gives a project a package that its user would install beside ours. */
export function addPackage(cwd: string, name: string) {
  symlinkSync(fromRoot('node_modules', name), join(cwd, 'node_modules', name));
}

/** Runs a script, or a tool's, with Node in a project, and returns what it printed. */
export function node(cwd: string, ...args: string[]) {
  return capture(process.execPath, args, { cwd, timeout: 170_000 });
}
