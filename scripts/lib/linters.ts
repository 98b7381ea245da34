import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { clangFormat, clangTidy, emscripten } from '../toolchain/tools.js';
import { configure, nativeConfiguration, wasmConfiguration } from './cmake.js';
import { fromRoot, root } from './paths.js';
import { capture, run, start } from './run.js';

function cFiles(paths: string[]): string[] {
  return capture('git', ['ls-files', '--cached', '--others', '--exclude-standard', ...paths])
    .split('\n')
    .filter((file) => /\.(c|h|cpp|hpp)$/.test(file) && existsSync(fromRoot(file)));
}

function startNodeTool(script: string, args: string[]): Promise<void> {
  return start(process.execPath, [fromRoot('node_modules', script), ...args]);
}

export function prettier(paths: string[], fix = false): Promise<void> {
  const flags = [fix ? '--write' : '--check', '--ignore-unknown', '--log-level=warn'];
  return startNodeTool('prettier/bin/prettier.cjs', [...flags, ...paths]);
}

export function formatC(paths: string[], fix = false): void {
  const files = cFiles(paths);
  if (files.length) run(clangFormat(), [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...files]);
}

export function eslint(paths: string[]): Promise<void> {
  const flags = ['--max-warnings=0', '--no-warn-ignored', '--no-error-on-unmatched-pattern'];
  return startNodeTool('eslint/bin/eslint.js', [...flags, ...paths]);
}

/** The library's own types are checked when it is built. */
export function typeChecks(): Promise<void>[] {
  return ['.', 'web'].map((project) => startNodeTool('typescript/bin/tsc', ['--project', project]));
}

/** Waits for every check, and throws with the output of all that failed. */
export async function allPass(checks: Promise<PromiseSettledResult<void>[]>): Promise<void> {
  const failed = (await checks).filter((check) => check.status === 'rejected');
  if (failed.length) throw new Error(failed.map(({ reason }) => String(reason)).join('\n'));
}

export async function tidy(paths: string[]): Promise<void> {
  const waiting = [...tidyArguments(paths)];
  const lanes = Array.from({ length: availableParallelism() }, async () => {
    for (let args; (args = waiting.shift());) await start(clangTidy(), args);
  });
  await Promise.all(lanes);
}

/** Each C file once, with the flags of the first build that compiles it. */
function* tidyArguments(paths: string[]): Generator<string[]> {
  const unchecked = new Set(cFiles(paths).filter((file) => /\.(c|cpp)$/.test(file)));
  const libc = join(emscripten(), 'lib/emscripten-4.0.9/cache/sysroot/include');
  for (const [configuration, target] of [
    [nativeConfiguration, []],
    [wasmConfiguration, ['--target=wasm32', '-msimd128', `-isystem${libc}`]],
  ] as const) {
    if (unchecked.size === 0) return;
    for (const { file, command } of compileCommands(configure(configuration()))) {
      if (!unchecked.delete(relative(root, file))) continue;
      const flags = command
        .split(' ')
        .filter((flag) => /^-(D|I|std=|isystem|maes|mssse3)|^\/.*(include|src)$/.test(flag));
      yield ['--quiet', file, '--', ...target, ...flags];
    }
  }
}

function compileCommands(folder: string): { file: string; command: string }[] {
  const text = readFileSync(join(folder, 'compile_commands.json'), 'utf8');
  return JSON.parse(text) as { file: string; command: string }[];
}
