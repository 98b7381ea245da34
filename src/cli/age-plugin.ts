#!/usr/bin/env node
/** The command `age-plugin-cofferdam`, which the `age` program starts and talks to. */
import { messageOf } from '../runtime/errors.js';
import { unwrapFileKeys, wrapFileKeys } from './age/plugin.js';
import { Client } from './age/protocol.js';
import { say } from './terminal.js';

const machines = new Map([
  ['--age-plugin=recipient-v1', wrapFileKeys],
  ['--age-plugin=identity-v1', unwrapFileKeys],
]);

const help = `age-plugin-cofferdam lets the age program use Cofferdam keys. Keep it on PATH,
and age starts it by itself.

  cofferdam age-keygen key -o identity.txt     prints a recipient
  age -r age1cofferdam1... -o file.age file
  age -d -i identity.txt file.age
`;

const words = process.argv.slice(2).join(' ');
const machine = machines.get(words);
if (machine) {
  try {
    const client = new Client(process.stdin, process.stdout);
    await machine(client);
    client.end();
  } catch (error) {
    say(`age-plugin-cofferdam: ${messageOf(error)}`);
    process.exitCode = 1;
  }
  process.stdin.destroy();
} else if (words === '--help' || words === '-h') {
  process.stdout.write(help);
} else {
  process.stderr.write(help);
  process.exitCode = 2;
}
