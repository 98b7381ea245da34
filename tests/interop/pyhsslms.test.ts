import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { flipBit, hex, seededBytes, unhex } from '../support/bytes.js';
import { ask } from './pyhsslms.js';

test('pyhsslms verifies our signatures, and not changed ones', async () => {
  const [verify, expected] = [[], []];
  for (const [params, count] of [
    ['LMS-SHA2_256_H10_W2', 2],
    ['LMS-SHAKE256_192_H5_W4', 2],
    ['HSS-SHA2_192_H5_W8', 2],
    ['HSS-SHAKE256_256_H5_W1_H5_W1_H5_W1', 2],
    ['HSS-SHA2_256_H5_W4_H5_W4', 34],
  ] as const) {
    const signer = await merkle.generateKey({ params, store: memoryStore(), workers: 0 });
    const key = [params.slice(0, 3), hex(signer.publicKey.export())];
    for (let i = 0; i < count; i++) {
      const message = seededBytes(i, 1 + 7 * i);
      const signature = hex(await signer.sign(message));
      verify.push([...key, hex(message), signature], [...key, hex(flipBit(message)), signature]);
      expected.push(true, false);
    }
  }
  expect(ask({ verify })).toEqual(expected);
});

test("we verify pyhsslms's signatures, if all their levels have one hash and node size", async () => {
  const message = seededBytes(1, 100);
  // Each level is a tree's type code, and then that of its one-time keys.
  const cases = [
    ['5:3', true],
    ['5:2 5:1 5:3', true],
    ['10:6 10:7', true],
    ['15:9 15:10', true],
    ['20:15', true],
    ['5:1 10:5', false],
    ['5:1 15:9', false],
  ] as const;
  const levelsOf = (text: string) => text.split(' ').map((level) => level.split(':').map(Number));
  const made = ask({ sign: cases.map(([levels]) => [hex(message), levelsOf(levels)]) });
  for (const [i, [levels, verdict]] of cases.entries()) {
    const [bytes, signature] = made[i].map(unhex);
    const key = await merkle.importPublicKey('HSS', bytes);
    expect(key.verify(message, signature), levels).toBe(verdict);
    expect(key.verify(flipBit(message), signature), levels).toBe(false);
  }
});
