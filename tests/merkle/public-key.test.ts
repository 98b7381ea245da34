import { seededMerkleKey } from 'cofferdam/inspect';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { describe, expect, test } from 'vitest';
import { range } from '../models/merkle/tree.js';
import { flipBit, seededBytes, unevenPieces } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { resealed, standardSets, tiny, tinyKey } from './support.js';

const text = seededBytes(1, 60_000);

describe.each([
  [tiny(), 16, 16],
  ['XMSSMT-SHA2_20/4_192', 72, 48],
  ['LMS-SHA2_192_H5_W4', 40, 12],
] as const)('%j', async (params, seedLength, stride) => {
  const options = { params, store: memoryStore(), workers: 0 };
  const signer = await seededMerkleKey(seededBytes(1, seedLength), options);
  const key = await merkle.importPublicKey(params, signer.publicKey.export());
  const [signature, short] = [await signer.sign(text), await signer.sign(text.subarray(0, 9))];

  test('verifies whole or in pieces, and a stream ends', () => {
    expect(key.verify(text, signature)).toBe(true);
    const copy = signature.slice();
    const stream = key.stream(copy);
    copy.fill(0);
    for (const piece of unevenPieces(text)) stream.update(piece);
    expect(stream.verify()).toBe(true);
    expect(() => stream.verify()).toThrow(failure('DESTROYED'));
    expect(() => stream.update(text)).toThrow(failure('DESTROYED'));
  });

  test('refuses a changed message, index or value, and any other length', () => {
    expect(key.verify(flipBit(text, 400_000), signature)).toBe(false);
    const bits = [...range(32), ...range(short.length / stride).map((i) => 8 * stride * i + 40)];
    for (const bit of bits)
      expect(key.verify(text.subarray(0, 9), flipBit(short, bit))).toBe(false);
    for (const length of [0, 3, signature.length - 1, signature.length + 1, 2 ** 24]) {
      const other = Buffer.concat([signature], length);
      expect(key.verify(text, other)).toBe(false);
      expect(() => key.indexOf(other)).toThrow(failure('INVALID_ENCODING', /bytes/));
    }
    expect([key.indexOf(signature), key.indexOf(short)]).toEqual([0n, 1n]);
    expect(() => key.indexOf(flipBit(signature, 7))).toThrow(failure('INVALID_ENCODING', /past/));
    expect(() => key.verify('text' as never, signature)).toThrow(/TextEncoder/);
  });
});

test('each standard name takes its own OID and no other', async () => {
  const firstOids = { XMSS: [0x01, 0x0d, 0x10, 0x13], XMSSMT: [0x01, 0x21, 0x29, 0x31] };
  for (const [i, name] of standardSets.entries()) {
    const [hash, shape] = [Math.floor(i / 11), i % 11];
    const own = shape < 3 ? firstOids.XMSS[hash] + shape : firstOids.XMSSMT[hash] + shape - 3;
    const [height, layers = 1] = name.split('_')[1].split('/').map(Number);
    const n = hash % 2 ? 24 : 32;
    for (const oid of range(0x3a)) {
      const bytes = Uint8Array.of(0, 0, 0, oid, ...seededBytes(i, 2 * n));
      const key = await merkle.importPublicKey(name as never, bytes).catch((error) => error.code);
      if (oid !== own) {
        expect(key).toBe('INVALID_ENCODING');
        continue;
      }
      const index = layers > 1 ? Math.ceil(height / 8) : 4;
      expect(key.params).toBe(name);
      expect(key.export()).toEqual(bytes);
      expect(key.signatureLength).toBe(index + n * (1 + layers * (2 * n + 3) + height));
    }
  }
});

test('a pasted name means what the clean one does', async () => {
  const bytes = Uint8Array.of(0, 0, 0, 1, ...new Uint8Array(64));
  const key = await merkle.importPublicKey(' xmss-sha2_10_256\n' as never, bytes);
  expect(key.params).toBe('XMSS-SHA2_10_256');
  await expect(merkle.importPublicKey('XMSS-SHA2_16_256', bytes)).rejects.toThrow(
    failure('INVALID_ENCODING', /got one for XMSS-SHA2_10_256/),
  );
});

test('a damaged, cut or foreign MSS key is refused', async () => {
  const { signer, store } = await tinyKey();
  const bytes = signer.publicKey.export();
  const bad = [
    ...range(bytes.length).flatMap((i) => [flipBit(bytes, 8 * i), bytes.subarray(0, i)]),
    ...range(80).map((bit) => resealed(flipBit(bytes, bit))),
    resealed(Buffer.concat([bytes], 500)),
    (await store.read()).bytes,
  ];
  for (const other of bad) {
    await expect(merkle.importPublicKey(tiny(), other)).rejects.toThrow(
      failure('INVALID_ENCODING'),
    );
  }
});
