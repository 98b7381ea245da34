import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { merkle, type Traversal } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { expect } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { utf8 } from '../support/bytes.js';

export const message = utf8('release 1.0');

export const fixture = (name: string) =>
  new Uint8Array(readFileSync(fromRoot('tests/fixtures/merkle', `${name}.bin`)));

/** The quickest parameters there are. */
export const tiny = (height = 3) => ({ hash: 'mjh-160', height, winternitzBits: 2 }) as const;

export async function tinyKey(options = {}) {
  const store = memoryStore();
  return { store, signer: await merkle.generateKey({ params: tiny(), store, ...options }) };
}

export async function storeHolding(bytes: Uint8Array) {
  const store = memoryStore();
  await store.write(bytes, 0);
  return store;
}

/** Opens the store afresh for each index that it has left, and gives how many that was. */
export async function signToTheEnd(store) {
  const { publicKey, nextIndex, remaining } = await merkle.openSigner({ store });
  const sign = async () => (await merkle.openSigner({ store })).sign(message);
  for (let index = nextIndex; index < nextIndex + remaining; index++) {
    const signature = await sign();
    expect([publicKey.indexOf(signature), publicKey.verify(message, signature)]).toEqual([
      index,
      true,
    ]);
  }
  await expect(sign()).rejects.toMatchObject({ code: 'KEY_EXHAUSTED' });
  return Number(remaining);
}

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** A copy whose checksum is right again. */
export function resealed(bytes: Uint8Array) {
  const body = bytes.subarray(0, -8);
  return new Uint8Array(Buffer.concat([body, Buffer.from(sha256(body), 'hex').subarray(0, 8)]));
}

export const threeTraversals = (height: number) =>
  [
    { kind: 'bds', k: 2 },
    { kind: 'balanced', k: 2 },
    { kind: 'banded', cuts: [height >> 2, height >> 1] },
  ] as const;

export const largest = (counts: Uint8Array) => counts.reduce((a, b) => Math.max(a, b));

/** Every K and every set of cuts. */
export function* everyTraversal(height: number): Generator<Traversal> {
  for (let k = 2; k <= height; k++) {
    yield { kind: 'bds', k };
    yield { kind: 'balanced', k };
  }
  const heights = Array.from({ length: height }, (_, h) => h);
  for (let bits = 0; bits < 2 ** height; bits += 2) {
    yield { kind: 'banded', cuts: heights.filter((h) => (bits >> h) & 1) };
  }
}

/** The names of SP 800-208's sets. */
export const standardSets = [
  'SHA2_%_256',
  'SHA2_%_192',
  'SHAKE256_%_256',
  'SHAKE256_%_192',
].flatMap((hash) =>
  '10 16 20 20/2 20/4 40/2 40/4 40/8 60/3 60/6 60/12'
    .split(' ')
    .map((shape) => `XMSS${shape.includes('/') ? 'MT' : ''}-${hash.replace('%', shape)}`),
);

/** The two stores, whose `nth` write throws, after it `lands` or without it. */
export function cutAt({ from, to }, nth: number, lands: boolean) {
  let writes = 0;
  const failing = (store) => ({
    read: () => store.read(),
    async write(...given) {
      if (++writes < nth) return store.write(...given);
      if (lands) await store.write(...given);
      throw new Error('power cut');
    },
  });
  return { from: failing(from), to: failing(to) };
}

export async function interruptedMove(from, to, nth: number, lands: boolean) {
  await expect(merkle.moveKey(cutAt({ from, to }, nth, lands))).rejects.toThrow(/power cut/);
}

export const snapshot = (...stores) => Promise.all(stores.map((store) => store.read()));
