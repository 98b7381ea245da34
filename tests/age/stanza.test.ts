import { createDecipheriv, createHash, hkdfSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Decrypter, Encrypter, generateIdentity, identityToRecipient } from 'age-encryption';
import { identity, recipient } from 'cofferdam/age';
import { kem, openFirstHalf, openSecondHalf } from 'cofferdam/pairing';
import { memoryStore } from 'cofferdam/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { flipBit, seededBytes } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { bytesIn, watchedStore } from '../support/stores.js';

const fileKey = seededBytes(1, 16);
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64').replace(/=+$/, '');
const sha256 = (...parts) => parts.reduce((h, p) => h.update(p), createHash('sha256')).digest();
const hintOf = (publicKey, ciphertext) =>
  base64(sha256('COFFERDAM-AGE-V01-HINT', sha256(publicKey.export()), ciphertext).subarray(0, 4));

async function storedKey(curve = 'bn254n') {
  const store = watchedStore();
  await (await kem.generateKey({ curve })).secretKey.moveTo(store);
  const key = await kem.openSecretKey({ store });
  const [stanza] = await recipient(key.publicKey).wrapFileKey(fileKey);
  store.reads = store.writes = 0;
  return { store, key, stanza, unwrap: (...stanzas) => identity(key).unwrapFileKey(stanzas) };
}

function encrypt(...recipients) {
  const encrypter = new Encrypter();
  for (const each of recipients) encrypter.addRecipient(each);
  return encrypter.encrypt('the plans');
}

function decrypt(file: Uint8Array, ...identities) {
  const decrypter = new Decrypter();
  for (const each of identities) decrypter.addIdentity(each);
  return decrypter.decrypt(file, 'text');
}

test('a file for keys on every curve, and for an X25519 key, opens with each at one refresh', async () => {
  const keys = await Promise.all(['bls12-381', 'bn254n', 'bn766'].map(storedKey));
  const native = await generateIdentity();
  const ours = keys.map(({ key }) => recipient(key.publicKey));
  const file = await encrypt(await identityToRecipient(native), ...ours);
  for (const { key, store } of keys) {
    expect(await decrypt(file, identity(key))).toBe('the plans');
    expect((await kem.importSecretKey(await bytesIn(store))).refreshes).toBe(1);
  }
  const stranger = await storedKey();
  expect(await decrypt(file, identity(stranger.key), native)).toBe('the plans');
  await expect(decrypt(file, identity(stranger.key))).rejects.toThrow(/no identity matched/);
  expect(stranger.store.reads).toBe(0);
});

test('a key in memory, and a split key, are identities too', async () => {
  const { publicKey, secretKey } = await kem.generateKey({ curve: 'bn254n' });
  const file = await encrypt(recipient(publicKey));
  expect(await decrypt(file, identity(secretKey))).toBe('the plans');
  const stores = { first: memoryStore(), second: memoryStore() };
  await secretKey.splitTo(stores);
  const second = await openSecondHalf({ store: stores.second });
  const first = await openFirstHalf({ store: stores.first, send: (r) => second.answer(r) });
  const split = identity({ publicKey, decapsulate: (ciphertext) => first.run(ciphertext) });
  expect(await decrypt(file, split)).toBe('the plans');
});

test("a stanza opens by the manual's recipe, on Node's own ciphers", async () => {
  const { key, stanza } = await storedKey();
  const ciphertext = Buffer.from(stanza.args[2], 'base64');
  expect(stanza.args).toEqual(['cofferdam', hintOf(key.publicKey, ciphertext), base64(ciphertext)]);
  const [secret, salt] = [await key.decapsulate(ciphertext), key.publicKey.export()];
  const wrappingKey = Buffer.from(hkdfSync('sha256', secret, salt, 'COFFERDAM-AGE-V01-WRAP', 32));
  const cipher = createDecipheriv('aes-256-gcm', wrappingKey, new Uint8Array(12));
  cipher.setAuthTag(stanza.body.subarray(16));
  const opened = Buffer.concat([cipher.update(stanza.body.subarray(0, 16)), cipher.final()]);
  expect(new Uint8Array(opened)).toEqual(fileKey);
});

test("the fixture file opens, and the fixture recipient is its key's however it is pasted", async () => {
  const fixture = (name) => readFileSync(fromRoot('tests/fixtures', name));
  const key = await kem.importSecretKey(fixture('pairing/bls12-381-secret-key.bin'));
  expect(await decrypt(fixture('age/file.bin'), identity(key))).toBe('the plans');
  const text = fixture('age/recipient.txt').toString();
  expect(`${recipient(key.publicKey)}\n`).toBe(text);
  for (const pasted of [text, ` ${text.toUpperCase()}`]) {
    expect(await decrypt(await encrypt(recipient(pasted)), identity(key))).toBe('the plans');
  }
});

test('a stanza whose body was changed is not ours, and a later one still opens', async () => {
  const { stanza, unwrap } = await storedKey();
  const changed = { ...stanza, body: flipBit(stanza.body) };
  expect(await unwrap(changed)).toBeNull();
  expect(await unwrap({ args: ['other'], body: fileKey }, changed, stanza)).toEqual(fileKey);
});

test('a malformed stanza is an error, and reaches no share', async () => {
  const { store, key, stanza, unwrap } = await storedKey();
  const [type, hint, ciphertext] = stanza.args;
  const noPoint = new Uint8Array(64).fill(255);
  for (const change of [
    { args: [type] },
    { args: [...stanza.args, 'more'] },
    { args: [type, 'AAAA', ciphertext] },
    { args: [type, hint, `${ciphertext}==`] },
    { args: [type, hintOf(key.publicKey, noPoint), base64(noPoint)] },
    { body: stanza.body.subarray(1) },
  ]) {
    await expect(unwrap({ ...stanza, ...change })).rejects.toThrow(failure('INVALID_ENCODING'));
  }
  expect(store.reads).toBe(0);
});

test('no mutation of the arguments opens a stanza, reaches a share or throws a foreign error', async () => {
  const { store, stanza, unwrap } = await storedKey();
  const line = stanza.args.join(' ');
  const edit = fc.tuple(
    fc.nat(line.length),
    fc.nat(3),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const refused = fc.asyncProperty(edit, async ([at, cut, text]) => {
    const changed = line.slice(0, at) + text + line.slice(at + cut);
    fc.pre(changed !== line);
    const outcome = await unwrap({ ...stanza, args: changed.split(' ') }).catch(({ code }) => code);
    expect([null, 'INVALID_ENCODING']).toContain(outcome);
  });
  await fc.assert(refused, { seed: 1, numRuns: 500 });
  expect(store.reads).toBe(0);
});

test("at most 16 of a file's stanzas may name one key, and others' do not count", async () => {
  const { store, stanza, unwrap } = await storedKey();
  await expect(unwrap(...Array(17).fill(stanza))).rejects.toThrow(failure('LIMIT_EXCEEDED', /16/));
  expect(store.reads).toBe(0);
  const foreign = Array(200).fill((await storedKey()).stanza);
  expect(await unwrap(...foreign, ...Array(16).fill(stanza))).toEqual(fileKey);
  expect(store.writes).toBe(1);
});

test('a failed write gives no file key', async () => {
  const { store, stanza, unwrap } = await storedKey();
  store.fault = 'before';
  await expect(unwrap(stanza)).rejects.toThrow(failure('STORE_FAILED'));
});

test('what is no key is refused', async () => {
  const { key } = await storedKey();
  expect(() => recipient(key)).toThrow(failure('INVALID_ARGUMENT'));
  expect(() => identity(key.publicKey)).toThrow(failure('INVALID_ARGUMENT'));
  const text = String(recipient(key.publicKey));
  for (const bad of ['', text.slice(0, -1), await generateIdentity(), text.repeat(20)]) {
    await expect(encrypt(recipient(bad))).rejects.toThrow(failure('INVALID_ENCODING', /recipient/));
  }
});
