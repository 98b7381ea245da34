import { delimiter, join } from 'node:path';
import { availableParallelism } from 'node:os';
import * as tools from '../toolchain/tools.js';
import { exclusively } from './lock.js';
import { fromRoot, root } from './paths.js';
import { capture } from './run.js';

/** One way to build the CMake project: a compiler and its settings, in `build/<name>`. */
export interface Configuration {
  name: string;
  variables: Record<string, string>;
  env?: Record<string, string>;
}

/** Clang for this machine, under the address and undefined-behaviour sanitizers. */
export function nativeConfiguration(): Configuration {
  const clang = tools.clang();
  return {
    name: 'native',
    variables: {
      CMAKE_C_COMPILER: clang,
      CMAKE_CXX_COMPILER: `${clang}++`,
      COFFERDAM_SANITIZE: 'ON',
    },
  };
}

export function wasmConfiguration(): Configuration {
  const prefix = tools.emscripten();
  const toolchain = 'lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake';
  return {
    name: 'wasm',
    variables: { CMAKE_TOOLCHAIN_FILE: join(prefix, toolchain) },
    env: {
      PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter),
      EM_LLVM_ROOT: join(prefix, 'bin'),
      EM_NODE_JS: process.execPath,
      EM_BINARYEN_ROOT: tools.binaryen(),
    },
  };
}

export function armConfiguration(cpu: 'm4' | 'm0plus'): Configuration {
  return {
    name: cpu,
    variables: {
      CMAKE_TOOLCHAIN_FILE: fromRoot('cmake/cortex-m.cmake'),
      CMAKE_C_COMPILER: tools.armGcc(),
      COFFERDAM_CPU: cpu,
      COFFERDAM_OPENSSL: tools.openssl(),
      COFFERDAM_P256: tools.p256(),
      COFFERDAM_PERL: tools.perl(),
    },
  };
}

/** Writes the build files, and returns their folder. */
export function configure({ name, variables, env }: Configuration): string {
  const folder = fromRoot('build', name);
  const definitions = Object.entries({
    CMAKE_MAKE_PROGRAM: tools.ninja(),
    COFFERDAM_MCL: tools.mcl(),
    ...variables,
  }).map(([variable, value]) => `-D${variable}=${value}`);
  exclusively(name, () => cmake(['-S', root, '-B', folder, '-G', 'Ninja', ...definitions], env));
  return folder;
}

/** Builds the named targets, or all of them, and returns the build folder. */
export function build(configuration: Configuration, targets: string[] = []): string {
  const folder = configure(configuration);
  const jobs = String(availableParallelism());
  const chosen = targets.flatMap((target) => ['--target', target]);
  const args = ['--build', folder, '--parallel', jobs, ...chosen];
  exclusively(configuration.name, () => cmake(args, configuration.env));
  return folder;
}

function cmake(args: string[], env: Configuration['env']): void {
  capture(tools.cmake(), args, { env: { ...process.env, ...env } });
}
