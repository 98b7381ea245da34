/** The packed package under other runtimes, package managers and test runners. */
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { fromConda, fromNpm } from '../../scripts/toolchain/registries.js';
import { temporaryFolder } from '../support/temporary.js';
import { node, pack, projectWith } from './install.js';

const tarball = pack();
const project = withPrograms(projectWith(tarball));

function withPrograms(folder) {
  cpSync(fromRoot('tests/package/programs'), folder, { recursive: true });
  const main = `import { useFiles } from './files.js'; console.log(await useFiles());`;
  writeFileSync(join(folder, 'main.js'), main);
  return folder;
}

const conda = (name, version, program) =>
  join(fromConda(`${name}-${version}`, version, [`${name}=${version}`]), 'bin', program);

test.for([
  ['Node 22', () => [conda('nodejs', '22', 'node')]],
  ['Node 24', () => [conda('nodejs', '24', 'node')]],
  ['Deno', () => [conda('deno', '2', 'deno'), 'run', '--allow-all']],
  [
    'Bun',
    () => [
      join(fromNpm(`@oven/bun-linux-${process.arch.replace('arm64', 'aarch64')}`, '1'), 'bin/bun'),
    ],
  ],
] as const)('the library and the command work in %s', ([name, provision]) => {
  const [program, ...flags] = provision();
  const run = (...args) => capture(program, [...flags, ...args], { cwd: project });
  expect(run('main.js')).toBe('ok\n');

  const cofferdam = (...args) => run('node_modules/cofferdam/dist/cli/main.js', ...args);
  cofferdam('keygen', name, '--params', 'HSS-SHA2_256_H10_W4');
  cofferdam('sign', '--key', name, '--output', `${name}.sig`, 'main.js');
  const verdict = cofferdam(
    'verify',
    '--json',
    '-p',
    `${name}.pub`,
    '-s',
    `${name}.sig`,
    'main.js',
  );
  expect(JSON.parse(verdict).results).toMatchObject([{ valid: true, index: '0' }]);
});

test.for([
  [
    "Yarn 4, with Plug'n'Play",
    () => join(fromNpm('@yarnpkg/cli-dist', '4'), 'bin/yarn.js'),
    ['node'],
  ],
  ['pnpm', () => join(fromNpm('pnpm', '9'), 'bin/pnpm.cjs'), ['exec', 'node']],
] as const)('it works when installed by %s', ([, provision, runNode]) => {
  const cwd = withPrograms(temporaryFolder());
  writeFileSync(join(cwd, 'package.json'), '{ "private": true, "type": "module" }');
  const env = {
    ...process.env,
    YARN_NPM_REGISTRY_SERVER: capture('npm', ['config', 'get', 'registry']).trim(),
  };
  const manager = (...args) => capture(process.execPath, [provision(), ...args], { cwd, env });
  manager('add', `cofferdam@file:${tarball}`);
  expect(manager(...runNode, 'main.js')).toBe('ok\n');
});

test.for([
  ['real', ''],
  ['fake', 'jest.useFakeTimers();'],
])("it works in Jest's own realm, with %s timers", ([name, setUp]) => {
  const program = `
    import { jest } from '@jest/globals';
    import { useFiles } from './files.js';
    test('works', async () => { ${setUp} expect(await useFiles()).toBe('ok'); }, 600000);`;
  writeFileSync(join(project, `${name}.test.js`), program);
  const jest = join(fromNpm('jest', '30'), 'bin/jest.js');
  const report = node(project, '--experimental-vm-modules', jest, '--json', `${name}.test.js`);
  expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 1 });
});
