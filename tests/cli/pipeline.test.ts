import { cpSync, readdirSync, statSync } from 'node:fs';
import { merkle } from 'cofferdam/merkle';
import { fileStore } from 'cofferdam/store/file';
import { expect, test } from 'vitest';
import { workspace, workspaceWithKey } from './shell.js';

test('verify accepts any of several keys, and signatures in base64 or PEM', async () => {
  const [{ run, read, write }, other] = [await workspaceWithKey(), await workspaceWithKey()];
  write('other.pub', other.read('key.pub'));
  const base64 = (bytes) =>
    Buffer.from(bytes)
      .toString('base64')
      .replace(/.{1,76}/g, '$&\r\n');
  write('a.bin.sig', `\ufeff${base64(read('a.bin.sig'))}`);
  const signature = base64(await other.signer.sign(read('b.bin')));
  write('b.bin.sig', `Release 2\n-----BEGIN SIGNATURE-----\n${signature}-----END SIGNATURE-----`);
  write('key.pub.sig', '');

  const { status, stdout, stderr } = run(
    'cofferdam verify -p key.pub -p other.pub --json a.bin b.bin key.pub',
  );
  expect(JSON.parse(stdout).results).toEqual([
    { file: 'a.bin', valid: true, publicKey: 'key.pub', index: '0', reused: false },
    { file: 'b.bin', valid: true, publicKey: 'other.pub', index: '1', reused: false },
    { file: 'key.pub', valid: false },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/expected 2228 bytes, got 0/)]);
});

test('verify warns of two signatures with one index, but not of one that comes twice', async () => {
  const { run, path } = await workspaceWithKey();
  cpSync(path('key'), path('copy'), { recursive: true });
  run('cofferdam sign -f -k key a.bin && cofferdam sign -k copy b.bin');
  expect(run('cofferdam verify -q -p key.pub a.bin a.bin b.bin')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^WARNING: a.bin and b.bin were both signed with index 1.[^\n]*\n$/,
    ),
  });
});

test('sign warns once a tenth of the key is left', async () => {
  const { run, path, write } = workspace();
  const params = 'HSS-SHA2_256_H5_W1';
  const signer = await merkle.generateKey({ params, store: fileStore(path('key')), workers: 0 });
  while (signer.remaining > 5n) await signer.sign(new Uint8Array());
  write('file', '');
  expect(run('cofferdam sign -k key file').stderr).not.toContain('Warning');
  expect(run('cofferdam sign -f -k key file').stderr).toContain('only 3 signatures left');
});

test('on a full disk, sign keeps the old signature, leaves nothing, and uses no index', async () => {
  const { run, snapshot } = await workspaceWithKey();
  const before = snapshot();
  for (const args of ['-f a.bin', 'b.bin']) {
    expect(run(`ulimit -f 1; cofferdam sign -k key ${args}`)).toMatchObject({
      status: 5,
      stderr: expect.stringMatching(/Cannot write .\.bin\.sig/),
    });
  }
  expect(snapshot()).toEqual(before);
});

test('an empty file is in the way of neither sign --force nor keygen', async () => {
  const { run, path } = await workspaceWithKey();
  const line = `install -m 600 /dev/null made && ln -s made link && cofferdam sign -f -k key -o link b.bin &&
    cofferdam verify -p key.pub -s made b.bin && touch new.pub &&
    cofferdam keygen new --params HSS-SHA2_256_H5_W1 && cofferdam sign -k new -p new.pub b.bin`;
  expect(run(line).status).toBe(0);
  expect(statSync(path('made')).mode & 0o777).toBe(0o600);
});

test('a move that was killed after its last rename removes the secret when it is run again', async () => {
  const { run, path } = await workspaceWithKey();
  const old = readdirSync(path('key')).sort()[1];
  expect(
    run(`cp key/${old} . && cofferdam move key new && mv ${old} key && cofferdam move key new`)
      .status,
  ).toBe(0);
  expect(
    readdirSync(path('key'))
      .map((name) => statSync(path(`key/${name}`)).size)
      .sort(),
  ).toEqual([0, 129]);
});
