import { readFileSync } from 'node:fs';
import { memoryStore } from 'cofferdam/store';
import { expect, vi } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { patched } from '../pairing/support.js';
import { flipBit, utf8 } from '../support/bytes.js';

/** The message and the ciphertext are public, and stay fixed. */
const message = utf8('public');
const ciphertextOn = (curve) =>
  readFileSync(fromRoot('tests/fixtures/pairing', `${curve}-ciphertext.bin`));

/** Every operation of both schemes on keys in memory. */
export const usePairing = (curve, sampler) => async (secrets) => {
  const { pairingMac, kem, importFirstHalf, importSecondHalf } =
    await import('../../src/pairing/index.js');
  const ciphertext = ciphertextOn(curve);

  async function useHalves(key, input) {
    const [firstBytes, secondBytes] = key.split();
    const first = await importFirstHalf(firstBytes);
    const second = await importSecondHalf(secondBytes);
    const result = second.finish(first.begin(input));
    await importFirstHalf(first.export());
    first.acknowledge(second.receipt);
    second.export();
    return result;
  }

  const made = await pairingMac.generateKey({ curve, sampler });
  const tagger = await pairingMac.importTagger(made.tagger.export());
  const verifier = await pairingMac.importVerifier(made.verifier.export());
  const tag = tagger.tag(message);
  expect(verifier.tag(message)).toEqual(tag);
  expect(verifier.verify(message, tag)).toBe(true);
  expect(verifier.verify(message, flipBit(tag, secrets(1)[0]))).toBe(false);
  expect(await useHalves(verifier.createTagger(), message)).toEqual(tag);

  const pair = await kem.generateKey({ curve, sampler });
  const secretKey = await kem.importSecretKey(pair.secretKey.export());
  pair.publicKey.encapsulate();
  const sharedSecret = secretKey.decapsulate(ciphertext);
  expect(await useHalves(secretKey, ciphertext)).toEqual(sharedSecret);
};

/** An export of the first release has the same fields, under one checksum. */
function asVersion1(exported: Uint8Array) {
  expect(exported[4]).toBe(2);
  return patched(exported, 4, [1]);
}

async function useStoredTagger(curve, secrets) {
  const { pairingMac, openFirstHalf, openSecondHalf } = await import('../../src/pairing/index.js');
  const { tagger, verifier } = await pairingMac.generateKey({ curve, tagFormat: 'element' });
  const [store, first, second] = [memoryStore(), memoryStore(), memoryStore()];
  await store.write(asVersion1(tagger.export()), 0);
  const tag = await (await pairingMac.openTagger({ store })).tag(message);
  expect(verifier.verify(message, tag)).toBe(true);
  expect(verifier.verify(message, flipBit(tag, 8 * secrets(1)[0]))).toBe(false);

  await tagger.splitTo({ first, second });
  const far = await openSecondHalf({ store: second });
  const near = await openFirstHalf({ store: first, send: (request) => far.answer(request) });
  expect(await near.run(message)).toEqual(tag);
}

async function useAge(curve, secrets) {
  const { kem } = await import('../../src/pairing/index.js');
  const { identity, recipient } = await import('../../src/age/index.js');
  const pair = await kem.generateKey({ curve });
  const store = memoryStore();
  await store.write(asVersion1(pair.secretKey.export()), 0);
  const key = await kem.openSecretKey({ store });
  const publicKey = await kem.importPublicKey(key.publicKey.export());

  // usePairing traces the real encapsulation, whose ciphertext would differ from run to run.
  const ciphertext = ciphertextOn(curve);
  const sharedSecret = pair.secretKey.decapsulate(ciphertext);
  vi.spyOn(publicKey, 'encapsulate').mockReturnValue({ ciphertext, sharedSecret });
  const fileKey = secrets(16);
  const stanzas = await recipient(publicKey).wrapFileKey(fileKey);
  expect(await identity(key).unwrapFileKey(stanzas)).toEqual(fileKey);
}

/** What `usePairing` leaves out: keys and halves in stores, older exports, element tags, and age. */
export const useStoredKeys = (curve) => async (secrets) => {
  await useStoredTagger(curve, secrets);
  await useAge(curve, secrets);
};
