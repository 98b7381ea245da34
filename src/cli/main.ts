#!/usr/bin/env node
import { createRequire } from 'node:module';
import { CofferdamError, messageOf, type ErrorCode } from '../runtime/errors.js';
import { badInput, type Command } from './command.js';
import { print, say } from './terminal.js';

/** A run loads only the command that it names. */
const commands = new Map<string, () => Promise<Command>>([
  ['keygen', async () => (await import('./commands/keygen.js')).keygen],
  ['sign', async () => (await import('./commands/sign.js')).sign],
  ['verify', async () => (await import('./commands/verify.js')).verify],
  ['status', async () => (await import('./commands/status.js')).status],
  ['public-key', async () => (await import('./commands/public-key.js')).publicKey],
  ['move', async () => (await import('./commands/move.js')).move],
  ['split', async () => (await import('./commands/split.js')).split],
  ['age-keygen', async () => (await import('./commands/age-keygen.js')).ageKeygen],
  ['export-c', async () => (await import('./commands/export-c.js')).exportC],
  ['setup', async () => (await import('./commands/setup.js')).setup],
  ['cycles', async () => (await import('./commands/cycles.js')).cycles],
  ['constant-time', async () => (await import('./commands/constant-time.js')).constantTime],
  ['leakage', async () => (await import('./commands/leakage.js')).leakage],
]);

/** 1 is kept for a wrong signature, and for firmware that fails a check. */
const exitCodes: Partial<Record<ErrorCode, number>> = {
  INVALID_ARGUMENT: 2,
  INVALID_ENCODING: 2,
  LIMIT_EXCEEDED: 2,
  OUT_OF_ORDER: 2,
  STORE_EMPTY: 2,
  STORE_NOT_EMPTY: 2,
  KEY_EXHAUSTED: 3,
  STORE_STALE: 4,
};
const OTHER_FAILURE = 5;

async function overview(): Promise<string> {
  const rows = [...commands].map(
    async ([name, load]) => `  ${name.padEnd(15)}${(await load()).summary}`,
  );
  return `Usage: cofferdam <command> [options]

Signs files with Merkle signatures (XMSS and LMS). A key changes with every
signature, so never copy or restore it. For a backup, use split.

Commands:
${(await Promise.all(rows)).join('\n')}

Example:
  cofferdam keygen release-key
  cofferdam sign --key release-key firmware.bin
  cofferdam verify --public-key release-key.pub firmware.bin

Exit codes:
  0  Done. For verify: every signature is good
  1  A signature is wrong, or firmware fails a check
  2  A bad command line, or a file or key that is missing, damaged or in the way
  3  The key has too few signatures left
  4  The key is behind --min-index, so it was restored from a copy
  5  Any other failure, such as a full disk

cofferdam <command> --help lists a command's options; --version shows the version.
`;
}

const isHelp = (word?: string): boolean => word === '--help' || word === '-h';

async function main(words: string[]): Promise<void> {
  const [name = 'help', ...args] = words;
  if (words.length === 0) {
    process.stderr.write(await overview());
    throw badInput('Expected a command.');
  }
  if (name === 'help' || isHelp(name)) {
    return print(args.length ? (await find(args[0])).help : await overview());
  }
  if (name === '--version') {
    const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
    return print(`${version}\n`);
  }
  const command = await find(name);
  // Only on its own, or a file named --help would make verify exit with 0.
  return args.length === 1 && isHelp(args[0]) ? print(command.help) : command.run(args);
}

function find(name: string): Promise<Command> {
  const load = commands.get(name);
  if (load) return load();
  throw badInput(`Unknown command "${name}": expected one of ${[...commands.keys()].join(', ')}.`);
}

function fail(error: unknown): never {
  say(`cofferdam: ${messageOf(error)}`);
  const known = error instanceof CofferdamError ? exitCodes[error.code] : undefined;
  process.exit(known ?? OTHER_FAILURE);
}

// Node's own code for a crash is 1.
process.on('uncaughtException', fail);
// Commentary that nobody reads is no reason to stop between a claim and its signature.
process.stderr.on('error', () => undefined);
await main(process.argv.slice(2)).catch(fail);
