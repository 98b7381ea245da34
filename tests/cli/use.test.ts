import { readdirSync } from 'node:fs';
import { merkle } from 'cofferdam/merkle';
import { expect, test } from 'vitest';
import { flipBit, seededBytes } from '../support/bytes.js';
import { workspace, workspaceWithKey } from './shell.js';

const exit = (status, stderr = /^/) => ({ status, stderr: expect.stringMatching(stderr) });

test('makes a key, signs a file, verifies it, and rejects it with one bit changed', async () => {
  const { run, read, write } = workspace();
  const firmware = seededBytes(1, 300_000);
  write('my firmware.bin', firmware);

  const made = run('cofferdam keygen release-key/ --params xmssmt-sha2_20/4_256');
  expect(made).toMatchObject({ ...exit(0, /\[#{30}\] 100%\n.*1048576 signatures/), stdout: '' });
  expect(run('cofferdam sign --key release-key "my firmware.bin"')).toMatchObject(
    exit(0, /index 0/),
  );
  const verify = 'cofferdam verify --public-key release-key.pub "my firmware.bin"';
  expect(run(verify)).toMatchObject(exit(0, /^Good signature/));

  const [params, digits] = String(read('release-key.pub')).trim().split(' ');
  const publicKey = await merkle.importPublicKey(params as never, Buffer.from(digits, 'hex'));
  expect(publicKey.verify(firmware, read('my firmware.bin.sig'))).toBe(true);
  expect(JSON.parse(run('cofferdam status release-key --json').stdout)).toEqual({
    params: 'XMSSMT-SHA2_20/4_256',
    publicKey: digits,
    nextIndex: '1',
    remaining: '1048575',
  });

  write('my firmware.bin', flipBit(firmware, 8 * firmware.length - 1));
  expect(run(verify)).toMatchObject(exit(1, /^WRONG signature/));
});

test('takes key options, and is silent when asked', () => {
  const { run, read, path } = workspace();
  const stateBytes = (key) => read(`${key}/${readdirSync(path(key)).sort()[1]}`).length;
  const keygen = 'cofferdam keygen -q --params MSS-MJH_8_160_W3 --workers 0';
  const made = run(
    `${keygen} small --traversal BDS:2 && ${keygen} large --traversal 'banded: none'`,
  );
  expect(made).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(stateBytes('small')).toBeLessThan(stateBytes('large') / 2);
  expect(run('cofferdam status small').stdout).toMatch(/MSS-MJH_8_160_W3\n[^]*Remaining: +256\n/);
});

test('works in pipes, on bytes that it leaves as they are', async () => {
  const { run, read, signer } = await workspaceWithKey();
  const message = String.raw`printf 'a\r\n\0\377'`;
  const line = `${message} | cofferdam sign -k key - > piped.sig &&
    ${message} | cofferdam verify -p key.pub -s piped.sig - &&
    cofferdam sign -k key -o - <(cat b.bin) | cofferdam verify -p key.pub -s - b.bin &&
    cofferdam sign -k key -o empty.sig - < /dev/null`;
  expect(run(line)).toMatchObject(exit(0));
  expect(signer.publicKey.verify(Uint8Array.of(97, 13, 10, 0, 255), read('piped.sig'))).toBe(true);
  expect(signer.publicKey.verify(new Uint8Array(), read('empty.sig'))).toBe(true);
});

test('signs several files, and one wrong signature among them fails the check', async () => {
  const { run, write } = await workspaceWithKey();
  const sign = 'cofferdam sign -f -k key -p key.pub --min-index 2^0 a.bin b.bin';
  expect(run(`${sign} && cofferdam verify -p key.pub *.bin`)).toMatchObject(
    exit(0, /a.bin, with index 1.\n.*b.bin, with index 2/),
  );
  write('a.bin.sig', Uint8Array.of(0, 0, 0));
  expect(run('cofferdam verify -q -p key.pub a.bin b.bin')).toMatchObject(
    exit(1, /^WRONG signature for a.bin: expected 2228 bytes, got 3.\n$/),
  );
  expect(run('cofferdam verify -p key.pub -s /dev/zero a.bin')).toMatchObject(exit(1));
});

test('commands that run side by side use different indices, up to the last', async () => {
  const { run, read, signer } = await workspaceWithKey();
  for (let i = 0; i < 4; i++) await signer.sign(new Uint8Array());
  const signed = run('for i in 1 2 3; do cofferdam sign -k key -o $i.sig b.bin & done; wait');
  expect(signed.stderr).not.toContain('cofferdam:');
  const indices = [1, 2, 3].map((i) => signer.publicKey.indexOf(read(`${i}.sig`)));
  expect(indices.sort()).toEqual([5n, 6n, 7n]);
  expect(run('cofferdam sign -k key b.bin')).toMatchObject(exit(3, /0 signatures left/));
});

test('moves a key, after which only the new folder signs', async () => {
  const { run } = await workspaceWithKey();
  expect(
    run('mkdir disk && cofferdam move key disk/key && cofferdam move key disk/key'),
  ).toMatchObject(exit(0));
  expect(run('cofferdam sign -k key b.bin')).toMatchObject(exit(2, /move/));
  expect(run('cofferdam sign -k disk/key -p key.pub b.bin')).toMatchObject(exit(0, /index 1/));
});

test('an output that fails is never a success, or a wrong signature', async () => {
  const { run } = await workspaceWithKey();
  expect(run('cofferdam sign -k key -o - b.bin > /dev/full')).toMatchObject(exit(5, /ENOSPC/));
  expect(run('cofferdam verify -p key.pub a.bin 2> /dev/full')).toMatchObject(exit(0));
});

test('on a terminal, the bar is redrawn in place and no signature is printed', () => {
  const { run } = workspace();
  const onTerminal = (args) => run(`script -qec '"$NODE" "$MAIN" ${args}' /dev/null < /dev/null`);
  const { stdout } = onTerminal('keygen key --params XMSS-SHA2_10_192 --workers 0');
  expect(stdout).toMatch(/\r\[#+\.+\] \d+%, about \d+ s left[^\n]*\r\[#{30}\] 100%/);
  expect(onTerminal('sign -k key -o - key.pub')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('is binary'),
  });
});

test('has help and a version', () => {
  const { run } = workspace();
  expect(run('cofferdam --help').stdout).toMatch(/keygen[^]*move[^]*Exit codes/);
  expect(run('cofferdam sign --help && cofferdam help move && cofferdam --version').stdout).toMatch(
    /^Usage: cofferdam sign[^]*--min-index[^]*Usage: cofferdam move[^]*\n\d+\.\d+\.\d+\n$/,
  );
});
