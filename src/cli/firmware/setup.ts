/** The options that `cycles`, `constant-time` and `leakage` share. */
import type { CheckOptions, Setup } from '../../emulator/index.js';
import { badInput, required } from '../command.js';
import { progressBar, say } from '../terminal.js';
import { parseCount, parseCpu } from '../options.js';

export const setupOptions = {
  cpu: { type: 'string' },
  stub: { type: 'string', multiple: true },
  limit: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean' },
} as const;

export const checkOptions = {
  ...setupOptions,
  function: { type: 'string' },
  secret: { type: 'string', multiple: true },
} as const;

export const setupHelp = `  --cpu <core>          m4 or m0plus
  --stub <addr>=<value> Answers reads of a missing register with a number, or
                        with "random". It can be repeated
  --limit <count>       Gives up after this many instructions. Default: 50M
  --seed <number>       Everything random follows from it. Default: 1
  --json                Prints JSON in place of text`;

export const checkHelp = `  --function <name>     Its first call is repeated from the same state
  --secret <variable>   A symbol in RAM, or symbol:bytes. It can be repeated`;

interface SetupValues {
  cpu?: string;
  stub?: string[];
  limit?: string;
  seed?: string;
}

/** The emulator is loaded only by the commands that need it. */
export function loadEmulator(): Promise<typeof import('../../emulator/index.js')> {
  // Exiting, unlike dying of the signal, lets it remove its temporary files.
  process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));
  return import('../../emulator/index.js');
}

export function toSetup(
  elf: string,
  { cpu, stub = [], limit = '50M', seed = '1' }: SetupValues,
): Setup {
  return {
    elf,
    cpu: parseCpu(required(cpu, '--cpu', 'm4 or m0plus')),
    stubs: parseStubs(stub),
    instructionLimit: parseCount('--limit', limit),
    seed: seed.trim() === '0' ? 0 : parseCount('--seed', seed),
    onPrint: (text) =>
      text
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
        .forEach(say),
  };
}

export function toCheck(
  elf: string,
  values: SetupValues & { function?: string; secret?: string[] },
): CheckOptions {
  let bar: CheckOptions['onProgress'];
  required(values.secret?.[0], '--secret', 'the variable that holds the secret');
  return {
    ...toSetup(elf, values),
    function: required(values.function, '--function', "the function's name").trim(),
    secrets: values.secret ?? [],
    // The bar's clock starts with the first run, so that Renode's start does not skew its estimate.
    onProgress: (progress) => (bar ??= progressBar())(progress),
  };
}

function parseStubs(typed: string[]): Setup['stubs'] {
  const stubs: Setup['stubs'] = {};
  for (const stub of typed) {
    const match = /^(0x[\da-f]{1,8})=(random|0x[\da-f]{1,8}|0b[01]{1,32}|\d{1,10})$/.exec(
      stub.toLowerCase().replace(/[\s_]/g, ''),
    );
    if (!match) {
      throw badInput(
        `--stub must look like 0x40023800=0x3 or 0x50060808=random, with 0x before hexadecimal; got "${stub}".`,
      );
    }
    if (Number(match[1]) in stubs)
      throw badInput(`--stub names ${match[1]} twice. Give it one value.`);
    stubs[Number(match[1])] = match[2] === 'random' ? 'random' : Number(match[2]);
  }
  return stubs;
}
