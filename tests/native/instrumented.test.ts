/** A library has flags of its own, so a program can have sanitizers that part of it lacks. */
import { expect, test } from 'vitest';
import { configure, nativeConfiguration } from '../../scripts/lib/cmake.js';
import { capture } from '../../scripts/lib/run.js';
import { ninja } from '../../scripts/toolchain/tools.js';

/** These look at the stack and at the order of products, as a release build leaves them. */
const UNCHECKED = /^test_(pairing_stack|known_factors)/;

const folder = configure(nativeConfiguration());
const ask = (...question: string[]) => capture(ninja(), ['-C', folder, '-t', ...question]);
const programs = ask('targets', 'all').match(/^(test|fuzz)_\w+(?=: phony)/gm);

test.each([
  ['test', ['-fsanitize=address,undefined']],
  ['fuzz', ['-fsanitize=address,undefined', '-fsanitize=fuzzer', '-fcoverage-mapping']],
])('every source of every %s program is built with %j', (kind, flags) => {
  const chosen = programs.filter((name) => name.startsWith(kind) && !UNCHECKED.test(name));
  const commands = ask('commands', ...chosen).match(/^.* -c .*$/gm);
  expect(commands.join('\n')).toContain('wasm/pairing/mcl/group.cpp');
  expect(commands.filter((line) => !flags.every((flag) => line.includes(flag)))).toEqual([]);
});
