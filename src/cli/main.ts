#!/usr/bin/env node
import { createRequire } from 'node:module';
import { CofferdamError, messageOf, type ErrorCode } from '../runtime/errors.js';
import { badInput, type Command } from './command.js';
import { ageKeygen } from './commands/age-keygen.js';
import { constantTime } from './commands/constant-time.js';
import { cycles } from './commands/cycles.js';
import { exportC } from './commands/export-c.js';
import { keygen } from './commands/keygen.js';
import { leakage } from './commands/leakage.js';
import { move } from './commands/move.js';
import { publicKey } from './commands/public-key.js';
import { setup } from './commands/setup.js';
import { sign } from './commands/sign.js';
import { split } from './commands/split.js';
import { status } from './commands/status.js';
import { verify } from './commands/verify.js';
import { print, say } from './terminal.js';

const commands = new Map<string, Command>(
  Object.entries({
    keygen,
    sign,
    verify,
    status,
    'public-key': publicKey,
    move,
    split,
    'age-keygen': ageKeygen,
    'export-c': exportC,
    setup,
    cycles,
    'constant-time': constantTime,
    leakage,
  }),
);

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

const overview = `Usage: cofferdam <command> [options]

Signs files with Merkle signatures (XMSS and LMS). A key changes with every
signature, so never copy or restore it. For a backup, use split.

Commands:
${[...commands].map(([name, { summary }]) => `  ${name.padEnd(15)}${summary}`).join('\n')}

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

const isHelp = (word?: string): boolean => word === '--help' || word === '-h';

async function main(words: string[]): Promise<void> {
  const [name = 'help', ...args] = words;
  if (words.length === 0) {
    process.stderr.write(overview);
    throw badInput('Expected a command.');
  }
  if (name === 'help' || isHelp(name)) return print(args.length ? find(args[0]).help : overview);
  if (name === '--version') {
    const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
    return print(`${version}\n`);
  }
  // Only on its own, or a file named --help would make verify exit with 0.
  if (args.length === 1 && isHelp(args[0])) return print(find(name).help);
  return find(name).run(args);
}

function find(name: string): Command {
  const command = commands.get(name);
  if (command) return command;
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
