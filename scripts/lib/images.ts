/** Builds firmware, for the experiments in `renode` and for the tests. */
import { join } from 'node:path';
import type { Builder } from '../../renode/measure/measure.js';
import type { Cpu } from '../../src/emulator/model/cores.js';
import { renodeVersion, requireRenode } from '../../src/emulator/tools.js';
import { armGcc, gcc, renode } from '../toolchain/tools.js';
import { armConfiguration, build } from './cmake.js';
import { fromRoot } from './paths.js';
import { capture } from './run.js';

let compiler: string | undefined;

/** Runs a program of the ARM toolchain, and returns what it printed. */
export function armTool(name: 'gcc' | 'nm' | 'objdump' | 'readelf', args: string[]): string {
  compiler ??= armGcc();
  const env = { ...process.env, LC_ALL: 'C' };
  return capture(compiler.replace(/gcc(?=(\.exe)?$)/, name), args, { env });
}

/** Builds targets of `cofferdam_image`, and returns the paths of their ELF files. */
export function buildImages(cpu: Cpu, names: string[]): string[] {
  // Whoever builds an image is about to run it.
  renode();
  const folder = build(armConfiguration(cpu), names);
  return names.map((name) => join(folder, 'images', `${name}.elf`));
}

export const builder: Builder = {
  buildImages,
  versions: () => ({
    compiler: armTool('gcc', ['--version']).split('\n')[0],
    renode: renodeVersion(requireRenode()),
  }),
};

/** The devices that renode/leakage attacks, and the native program that runs its heaviest search. */
export function buildLeakageImages(): Record<
  'shipped' | 'm0plus' | 'controls' | 'engine' | 'solver',
  string
> {
  const names = ['leakage_shipped', 'leakage_controls', 'leakage_engine'];
  const [shipped, controls, engine] = buildImages('m4', names);
  const [m0plus] = buildImages('m0plus', ['leakage_shipped']);
  const solver = fromRoot('build/one_product');
  const flags = ['-O3', '-march=native', '-ffp-contract=off', '-lm'];
  capture(gcc(), [fromRoot('renode/leakage/one_product.c'), '-o', solver, ...flags]);
  return { shipped, m0plus, controls, engine, solver };
}
