/** Bytes whose length changes between a call's check of it and its copy. */
import * as macs from 'cofferdam/mac';
import { kem, pairingMac } from 'cofferdam/pairing';
import { expect, test } from 'vitest';
import { seededBytes } from '../support/bytes.js';

const GROWN = 200_000;

/** A view that follows its buffer, which grows just after the `reads`th read of its length. */
function growing(bytes: Uint8Array, reads: number) {
  const buffer = new SharedArrayBuffer(bytes.length, { maxByteLength: GROWN });
  const [view, plain] = [new Uint8Array(buffer), new Uint8Array(buffer)];
  view.set(bytes);
  return Object.defineProperty(view, 'length', {
    get() {
      const { length } = plain;
      if (--reads === 0) {
        buffer.grow(GROWN);
        plain.fill(0xee, bytes.length);
      }
      return length;
    },
  });
}

const message = seededBytes(1, 100);
const grownMessage = Uint8Array.from({ length: GROWN }, (_, i) => message[i] ?? 0xee);
const moments = [1, 2, 3, 4, 5];

test.each(['mac611', 'elimac', 'lightmac', 'chaskey'])(
  '%s tags the message as it was or as it became, and harms no key',
  async (name) => {
    const mac = macs[name];
    const options = mac.nonceLength ? { nonce: 1n } : undefined;
    const key = await mac.importKey(mac.randomKey());
    const tags = [message, grownMessage].map((bytes) => key.tag(bytes, options));
    for (const reads of moments) {
      expect(tags).toContainEqual(key.tag(growing(message, reads), options));
      expect(tags).toContainEqual(key.stream(options).update(growing(message, reads)).tag());
      key.verify(growing(message, reads), tags[0], options);
      key.verify(message, growing(tags[0], reads), options);
      key.stream(options).verify(growing(tags[0], reads));
      expect(key.tag(message, options)).toEqual(tags[0]);
    }
  },
);

test("an option's getter that uses the module does not change what is tagged", async () => {
  const key = await macs.mac611.importKey(macs.mac611.randomKey());
  const options = {
    get nonce() {
      key.tag(new Uint8Array(100), { nonce: 2n });
      return 1n;
    },
  };
  expect(key.tag(message, options)).toEqual(key.tag(message, { nonce: 1n }));
});

test('a growing tag or ciphertext harms no pairing key', async () => {
  const { tagger, verifier } = await pairingMac.generateKey({ curve: 'bn254n' });
  const { publicKey, secretKey } = await kem.generateKey({ curve: 'bn254n' });
  const tag = tagger.tag(message);
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  // These lie above the blocks that the calls below borrow.
  const later = await pairingMac.generateKey({ curve: 'bn254n' });
  for (const reads of moments.slice(1)) {
    expect(verifier.verify(message, growing(tag, reads))).toBe(true);
    expect(secretKey.decapsulate(growing(ciphertext, reads))).toEqual(sharedSecret);
  }
  expect(later.verifier.verify(message, later.tagger.tag(message))).toBe(true);
});
