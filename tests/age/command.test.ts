/** The real age program, with the plugin and `cofferdam age-keygen`. */
import { chmodSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { kem } from 'cofferdam/pairing';
import { fileStore } from 'cofferdam/store/file';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { age } from '../../scripts/toolchain/tools.js';
import { workspace } from '../cli/shell.js';
import { bytesIn } from '../support/stores.js';

/** A workspace whose shell has age and the plugin, and stops at the first failure. */
function ageWorkspace() {
  const shell = workspace();
  mkdirSync(shell.path('bin'));
  const plugin = `exec "${process.execPath}" "${fromRoot('dist/cli/age-plugin.js')}" "$@"`;
  shell.write('bin/age-plugin-cofferdam', `#!/bin/sh\n${plugin}\n`);
  chmodSync(shell.path('bin/age-plugin-cofferdam'), 0o755);
  const run = (line) => shell.run(`set -e; PATH="$PWD/bin:${dirname(age())}:$PATH"\n${line}`);
  function succeed(line: string) {
    const { status, stdout, stderr } = run(line);
    expect(status, stderr).toBe(0);
    return stdout;
  }
  function refuse(line: string, status: number, message: RegExp) {
    expect(run(line)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  }
  return { ...shell, succeed, refuse };
}

const { path, snapshot, succeed, refuse } = ageWorkspace();
succeed(`cofferdam age-keygen key -o identity.txt > recipient.txt
  age-keygen -o native.txt
  echo 'the plans' | age -R recipient.txt -r "$(age-keygen -y native.txt)" -o file.age`);

const refreshes = async () =>
  (await kem.importSecretKey(await bytesIn(fileStore(path('key'))))).refreshes;

test('three decryptions at once each refresh and save the key, from any folder', async () => {
  const before = await refreshes();
  const line = 'cd bin; for i in 1 2 3; do age -d -i ../identity.txt ../file.age & done; wait';
  expect(succeed(line)).toBe('the plans\n'.repeat(3));
  expect(await refreshes()).toBe(before + 3);
  expect(succeed('age -d -i native.txt file.age')).toBe('the plans\n');
});

test("a foreign or damaged file gets age's errors, and leaves the key alone", async () => {
  const before = await refreshes();
  succeed(`echo x | age -e -i native.txt -o foreign.age
    sed 's/^-> cofferdam [^ ]*/-> cofferdam/' file.age > damaged.age`);
  refuse('age -d -i identity.txt foreign.age', 1, /no identity matched/);
  refuse('age -d -i identity.txt damaged.age', 1, /invalid cofferdam stanza/);
  expect(await refreshes()).toBe(before);
});

test('age-keygen overwrites nothing, and puts no password in an identity', () => {
  const before = snapshot();
  refuse('cofferdam age-keygen key -o other.txt', 2, /already holds a key/);
  refuse('cofferdam age-keygen other -o identity.txt', 2, /already exists/);
  refuse('cofferdam age-keygen "postgres://me:hunter2@db.invalid/x#k"', 2, /^(?!.*hunter2).*env:/);
  refuse('KEY=relative cofferdam age-keygen env:KEY', 2, /absolute path/);
  expect(snapshot()).toEqual(before);
});

test('an encrypted key works through a variable, and an identity refuses another key', () => {
  const { succeed, refuse } = ageWorkspace();
  const env = 'export KEY="$PWD/key" COFFERDAM_PASSPHRASE_FILE="$PWD/secret.txt"\n';
  const line = `echo 'correct horse' > secret.txt
    cofferdam age-keygen env:KEY --curve bn254n --passphrase-file secret.txt > identity.txt
    echo 'the plans' | age -r "$(grep -o 'age1.*' identity.txt)" -o file.age
    age -d -i identity.txt file.age`;
  expect(succeed(env + line)).toBe('the plans\n');
  succeed('cofferdam age-keygen other');
  refuse('KEY="$PWD/other" age -d -i identity.txt file.age', 1, /another key/);
  refuse('age -d -i identity.txt file.age', 1, /KEY/);
});

test('the fixture identity opens the fixture file, and --existing writes it again', async () => {
  const { path, read, succeed } = ageWorkspace();
  const fixtures = `export AGE_KEY="$PWD/key"; F="${fromRoot('tests/fixtures')}"\n`;
  succeed(`${fixtures}cp "$F/pairing/bls12-381-secret-key.bin" key.bin`);
  await (await kem.importSecretKey(read('key.bin'))).moveTo(fileStore(path('key')));
  const line = `cofferdam age-keygen env:AGE_KEY --existing | cmp - "$F/age/identity.txt"
    cofferdam age-keygen ' Env: AGE_KEY' --existing | cmp - "$F/age/identity.txt"
    age -d -i "$F/age/identity.txt" "$F/age/file.bin"
    echo again | age -e -i "$F/age/identity.txt" | age -d -i "$F/age/identity.txt"`;
  expect(succeed(fixtures + line)).toBe('the plansagain\n');
});
