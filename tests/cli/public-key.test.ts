import { cpSync, readdirSync } from 'node:fs';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { capture } from '../../scripts/lib/run.js';
import { gcc } from '../../scripts/toolchain/tools.js';
import { readPublicKey } from '../../dist/cli/public-key-file.js';
import { failure } from '../support/errors.js';
import { workspace } from './shell.js';

const { run, read, write, path } = workspace();
cpSync(fromRoot('tests/fixtures/cli'), path('.'), { recursive: true });
const clean = String(read('test-key.pub'));
const [name, digits] = clean.trim().split(' ');

test('opens the released folder, public key and signature', () => {
  const line = `cofferdam verify -p test-key.pub image.bin &&
    cofferdam sign -f -k test-key image.bin && cofferdam public-key test-key`;
  expect(run(line)).toMatchObject({ status: 0, stdout: clean });
});

test("writes and reads RFC 8391's bare bytes", () => {
  const line = `cofferdam public-key test-key.pub --format raw > raw &&
    cofferdam verify -p raw --params ${name} image.bin`;
  expect(run(line).status).toBe(0);
  expect(read('raw').toString('hex')).toBe(digits);
});

test.for(['pem', 'der', 'PEM --oid legacy'])('writes and reads --format %s', (format) => {
  const line = `cofferdam public-key test-key.pub --format ${format} > converted &&
    cofferdam public-key converted`;
  expect(run(line)).toMatchObject({ status: 0, stdout: clean });
});

describe('a public key file', () => {
  function reformat(contents) {
    write('typed.pub', contents);
    return readPublicKey(path('typed.pub')).then((key) => key.toText());
  }

  test.for([
    ['from Windows', `\ufeff${name} ${digits}\r\n\r\n`],
    ['in the other case', `${name.toLowerCase()}\t${digits.toUpperCase()}`],
    [
      'spaced and wrapped',
      `\n ${name}\u00a0${digits.replace(/../g, '$& ').replace(/.{48}/g, '$&\n')}`,
    ],
    ['with comments', `# Releases\r${name} ${digits} # since 1.0`],
  ])('%s is the same key', async ([, text]) => expect(await reformat(text)).toBe(clean));

  test.for([
    ['that is empty', '', /start with a name/],
    ['without its name', digits, /start with a name/],
    ['in UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le'), /not UTF-8/],
    ['of bare bytes', Buffer.from(digits, 'hex'), /--params/],
    ['with two keys', clean + clean, /several/],
    ['with a letter O', clean.replace(' 0', ' O'), /hex digits alone/],
    ['with a digit too many', `${name} ${digits}0`, /137 digits/],
    ['that is cut', clean.slice(0, -3), /68 bytes, got 67/],
    ['under another name', clean.replace('_10_', '_16_'), /one for XMSS-SHA2_10_256/],
    ['with a second key past the limit', clean + ' '.repeat(2 ** 21) + clean, /over 1 MiB/],
  ] as const)('%s is refused', async ([, contents, message]) => {
    await expect(reformat(contents)).rejects.toThrow(failure('INVALID_ENCODING', message));
  });

  test('with any character put in is refused, or is the same key', async () => {
    const character = fc.oneof(
      fc.string({ maxLength: 1 }),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const property = fc.asyncProperty(fc.nat(clean.length), character, async (at, extra) => {
      const text = clean.slice(0, at) + extra + clean.slice(at);
      const outcome = await reformat(text).catch((error) => error.code);
      expect([clean, 'INVALID_ENCODING', 'INVALID_ARGUMENT']).toContain(outcome);
    });
    await fc.assert(property, { seed: 8391, numRuns: 200 });
  });
});

describe('the C header', () => {
  const keys = {
    multi: 'XMSSMT-SHA2_20/4_192',
    shake: 'XMSSMT-SHAKE256_20/4_256',
    aes: { hash: 'mjh-160', height: 3, winternitzBits: 2 },
    tree: 'LMS-SHA2_192_H5_W4',
    levels: 'HSS-SHAKE256_256_H5_W2_H5_W2',
  } as const;

  beforeAll(async () => {
    cpSync(path('test-key.pub'), path('single.pub'));
    cpSync(fromRoot('tests/fixtures/cli/image.bin.sig'), path('single.sig'));
    for (const [key, params] of Object.entries(keys)) {
      const signer = await merkle.generateKey({ params, store: memoryStore(), workers: 0 });
      // As a certificate would give it, with no name for its hash or its lower level.
      const named = key === 'levels' ? 'HSS' : params;
      const publicKey = await merkle.importPublicKey(named, signer.publicKey.export());
      write(`${key}.pub`, publicKey.toText());
      write(`${key}.sig`, await signer.sign(read('image.bin')));
    }
  });

  test('of each family compiles beside the others, and verifies its own signature alone', () => {
    const names = ['single', ...Object.keys(keys)];
    for (const key of names) {
      expect(
        run(`cofferdam public-key ${key}.pub --format c --name ${key} > ${key}.h`).status,
      ).toBe(0);
    }
    expect(run('cofferdam export-c crypto --scheme xmss,lms,mss --verify-only').status).toBe(0);
    const sources = readdirSync(path('crypto/src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.c'))
      .map((file) => path(`crypto/src/${file}`));
    const flags = [
      '-std=c11',
      '-Wall',
      '-Wextra',
      '-Werror',
      `-I${path('crypto/src')}`,
      `-I${path('crypto/include')}`,
    ];
    capture(gcc(), [
      ...flags,
      `-I${path('.')}`,
      'tests/cli/verify.c',
      ...sources,
      '-o',
      path('verify'),
    ]);

    const verdicts = names.map((key) => run(`./verify firmware < ${key}.sig`).stdout);
    expect(verdicts).toEqual(['100000', '010000', '001000', '000100', '000010', '000001']);
  });
});
