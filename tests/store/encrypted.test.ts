import { createDecipheriv, pbkdf2Sync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { merkle } from 'cofferdam/merkle';
import { checkStore, encryptedStore, memoryStore } from 'cofferdam/store';
import { afterEach, expect, test, vi } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { message, storeHolding, tinyKey } from '../merkle/support.js';
import { flipBit, hex, utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';

const passphrase = 'caf\u00e9 au lait';
const fixture = new Uint8Array(readFileSync(fromRoot('tests/fixtures/store/encrypted-1.bin')));
const opened = async (bytes, phrase: unknown = passphrase) =>
  encryptedStore(await storeHolding(bytes), { passphrase: phrase as string }).read();

afterEach(() => vi.restoreAllMocks());

test('passes checkStore', () => checkStore(encryptedStore(memoryStore(), { passphrase })));

test('opens version 1, with the passphrase in either Unicode form or as bytes', async () => {
  for (const phrase of [passphrase.normalize('NFD'), utf8(passphrase)]) {
    expect(await opened(fixture, phrase)).toEqual({ revision: 1, bytes: utf8('state') });
  }
});

test('a passphrase read from a file ignores its line ending, as the command does', async () => {
  for (const ending of ['\n', '\r\n']) {
    expect((await opened(fixture, `\uFEFF${passphrase}${ending}`)).bytes).toEqual(utf8('state'));
  }
  await expect(opened(fixture, utf8(`${passphrase}\n`))).rejects.toThrow(
    failure('INVALID_ENCODING', /line ending/),
  );
});

test('writes the documented format, with a fresh nonce each time and one derivation', async () => {
  const derivations = vi.spyOn(crypto.subtle, 'deriveKey');
  const inner = memoryStore();
  const store = encryptedStore(inner, { passphrase });
  const written = [];
  for (let revision = 0; revision < 3; revision++) {
    await store.write(utf8('same'), revision);
    written.push(Buffer.from((await inner.read()).bytes));
  }
  expect(derivations).toHaveBeenCalledOnce();
  expect(new Set(written.map((bytes) => hex(bytes.subarray(25, 37)))).size).toBe(3);

  const [bytes] = written;
  const key = pbkdf2Sync(passphrase, bytes.subarray(9, 25), bytes.readUInt32BE(5), 32, 'sha256');
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(25, 37));
  decipher.setAAD(bytes.subarray(0, 37)).setAuthTag(bytes.subarray(-16));
  expect(`${decipher.update(bytes.subarray(37, -16))}${decipher.final()}`).toBe('same');
});

test('takes a new salt before random nonces could collide', async () => {
  let latest = { revision: 2 ** 24, bytes: fixture };
  const write = async (bytes) => Boolean((latest = { ...latest, bytes }));
  await encryptedStore({ read: async () => latest, write }, { passphrase }).write(message, 2 ** 24);
  expect(latest.bytes.subarray(9, 25)).not.toEqual(fixture.subarray(9, 25));
});

test('refuses every cut, and damage to every byte', async () => {
  // Stands in for the slow derivation, so that a changed salt is caught by the tag alone.
  const derivations = vi.spyOn(crypto.subtle, 'deriveKey');
  await opened(fixture);
  derivations.mockReturnValue(derivations.mock.results[0].value);
  for (let i = 0; i < fixture.length; i++) {
    for (const bytes of [fixture.slice(0, i), flipBit(fixture, 8 * i)]) {
      await expect(opened(bytes)).rejects.toThrow(failure('INVALID_ENCODING'));
    }
  }
});

test('refuses a header that asks for endless work, before doing any', async () => {
  const derivations = vi.spyOn(crypto.subtle, 'deriveKey');
  await expect(opened(fixture.slice().fill(255, 5, 9))).rejects.toThrow(/4294967295 iterations/);
  expect(derivations).not.toHaveBeenCalled();
});

test('a wrong passphrase, or a plain state, is neither read nor replaced', async () => {
  const { store: plain } = await tinyKey();
  for (const [inner, cause] of [
    [await storeHolding(fixture), /passphrase is wrong/],
    [plain, /not encrypted/],
  ] as const) {
    const before = await inner.read();
    const store = encryptedStore(inner, { passphrase: 'other' });
    await expect(store.read()).rejects.toThrow(failure('INVALID_ENCODING', cause));
    await expect(store.write(message, 1)).rejects.toThrow(failure('INVALID_ENCODING', cause));
    expect(await inner.read()).toEqual(before);
  }
});

test('a key moves into encryption, and then needs its passphrase', async () => {
  const { store: from, signer } = await tinyKey();
  const inner = memoryStore();
  const to = encryptedStore(inner, { passphrase });
  await merkle.moveKey({ from, to });
  const signature = await (await merkle.openSigner({ store: to })).sign(message);
  expect(signer.publicKey.verify(message, signature)).toBe(true);
  await expect(merkle.openSigner({ store: inner })).rejects.toThrow(/encrypted with a passphrase/);
});

test.for(['', '\n', undefined, 7])('refuses the passphrase %j', (phrase) => {
  expect(() => encryptedStore(memoryStore(), { passphrase: phrase as never })).toThrow(
    failure('INVALID_ARGUMENT', /passphrase/),
  );
});
