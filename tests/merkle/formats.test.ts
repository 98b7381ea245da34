import { readFileSync } from 'node:fs';
import { seededMerkleKey } from 'cofferdam/inspect';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { range } from '../models/merkle/tree.js';
import { flipBit, hex, utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { fixture, resealed, sha256, storeHolding } from './support.js';

const abc = utf8('abc');
const mss = { hash: 'mjh-160', height: 5, winternitzBits: 2 } as const;

// Each state has made five signatures. Each signature is the sixth, of "abc".
test.each([
  ['mss-bds', 'mss', mss],
  ['mss-balanced', 'mss', mss],
  ['mss-banded', 'mss', mss],
  ['xmss-sp800-208', 'xmss', 'XMSS-SHA2_10_192'],
  ['xmssmt-chained', 'xmssmt', 'XMSSMT-SHA2_20/4_192'],
  ['lms-sp800-208', 'lms', 'LMS-SHA2_256_H5_W4'],
  ['hss-chained', 'hss', 'HSS-SHAKE256_192_H5_W4_H5_W4'],
] as const)('the stored state %s signs on', async (state, key, params) => {
  const publicKey = await merkle.importPublicKey(params, fixture(`${key}-public-key`));
  const store = await storeHolding(fixture(`${state}-state`));
  const signer = await merkle.openSigner({ store, publicKey });
  expect(await signer.sign(abc)).toEqual(fixture(`${key}-signature`));
  for (let index = 6; index < 32 + Number(key === 'xmssmt' || key === 'hss'); index++) {
    expect(publicKey.verify(abc, await signer.sign(abc))).toBe(true);
  }
});

test('a stored move can be finished', async () => {
  const [from, to] = await Promise.all(
    ['frozen', 'awaiting'].map((phase) => storeHolding(fixture(`move-${phase}`))),
  );
  await merkle.moveKey({ from, to });
  expect((await from.read()).bytes).toEqual(fixture('move-emptied'));
  expect(await (await merkle.openSigner({ store: to })).sign(abc)).toEqual(
    fixture('mss-signature'),
  );
});

const page = readFileSync(fromRoot('docs/formats.md'), 'utf8');
test.each([
  [{ hash: 'mjh-256', height: 4, winternitzBits: 2 }, 16],
  [{ hash: 'mjh-160', height: 4, winternitzBits: 2 }, 16],
  ['XMSS-SHA2_10_256', 96],
  ['XMSSMT-SHA2_20/4_256', 96],
  ['XMSSMT-SHAKE256_20/4_192', 72],
  ['LMS-SHA2_256_H5_W4', 48],
  ['HSS-SHAKE256_192_H5_W2_H5_W2', 40],
] as const)("the manual's known answer for %j", async (params, length) => {
  const options = { params, store: memoryStore(), workers: 0 };
  const signer = await seededMerkleKey(Uint8Array.from(range(length)), options);
  expect(page).toContain(hex(signer.publicKey.export()));
  expect(page).toContain(sha256(await signer.sign(abc)));
});

test.each(['mss-balanced-state', 'move-frozen'])(
  '%s is refused if damaged or cut',
  async (name) => {
    const bytes = fixture(name);
    const foreign = [utf8('{"key":1}'), fixture('mss-public-key'), fixture('xmss-signature')];
    const damaged = range(bytes.length).flatMap((i) => [flipBit(bytes, 8 * i), bytes.slice(0, i)]);
    for (const bad of [...damaged, ...foreign]) {
      const store = await storeHolding(bad);
      await expect(merkle.openSigner({ store })).rejects.toThrow(failure('INVALID_ENCODING'));
    }
  },
);

test('a damaged state is never overwritten', async () => {
  const store = await storeHolding(fixture('mss-bds-state'));
  const signer = await merkle.openSigner({ store });
  const bytes = flipBit(fixture('mss-bds-state'), 2000);
  await store.write(bytes, 1);
  await expect(signer.sign(abc)).rejects.toThrow(failure('INVALID_ENCODING', /damaged/));
  await expect(merkle.generateKey({ params: mss, store })).rejects.toThrow(
    failure('STORE_NOT_EMPTY'),
  );
  expect(await store.read()).toEqual({ revision: 2, bytes });
});

test('a later version, or an index past the end, is named and does not wrap', async () => {
  for (const [offset, value, text] of [
    [4, 3, /version 3/],
    [103, 33, /index/],
    [99, 1, /index/],
    [96, 128, /index/],
  ] as const) {
    const store = await storeHolding(resealed(fixture('mss-bds-state').with(offset, value)));
    await expect(merkle.openSigner({ store })).rejects.toThrow(failure('INVALID_ENCODING', text));
  }
});

test('behind a valid checksum, no state gives a crash or a bad signature', async () => {
  const states = ['bds', 'balanced', 'banded'].map((kind) => fixture(`mss-${kind}-state`));
  const change = fc.tuple(fc.oneof(fc.nat(15), fc.nat(2000)), fc.oneof(fc.nat(8), fc.nat(255)));
  const outcomes = new Set();
  const changed = fc.tuple(fc.constantFrom(...states), fc.array(change, { maxLength: 6 }));
  for (const [state, changes] of fc.sample(changed, { seed: 1, numRuns: 300 })) {
    const bytes = changes.reduce((copy, [at, value]) => copy.with(at % copy.length, value), state);
    try {
      const signer = await merkle.openSigner({ store: await storeHolding(resealed(bytes)) });
      for (let i = 0; i < 4; i++)
        outcomes.add(signer.publicKey.verify(abc, await signer.sign(abc)));
    } catch (error) {
      outcomes.add(error.message.includes('withheld') ? 'withheld' : error.code);
    }
  }
  expect(outcomes).toEqual(new Set([true, 'withheld', 'INVALID_ENCODING']));
});
