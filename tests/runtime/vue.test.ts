import { ref } from '@vue/reactivity';
import { chaskey } from 'cofferdam/mac';
import { merkle } from 'cofferdam/merkle';
import { kem } from 'cofferdam/pairing';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { message, tiny } from '../merkle/support.js';

const held = (value) => ref({ value }).value.value;

test('keys, streams and stores work inside a Vue ref', async () => {
  const key = held(await chaskey.importKey(chaskey.randomKey()));
  expect(held(key.stream()).update(message).tag()).toEqual(key.tag(message));
  key.destroy();

  const { publicKey, secretKey } = held(await kem.generateKey({ curve: 'bn254n' }));
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  expect(secretKey.decapsulate(ciphertext)).toEqual(sharedSecret);

  const signer = held(await merkle.generateKey(held({ params: tiny(), store: memoryStore() })));
  const stream = held(signer.publicKey).stream(await signer.sign(message));
  expect(held(stream).update(message).verify()).toBe(true);
});
