/** The packed package, installed in an empty project. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import * as tools from '../../scripts/toolchain/tools.js';
import { flipBit } from '../support/bytes.js';
import { addPackage, node, pack, projectWith } from './install.js';

const tarball = pack();
const project = projectWith(tarball);
cpSync(fromRoot('tests/package/programs'), project, { recursive: true });

const entryPoints = Object.keys(JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')).exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `cofferdam${path.slice(1)}`);

test('every entry point works, and leaves globals and process handlers alone', () => {
  expect(node(project, 'node.js')).toBe('ok\n');
});

test('the licences ship', () => {
  const files = readdirSync(join(project, 'node_modules/cofferdam'));
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'THIRD-PARTY-LICENSES.md']));
});

test("the types pass a strict project's checker, and catch a mistake", () => {
  const imports = entryPoints.map((name) => `import '${name}';`);
  const program = `${imports.join('\n')}
    import { mac611 } from 'cofferdam/mac';
    using key = await mac611.importKey(mac611.randomKey());
    // @ts-expect-error: text is not bytes
    key.tag('text', { nonce: 1n });`;
  writeFileSync(join(project, 'typed.ts'), program);
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  expect(node(project, fromRoot('node_modules/typescript/bin/tsc'), ...flags, 'typed.ts')).toBe('');
});

test("TypeScript's older resolution, which ignores exports, finds every entry point's types", () => {
  const imports = entryPoints.map((name, i) => `export * as entry${i} from '${name}';`);
  writeFileSync(join(project, 'older.ts'), imports.join('\n'));
  const flags =
    '--noEmit --strict --module esnext --moduleResolution node --ignoreDeprecations 6.0';
  expect(
    node(project, fromRoot('node_modules/typescript/bin/tsc'), ...flags.split(' '), 'older.ts'),
  ).toBe('');
});

test('publint is clean', () => {
  const printed = node(
    project,
    join(tools.publint(), '../.bin/publint'),
    'run',
    tarball,
    '--strict',
  );
  expect(printed).toContain('All good');
});

test('@arethetypeswrong/cli is clean', () => {
  const cli = join(tools.areTheTypesWrong(), 'dist/index.js');
  // It exits with an error on any problem that the profile counts.
  const printed = node(project, cli, tarball, '--profile=esm-only', '--format=ascii');
  expect(printed).toContain('cofferdam/store/postgres');
  expect(printed).not.toMatch(/^(bundler|node16 \(from ESM\)): [^🟢]/mu);
});

test('the command signs a real file, and rejects it with one bit changed', () => {
  const cofferdam = (...args: string[]) =>
    capture(join(project, 'node_modules/.bin/cofferdam'), args, { cwd: project });
  const file = join(project, 'release.tgz');
  cpSync(tarball, file);
  cofferdam('keygen', 'release-key', '--params', 'XMSS-SHA2_10_256');
  cofferdam('sign', '--key', 'release-key', file);
  cofferdam('verify', '--public-key', 'release-key.pub', file);
  writeFileSync(file, flipBit(readFileSync(file), 8000));
  expect(() => cofferdam('verify', '--public-key', 'release-key.pub', file)).toThrow(/exit code 1/);
});

test('age-encryption opens what the age program encrypts, and the reverse', () => {
  addPackage(project, 'age-encryption');
  const PATH = [join(project, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const run = (program: string, line: string) =>
    capture(program, line.split(' '), { cwd: project, env: { ...process.env, PATH } });
  const recipient = run('cofferdam', 'age-keygen age-key -o identity.txt').trim();
  run(tools.age(), `-r ${recipient} -o from-age.age package.json`);
  expect(node(project, 'age.js', recipient)).toBe(
    readFileSync(join(project, 'package.json'), 'utf8'),
  );
  expect(run(tools.age(), '-d -i identity.txt from-node.age')).toBe('from Node');
});
