import { traceMac611 } from 'cofferdam/inspect';
import { mac611 } from 'cofferdam/mac';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { horner, le64, mac611Model, noekeon, subkey } from '../models/mac611.js';
import { flipBit, hex, seededBytes, unhex } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { describeVectors, patternBytes } from '../support/vectors.js';
import { backEnds as allBackEnds, streamed } from './back-ends.js';

const backEnds = Object.entries({
  simd: (raw: Uint8Array) => mac611.importKey(raw),
  portable: (raw: Uint8Array) => allBackEnds.portable('mac611', raw),
});

async function checkVector(importKey, vector) {
  const key = await importKey(unhex(vector.key));
  const message = vector.msg ? unhex(vector.msg) : patternBytes(vector.pattern, vector.len);
  const options = { nonce: unhex(vector.nonce) };
  expect(hex(key.tag(message, options))).toBe(vector.tag);
  expect(hex(streamed(key, message, options).tag())).toBe(vector.tag);
}

// Outputs of the authors' reference code, github.com/Cryptosaurus/MAC611. The last key's first
// subkey is close to p.
const knownAnswers = [
  ['810721ac1689e4566bdf04584e05db9c', '3e6dcbd17fc83b07', '00', 0, '46461d5a2602eb39'],
  ['b54b5d8e719192dd10d176e666642012', '61cc41450281d175', 'ff', 7, '5057561566836a1d'],
  ['5a32e91152061cb9dbff8c57ebabf855', 'bdb7f44c0e16d7d8', 'ff', 7168, '63ad74d95f92b432'],
  [
    '1a2f836a6d8006a906f9e320fcf9b923',
    '6cfc6f54ffbddb9b',
    'lcg:543270420',
    112,
    '293693281a181b36',
  ],
].map(([key, nonce, pattern, len, tag]) => ({ key, nonce, pattern, len, tag }));

describe.each(backEnds)('MAC611 on the %s back end', (_, importKey) => {
  const raw = seededBytes(1, 16);
  const nonce = seededBytes(2, 8);

  test("gives the authors' tags", async () => {
    for (const vector of knownAnswers) await checkVector(importKey, vector);
  });

  describeVectors('mac611.json', (data) => {
    test('all pass, whole and in pieces', async () => {
      for (const vector of [...data.vectors, ...data.reduction_edge_cases])
        await checkVector(importKey, vector);
    });
  });

  test('equals the model at every short length, and around each rekey and the window', async () => {
    const key = await importKey(raw);
    const around = (middle: number) => Array.from({ length: 18 }, (_, i) => middle - 9 + i);
    const lengths = [...Array(920).keys(), ...[7168, 14336, 28672].flatMap(around)];
    for (const length of lengths) {
      const message = seededBytes(length, length);
      const expected = hex(mac611Model(raw, message, nonce));
      expect(hex(key.tag(message, { nonce })), `${length} bytes`).toBe(expected);
      expect(hex(streamed(key, message, { nonce }).tag())).toBe(expected);
    }
  });

  test('equals the model on random keys, and accepts only the right tag', async () => {
    const bytes = (length: number) => fc.uint8Array({ minLength: length, maxLength: length });
    const cases = [bytes(16), bytes(8), fc.integer({ min: 1, max: 40_000 }), fc.nat()] as const;
    const property = fc.asyncProperty(...cases, async (raw, nonce, length, seed) => {
      const key = await importKey(raw);
      const message = seededBytes(seed, length);
      const tag = mac611Model(raw, message, nonce);
      expect(key.verify(message, tag, { nonce })).toBe(true);
      expect(streamed(key, message, { nonce }).verify(tag)).toBe(true);
      expect(key.verify(flipBit(message, seed % (8 * length)), tag, { nonce })).toBe(false);
      expect(key.verify(message, flipBit(tag, seed % 64), { nonce })).toBe(false);
      expect(key.verify(message, tag, { nonce: flipBit(nonce, seed % 64) })).toBe(false);
    });
    await fc.assert(property, { seed: 611, numRuns: 40 });
  });

  test('streams in different segments take turns on one key', async () => {
    const key = await importKey(raw);
    const message = seededBytes(3, 20_000);
    const ahead = key.stream({ nonce }).update(message.subarray(0, 9000));
    const behind = key.stream({ nonce }).update(message.subarray(0, 100));
    ahead.update(message.subarray(9000));
    behind.update(message.subarray(100));
    const expected = mac611Model(raw, message, nonce);
    expect([ahead.tag(), behind.tag()]).toEqual([expected, expected]);
  });
});

test('a bigint nonce stands for its little-endian bytes', async () => {
  const key = await mac611.importKey(mac611.randomKey());
  const message = seededBytes(4, 30);
  for (const nonce of [0n, 1n, 0x0102030405060708n, 2n ** 64n - 1n]) {
    expect(key.tag(message, { nonce })).toEqual(key.tag(message, { nonce: le64(nonce) }));
  }
  for (const nonce of [-1n, 2n ** 64n, 1, undefined, new Uint8Array(7), '12345678']) {
    expect(() => key.tag(message, { nonce })).toThrow(failure('INVALID_ARGUMENT', /nonce/));
  }
});

test("the trace shows the model's intermediate values", async () => {
  const [raw, message, nonce] = [seededBytes(5, 16), seededBytes(6, 7170), seededBytes(7, 8)];
  const { steps, cipherInput, cipherOutput, tag } = await traceMac611(raw, message, { nonce });
  expect(steps).toHaveLength(1026);
  expect(steps[2].sum).toBe(horner(0n, message.subarray(0, 21), subkey(raw, 0)));
  expect(steps[1025]).toMatchObject({ word: 7170n, subkey: subkey(raw, 1) });
  expect(hex(cipherInput)).toBe(hex(le64(steps[1025].sum + 2n ** 63n)) + hex(nonce));
  expect(cipherOutput).toEqual(noekeon(raw, cipherInput));
  expect(tag).toEqual(mac611Model(raw, message, nonce));
  await expect(traceMac611(raw, new Uint8Array(28_673), { nonce })).rejects.toThrow(
    failure('LIMIT_EXCEEDED'),
  );
});
