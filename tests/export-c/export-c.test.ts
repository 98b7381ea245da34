import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot, root } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { armGcc, cmake, ninja } from '../../scripts/toolchain/tools.js';
import { schemesWith, select } from '../../src/export-c/selection.js';
import { compiledSources } from '../../src/export-c/sources.js';
import { npmRun } from '../renode/command.js';
import { temporaryFolder } from '../support/temporary.js';
import {
  buildWithCmake,
  expectUserOutput,
  exportC,
  linkWhole,
  makeAsTold,
  tryExport,
  userProject,
} from './exported.js';

const fetchContent = [
  'include(FetchContent)',
  `FetchContent_Declare(cofferdam SOURCE_DIR "${root}")`,
  'FetchContent_MakeAvailable(cofferdam)',
];

test("a portable export's README has a command that builds it for a chip", () => {
  const folder = exportC('--scheme chaskey');
  makeAsTold(folder, undefined, /`make(.*?)`/);
  expect(linkWhole(folder, 'm3')).toMatch(/ T cofferdam_chaskey_tag/);
});

test('an export installs as a CMake package, and agrees with the wasm modules', async () => {
  const folder = exportC('--scheme mac611 --scheme pairing-mac --curve bn254n');
  expect(readFileSync(join(folder, 'THIRD-PARTY-LICENSES.md'), 'utf8')).toMatch(/MITSUNARI/);
  const prefix = temporaryFolder();
  buildWithCmake(folder);
  capture(cmake(), ['--install', 'out', '--prefix', prefix], { cwd: folder });
  const cwd = userProject(readFileSync(fromRoot('tests/fixtures/export-c/user.c'), 'utf8'), [
    'find_package(cofferdam 0.1 REQUIRED)',
    'target_link_libraries(user cofferdam::cofferdam)',
  ]);
  buildWithCmake(cwd, `-DCMAKE_PREFIX_PATH=${prefix}`);

  await expectUserOutput(capture(join(cwd, 'out/user'), []));
});

test.each([
  ['FetchContent of the repository', () => fetchContent, 'cofferdam::chaskey'],
  [
    'add_subdirectory of an export',
    () => [`add_subdirectory("${exportC('--scheme chaskey')}" crypto)`],
    'cofferdam',
  ],
])("%s builds the user's program, and no other", (_way, takeIn, target) => {
  // The unused variable would be an error under our own flags.
  const source = `#include "cofferdam/chaskey.h"
    int main(void) {
      int unused;
      cofferdam_chaskey_key key;
      return cofferdam_chaskey_import_key(&key, (uint8_t[16]){0}, 16);
    }`;
  const cwd = userProject(source, [...takeIn(), `target_link_libraries(user ${target})`]);
  buildWithCmake(cwd);
  capture(join(cwd, 'out/user'), []);
  const commands = capture(ninja(), ['-C', 'out', '-t', 'commands'], { cwd });
  expect(commands).not.toMatch(/tests\/|mac611\.c|-Werror/);
});

test('each scheme is exported with the sources that CMake compiles for it', () => {
  const requests = [{}, { cpu: 'm4' }, { cpu: 'm0plus' }, { cpu: 'x86-64' }]
    .flatMap((options) => schemesWith().map((name) => ({ schemes: [name], ...options })))
    .concat(['small', 'tables'].map((variant) => ({ schemes: ['mac611'], cpu: 'm0plus', variant })))
    .concat([{ schemes: ['xmss', 'lms', 'mss', 'pairing-mac'], verifyOnly: true }]);
  const selections = requests.map((request) => select(request));
  const programs = selections.flatMap(({ components, backends }, i) => [
    `add_executable(p${i} user.c)`,
    `target_link_libraries(p${i} ${components.join(' ')})`,
    `set_target_properties(p${i} PROPERTIES COFFERDAM_BACKENDS "${backends.join(';')}")`,
  ]);
  const cwd = userProject('', [...fetchContent, ...programs]);
  const options = [`-DCMAKE_MAKE_PROGRAM=${ninja()}`, `-DCOFFERDAM_MCL=${cwd}`];
  capture(cmake(), ['-B', 'out', '-G', 'Ninja', ...options], { cwd });
  selections.forEach((selection, i) => {
    const commands = capture(ninja(), ['-C', 'out', '-t', 'commands', `p${i}`], { cwd });
    const compiled = [...commands.matchAll(/ -c "?(.+\/wasm\/.+?)"?$/gm)].map(([, file]) => file);
    expect(compiledSources(selection), JSON.stringify(requests[i])).toEqual(compiled.sort());
  });
});

test('an export for a core builds as its README says, and holds no other scheme', () => {
  const from = temporaryFolder();
  const args = ['my crypto', ...'--scheme MAC611 --cpu m0+ --variant small'.split(' ')];
  expect(npmRun('export-c', args, { from }).status).toBe(0);
  const folder = join(from, 'my crypto');
  const files = ['LICENSE', 'src/primitives/noekeon/noekeon_armv6m.S', 'mcl', 'src/primitives/aes'];
  expect(files.map((file) => existsSync(join(folder, file)))).toEqual([true, true, false, false]);
  makeAsTold(folder);
  expect(linkWhole(folder, 'm0plus')).toMatch(/T cofferdam_mac611_verify/);
});

test("a caller who gives no definitions gets the library's sizes", () => {
  const cwd = exportC('--scheme mac611 --cpu m0plus --variant tables');
  const input =
    '#include "cofferdam/mac611.h"\n_Static_assert(sizeof(cofferdam_mac611_key) > 16384, "");';
  const args = ['-mcpu=cortex-m0plus', '-Iinclude', '-fsyntax-only', '-xc', '-'];
  expect(() => capture(armGcc(), args, { cwd, input })).not.toThrow();
});

test.each([
  ['m4', 'm33'],
  ['m4', 'm7'],
  ['m0plus', 'm23'],
])('MAC611 for the %s builds on an %s, without the long multiply that branches', (cpu, core) => {
  const folder = exportC(`--scheme mac611 --cpu ${cpu}`);
  makeAsTold(folder, core);
  expect(linkWhole(folder, core)).not.toMatch(/__aeabi_lmul/);
});

test('a core that lacks the instructions is told so', () => {
  const folder = exportC('--scheme mac611 --cpu m4');
  expect(() => makeAsTold(folder, 'm3')).toThrow(/is for a Cortex-M4, an M7/);
});

test('--verify-only leaves out the signer', () => {
  const folder = exportC('--scheme mac611,xmss --verify-only');
  const files = [
    'src/merkle/public_key.c',
    'src/mac/mac611',
    'src/merkle/signer',
    'src/merkle/xmss/signing.c',
  ];
  expect(files.map((file) => existsSync(join(folder, file)))).toEqual([true, true, false, false]);
});

test('the small LMS verifier takes the rolled SHA-256 in place of the assembly', () => {
  const folder = exportC('--scheme lms --verify-only --variant small --cpu m4');
  const files = readdirSync(join(folder, 'src/primitives/sha256'));
  expect(files.filter((file) => file.startsWith('compress'))).toEqual(['compress_compact.c']);
});

test('a folder with files in it is left alone', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'Makefile'), 'mine');
  const { stderr, status } = tryExport(folder, '--scheme chaskey');
  expect([status, readdirSync(folder)]).toEqual([2, ['Makefile']]);
  expect(stderr).toMatch(/is not an empty folder/);
});

test.each([
  ['--scheme rsa', /--scheme must be one of mac611/],
  ['--cpu m4', /Expected --scheme/],
  ['--scheme xmss --curve bn254n', /--curve applies to pairing-mac/],
  ['--scheme kem --variant small', /--variant applies to mac611/],
  ['--scheme kem --verify-only', /--verify-only applies to .*xmss/],
  ['--scheme mac611 --variant tables --cpu m4', /needs --cpu m0plus/],
  ['--scheme kem', /cargo is not on PATH. Install cargo, or set COFFERDAM_MCL/],
])('refuses %s, and writes nothing', (args, message) => {
  const folder = join(temporaryFolder(), 'crypto');
  const { stderr, status } = tryExport(folder, args, {});
  expect(stderr).toMatch(message);
  expect([status > 1, existsSync(folder)]).toEqual([true, false]);
});
