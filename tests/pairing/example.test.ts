import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { pairingMac } from 'cofferdam/pairing';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { hex, utf8 } from '../support/bytes.js';
import { temporaryFolder } from '../support/temporary.js';

const run = (script: string, ...args: string[]) =>
  promisify(execFile)(process.execPath, [fromRoot('examples/split-key', script), ...args]);

test('examples/split-key gives three callers at once their own tags, and overwrites no key', async () => {
  const folder = `${temporaryFolder()}/key`;
  await run('create.js', folder);
  await expect(run('create.js', folder)).rejects.toThrow(/STORE_NOT_EMPTY/);
  const verifier = await pairingMac.importVerifier(readFileSync(`${folder}/verifier.key`));
  const messages = ['one', 'two', 'three'];
  const runs = await Promise.all(messages.map((message) => run('first.js', folder, message)));
  expect(runs.map(({ stdout }) => stdout)).toEqual(
    messages.map((message) => `tag: ${hex(verifier.tag(utf8(message)))}\n`),
  );
});
