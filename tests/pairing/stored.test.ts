import { kem, pairingMac } from 'cofferdam/pairing';
import { memoryStore } from 'cofferdam/store';
import { expect, test, vi } from 'vitest';
import { loadCurve } from '../../dist/pairing/module.js';
import { hex, utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { bytesIn, overwrite, watchedStore } from '../support/stores.js';
import { curves, sharesOf, wholeKey } from './support.js';

const curve = 'bn254n';
const message = utf8('open the valve');

async function storedKem(options = { curve }) {
  const store = watchedStore();
  const { publicKey, secretKey } = await kem.generateKey(options);
  await secretKey.moveTo(store);
  return { store, publicKey, key: await kem.openSecretKey({ store }), ...publicKey.encapsulate() };
}

test.each(curves)(
  'a stored KEM key on %s saves new shares of one key at each use',
  async (curve) => {
    const { store, publicKey, key, ciphertext, sharedSecret } = await storedKem({ curve });
    expect(key.publicKey.export()).toEqual(publicKey.export());
    const before = await kem.importSecretKey(await bytesIn(store));
    expect(await key.decapsulate(ciphertext)).toEqual(sharedSecret);
    const after = await kem.importSecretKey(await bytesIn(store));
    expect(after.refreshes).toBe(1);
    expect(new Set([before, after].flatMap(sharesOf).map(hex)).size).toBe(4);
    expect(wholeKey(after).equals(wholeKey(before))).toBe(true);
  },
);

test.each(['digest', 'element'])('a stored tagger gives the %s tag', async (tagFormat) => {
  const store = memoryStore();
  const { tagger, verifier } = await pairingMac.generateKey({ curve, tagFormat });
  await tagger.moveTo(store);
  expect(() => tagger.tag(message)).toThrow(failure('DESTROYED'));
  const stored = await pairingMac.openTagger({ store });
  expect(stored).toMatchObject({ curve, tagFormat, tagLength: verifier.tagLength });

  const changing = message.slice();
  const tag = stored.tag(changing);
  changing.fill(0);
  expect(await tag).toEqual(verifier.tag(message));
  stored.destroy();
  await expect(stored.tag(message)).rejects.toThrow(failure('DESTROYED'));
});

test('a call pairs only after its write has won, so lost races and failures pair nothing', async () => {
  const { store, ciphertext, sharedSecret } = await storedKem();
  const keys = await Promise.all([1, 2, 3, 4].map(() => kem.openSecretKey({ store })));
  const pairings = vi.spyOn((await loadCurve[curve]()).exports, 'decapsulate');
  store.writes = 0;
  const secrets = await Promise.all(keys.map((key) => key.decapsulate(ciphertext)));
  expect(secrets).toEqual(keys.map(() => sharedSecret));
  expect(store.writes).toBeGreaterThan(4);
  expect(pairings).toHaveBeenCalledTimes(4);

  for (store.fault of ['before', 'after']) {
    await expect(keys[0].decapsulate(ciphertext)).rejects.toThrow(failure('STORE_FAILED'));
  }
  expect(pairings).toHaveBeenCalledTimes(4);
  pairings.mockRestore();
  store.fault = undefined;
  expect(await keys[0].decapsulate(ciphertext)).toEqual(sharedSecret);
});

test('a malformed ciphertext is refused before the store is read', async () => {
  const { store, key, ciphertext } = await storedKem();
  store.reads = 0;
  for (const bad of [ciphertext.subarray(1), new Uint8Array(ciphertext.length).fill(255)]) {
    await expect(key.decapsulate(bad)).rejects.toThrow(failure('INVALID_ENCODING', /ciphertext/));
  }
  expect(store.reads).toBe(0);
});

test.each(['before', 'after'])('a move that fails %s its write loses nothing', async (fault) => {
  const store = Object.assign(watchedStore(), { fault });
  const { publicKey, secretKey } = await kem.generateKey({ curve });
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  await expect(secretKey.moveTo(store)).rejects.toThrow(failure('STORE_FAILED'));
  store.fault = undefined;
  await secretKey.moveTo(store);
  expect(await (await kem.openSecretKey({ store })).decapsulate(ciphertext)).toEqual(sharedSecret);
});

test('a move overwrites nothing, and keeps the key', async () => {
  const { store, key, ciphertext, sharedSecret } = await storedKem();
  const { tagger, verifier } = await pairingMac.generateKey({ curve });
  await expect(tagger.moveTo(store)).rejects.toThrow(failure('STORE_NOT_EMPTY'));
  await expect(tagger.moveTo('folder')).rejects.toThrow(failure('INVALID_ARGUMENT', /KeyStore/));
  expect(tagger.tag(message)).toEqual(verifier.tag(message));
  expect(await key.decapsulate(ciphertext)).toEqual(sharedSecret);
});

test('a store that is empty, or holds something else, is refused and left alone', async () => {
  await expect(kem.openSecretKey({ store: memoryStore() })).rejects.toThrow(failure('STORE_EMPTY'));
  const { store, key, ciphertext } = await storedKem();
  await expect(pairingMac.openTagger({ store })).rejects.toThrow(
    failure('INVALID_ENCODING', /got a KEM secret key/),
  );
  const another = (await kem.generateKey({ curve })).secretKey.export();
  await overwrite(store, another);
  await expect(key.decapsulate(ciphertext)).rejects.toThrow(failure('INVALID_ENCODING', /another/));
  expect(await bytesIn(store)).toEqual(another);
});
