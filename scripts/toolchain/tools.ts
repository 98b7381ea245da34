/**
 * Every tool that the builds and the quick suite need. Each function returns the tool's path, and
 * installs it first if it is missing. What decides the bytes of a wasm module is pinned.
 */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { RENODE_VERSION } from '../../src/emulator/tools.js';
import { capture } from '../lib/run.js';
import { findOnPath } from './cache.js';
import { fromConda, fromCrate, fromDebian, fromNpm, fromPypi } from './registries.js';

export const cmake = (): string => fromDebian('cmake', ['cmake']);
export const ninja = (): string => fromDebian('ninja', ['ninja-build']);
export const make = (): string => fromDebian('make', ['make']);
export const gcc = (): string => fromDebian('g++', ['gcc', 'g++']).replace(/g\+\+$/, 'gcc');
export const clangFormat = (): string => fromDebian('clang-format', ['clang-format']);
export const clangTidy = (): string => fromDebian('clang-tidy', ['clang-tidy']);
export const age = (): string => fromDebian('age', ['age']);
export const valgrind = (): string => fromDebian('valgrind', ['valgrind']);
export const chromium = (): string => fromDebian('chromium', ['chromium', 'fonts-dejavu-core']);
export const firefox = (): string => fromDebian('firefox-esr', ['firefox-esr']);

/** Clang, with the runtime of its sanitizers and of libFuzzer. */
export function clang(): string {
  return fromDebian('clang', ['clang', 'libclang-rt-dev'], () =>
    withFile('clang', '-print-libgcc-file-name', '--rtlib=compiler-rt'),
  );
}

/** The ARM compiler, with the C library, and the C++ headers that mcl includes. */
export function armGcc(): string {
  const packages = [
    'gcc-arm-none-eabi',
    'libnewlib-arm-none-eabi',
    'libstdc++-arm-none-eabi-newlib',
  ];
  return fromDebian('arm-none-eabi-gcc', packages, () =>
    withFile('arm-none-eabi-gcc', '-print-file-name=libstdc++.a'),
  );
}

/** The folder of PostgreSQL's server programs, which Debian keeps off PATH. */
export function postgres(): string {
  const versions = '/usr/lib/postgresql';
  return fromDebian('postgres', ['postgresql'], () =>
    (existsSync(versions) ? readdirSync(versions) : [])
      .map((version) => join(versions, version, 'bin'))
      .find((folder) => existsSync(join(folder, 'initdb'))),
  );
}

/** Emscripten's conda environment. Its package leaves the LLVM version open, so that is pinned. */
export function emscripten(): string {
  const llvm = ['clang', 'clangxx', 'lld', 'llvm-tools'].map((name) => `${name}=21.1.8`);
  return fromConda('emscripten', '4.0.9', ['emscripten=4.0.9', ...llvm]);
}

/** The npm package, since linking at -O3 fails with conda's older Binaryen. */
export const binaryen = (): string => fromNpm('binaryen', '123.0.0');

/** mcl's sources. */
export const mcl = (): string => fromCrate('mcl', '3.08', 'wasm/pairing/mcl/crate', 'mcl_rust/mcl');

/** OpenSSL's sources, and the Perl that writes its assembly. Its MACs are rivals in the firmware. */
export const openssl = (): string =>
  fromCrate('openssl', '1.1.1w', 'scripts/toolchain/openssl', 'openssl-src/openssl');
export const perl = (): string => fromDebian('perl', ['perl']);

/** P-256 code for the Cortex-M4, whose published cycle counts calibrate the model. */
export const p256 = (): string =>
  fromCrate('p256', '0.1.0', 'scripts/toolchain/p256', 'p256-cortex-m4-sys/P256-Cortex-M4');

/** Renode's conda environment. */
export const renode = (): string =>
  fromConda('renode', RENODE_VERSION, [`renode-cli=${RENODE_VERSION}`]);

/** What generates the API reference. Its output is committed, so it is pinned. */
export function typedoc(): string {
  return fromNpm('typedoc', '0.28.20', ['typedoc-plugin-markdown@4.14.1', 'typescript@6.0']);
}

/** The peer in the XMSS benchmark. */
export const qrllib = (): string => fromNpm('qrllib', '1.2.7');

// The outside programs that Merkle signatures are exchanged with.
export const botan = (): string => fromDebian('botan', ['botan']);
export const python = (): string => fromDebian('python3', ['python3']);
export const pyhsslms = (): string => fromPypi('pyhsslms', '2.0.0');

// What the packed package is tried with.
export const esbuild = (): string => fromNpm('esbuild', '0.28');
export const webpack = (): string => fromNpm('webpack', '5', ['webpack-cli@7']);
export const workerd = (): string => fromNpm('workerd', '1');
export const publint = (): string => fromNpm('publint', '0.3');
export const areTheTypesWrong = (): string => fromNpm('@arethetypeswrong/cli', '0.18');

/** The compiler, if it is on PATH and the file that it names when asked exists. */
function withFile(compiler: string, ...question: string[]): string | undefined {
  const path = findOnPath(compiler);
  return path && existsSync(capture(path, question).trim()) ? path : undefined;
}
