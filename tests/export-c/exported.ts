import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mac611 } from 'cofferdam/mac';
import { pairingMac } from 'cofferdam/pairing';
import { expect } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { armGcc, cmake, gcc, make, mcl, ninja } from '../../scripts/toolchain/tools.js';
import { unhex } from '../support/bytes.js';
import { temporaryFolder } from '../support/temporary.js';

/** Runs the built command with an empty PATH, so that it has Node alone. */
export function tryExport(folder: string, args: string, env: object = { COFFERDAM_MCL: mcl() }) {
  const line = [fromRoot('dist/cli/main.js'), 'export-c', folder, ...args.split(' ')];
  return spawnSync(process.execPath, line, { env: { PATH: '', ...env }, encoding: 'utf8' });
}

export function exportC(args: string, env?: object) {
  const folder = join(temporaryFolder(), 'my crypto');
  const { stderr, status } = tryExport(folder, args, env);
  expect(status, stderr).toBe(0);
  return folder;
}

/** Runs the command in the folder's own README, for another core if one is named. */
export function makeAsTold(folder: string, core?: string, command = /^ {4}make(.*)$/m) {
  const told = command.exec(readFileSync(join(folder, 'README.md'), 'utf8'))[1];
  const line = core ? told.replace(/cortex-\w+/, `cortex-${core}`) : told;
  const args = (line.match(/\w+=("[^"]*"|\S+)/g) ?? []).map((arg) => arg.replaceAll('"', ''));
  capture(make(), args, { cwd: folder });
}

/** Links every object of an ARM library, so that a missing source shows as an undefined symbol. */
export function linkWhole(folder: string, core: string) {
  const library = ['-Wl,--whole-archive', 'libcofferdam.a', '-Wl,--no-whole-archive'];
  const options = [`-mcpu=cortex-${core}`, '-nostartfiles', '-Wl,--entry=0', '-specs=nano.specs'];
  capture(armGcc(), [...options, ...library, '-o', 'whole.elf'], { cwd: folder });
  return capture(armGcc().replace(/gcc$/, 'nm'), ['whole.elf'], { cwd: folder });
}

/** Configures and builds the CMake project in `cwd`, into `out`. */
export function buildWithCmake(cwd: string, ...options: string[]) {
  const tools = [`-DCMAKE_C_COMPILER=${gcc()}`, `-DCMAKE_MAKE_PROGRAM=${ninja()}`];
  capture(cmake(), ['-B', 'out', '-G', 'Ninja', ...tools, ...options], { cwd });
  capture(cmake(), ['--build', 'out'], { cwd });
}

/** A folder with a user's CMake project, whose program `user` is built from `source`. */
export function userProject(source: string, lines: string[]) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'user.c'), source);
  const start = ['cmake_minimum_required(VERSION 3.22)', 'project(user C CXX ASM)'];
  const lists = [...start, 'add_executable(user user.c)', ...lines];
  writeFileSync(join(cwd, 'CMakeLists.txt'), lists.join('\n'));
  return cwd;
}

/** Verifies the tags that tests/fixtures/export-c/user.c printed, with the wasm modules. */
export async function expectUserOutput(printed: string) {
  const [tag, verifier, pairingTag] = printed.split('\n').map(unhex);
  const message = new Uint8Array(100);
  const key = await mac611.importKey(new Uint8Array(16));
  expect(key.verify(message, tag, { nonce: 0n })).toBe(true);
  expect((await pairingMac.importVerifier(verifier)).verify(message, pairingTag)).toBe(true);
}
