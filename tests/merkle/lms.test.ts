import { seededMerkleKey } from 'cofferdam/inspect';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lmsModel } from '../models/merkle/lms.js';
import { range } from '../models/merkle/tree.js';
import { hex, seededBytes, utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { fixture, message, signToTheEnd, storeHolding, threeTraversals } from './support.js';

const materialFor = (name: string) => seededBytes(1, name.includes('_192_') ? 40 : 48);
const seeded = (params, options = {}) =>
  seededMerkleKey(materialFor(params), { params, store: memoryStore(), workers: 0, ...options });

describe('signing', () => {
  test.each([
    ['LMS-SHA2_256_H5_W4', 'chained', 0n],
    ['LMS-SHAKE256_192_H5_W1', 'sp800-208', 29n],
    ['HSS-SHAKE256_256_H5_W2', 'chained', 7n],
    ['HSS-SHA2_192_H5_W2_H5_W2_H5_W2', 'chained', 1022n],
    ['HSS-SHA2_256_H5_W1_H5_W1', 'sp800-208', 31n],
  ] as const)('%s, %s, equals the model from index %s', async (params, derivation, startIndex) => {
    const model = lmsModel(materialFor(params), params, derivation);
    const expected = range(3).map((i) => hex(model.sign(startIndex + BigInt(i), message)));
    for (const traversal of threeTraversals(5)) {
      const signer = await seeded(params, { derivation, traversal, startIndex });
      expect(signer.params).toBe(params);
      expect(hex(signer.publicKey.export())).toBe(hex(model.publicKey()));
      for (const signature of expected) expect(hex(await signer.sign(message))).toBe(signature);
    }
  });

  test('two levels sign to their end, reloaded at each index', async () => {
    const store = memoryStore();
    await seeded('HSS-SHA2_192_H5_W1_H5_W1', { store, traversal: { kind: 'balanced', k: 3 } });
    expect(await signToTheEnd(store)).toBe(1024);
  });

  test('eight levels sign their last trees, and then hold no secret', async () => {
    const store = memoryStore();
    const params = `HSS-SHA2_192${'_H5_W1'.repeat(8)}`;
    await seeded(params, { store, derivation: 'sp800-208', startIndex: 2n ** 40n - 34n });
    expect(await signToTheEnd(store)).toBe(34);
    const seed = Buffer.from(materialFor(params).subarray(0, 24));
    expect(Buffer.from((await store.read()).bytes).includes(seed)).toBe(false);
  });

  test('a state keeps no spent seed', async () => {
    const [params, store] = ['HSS-SHA2_192_H5_W1_H5_W1', memoryStore()];
    const model = lmsModel(materialFor(params), params, 'chained');
    const signer = await seeded(params, { store });
    for (const index of range(34)) {
      await signer.sign(message);
      const state = Buffer.from((await store.read()).bytes);
      const spent = range(2).flatMap((layer) =>
        range((index >> (5 * layer)) + 1).flatMap((leaf) => model.secretsOf(layer, leaf)),
      );
      expect(spent.some((secret) => state.includes(secret))).toBe(false);
      expect(state.includes(model.secretsOf(0, index + 1)[0])).toBe(true);
    }
  });

  test.each(['chained', 'sp800-208'])(
    'with %s, a lost claim makes the upper leaf sign the same thing again',
    async (derivation) => {
      const store = memoryStore();
      await seeded('HSS-SHA2_256_H5_W2_H5_W2', { store, derivation, startIndex: 32n });
      const { bytes } = await store.read();
      const [first, second] = await Promise.all(
        ['one', 'two'].map(async (text) => {
          const signer = await merkle.openSigner({ store: await storeHolding(bytes.slice()) });
          return signer.sign(utf8(text));
        }),
      );
      const upperBytes = 4 + 12 + 32 * (1 + 133 + 5) + 56;
      expect(first.subarray(0, upperBytes)).toEqual(second.subarray(0, upperBytes));
      expect(first).not.toEqual(second);
    },
  );

  test('workers make the same key, and reserved indices cross a tree', async () => {
    const [params, store] = ['HSS-SHA2_192_H5_W2_H5_W2', memoryStore()];
    const alone = await seeded(params, { startIndex: 30n });
    await seeded(params, { store, startIndex: 30n, workers: 1 });
    const signer = await merkle.openSigner({ store, reserve: 4 });
    for (let i = 0; i < 4; i++)
      expect(await signer.sign(message)).toEqual(await alone.sign(message));
  });

  test.each([
    ['HSS', /whole name/],
    ['LMS-SHA2_256_H25_W4', /height up to 20/],
    ['HSS-SHA2_256_H10_W4_H5_W8', /all alike/],
    [`HSS-SHA2_256${'_H10_W4'.repeat(7)}`, /heights add up to at most 60/],
    [`HSS-SHA2_256${'_H5_W4'.repeat(9)}`, /up to 8 levels/],
    ['LMS-SHA2_256_H5_W4_H5_W4', /LMS-<SHA2/],
    ['HSS-SHA2_256_H12_W4', /H<5\|10/],
    ['XMSS-SHA2_10_512', /XMSS-SHA2_10_512, one of RFC 8391's SHA-512/],
    ['xmssmt-shake_20/2_256', /XMSSMT-SHAKE_20\/2_256, one of .* original SHAKE/],
  ])('no key is made for %s', async (params, text) => {
    await expect(
      merkle.generateKey({ params: params as never, store: memoryStore() }),
    ).rejects.toThrow(failure('INVALID_ARGUMENT', text));
  });
});

describe('a public key', () => {
  const [bytes, signature] = [fixture('hss-mixed-public-key'), fixture('hss-mixed-signature')];
  const abc = utf8('abc');

  test('takes any lower levels as HSS, and only the named ones otherwise', async () => {
    const open = await merkle.importPublicKey(' hss\n' as never, bytes);
    const named = await merkle.importPublicKey('HSS-SHA2_256_H10_W2_H5_W8', bytes);
    const other = await merkle.importPublicKey('HSS-SHA2_256_H10_W2_H10_W2', bytes);
    expect([open, named, other].map((key) => key.verify(abc, signature))).toEqual([
      true,
      true,
      false,
    ]);
    expect([open.params, named.params]).toEqual(['HSS', 'HSS-SHA2_256_H10_W2_H5_W8']);
    expect([open.indexOf(signature), named.indexOf(signature)]).toEqual([101n, 101n]);
    expect(named.signatureLength).toBe(signature.length);
    expect(open.signatureLength).toBe(signature.length + 32 * (265 - 34 + 20));
    expect(open.export()).toEqual(bytes);
    expect(() => other.indexOf(signature)).toThrow(failure('INVALID_ENCODING'));
  });

  test('has each pair of type codes of SP 800-208, and no other', async () => {
    const groups = ['SHA2_256', 'SHA2_192', 'SHAKE256_256', 'SHAKE256_192'];
    for (const [tree, ots] of range(27).flatMap((a) => range(19).map((b) => [a, b]))) {
      const group = Math.floor(tree / 5) - 1;
      const encoded = Uint8Array.of(
        0,
        0,
        0,
        tree,
        0,
        0,
        0,
        ots,
        ...seededBytes(1, group % 2 ? 40 : 48),
      );
      const isSet = group in groups && (ots - 1) >> 2 === group;
      const name = `LMS-${groups[group]}_H${5 + 5 * (tree % 5)}_W${2 ** ((ots - 1) % 4)}`;
      const key = await merkle.importPublicKey('LMS', encoded).catch((error) => error);
      expect(key.params ?? key.code).toBe(isSet ? name : 'INVALID_ENCODING');
      if (isSet) expect(key.export()).toEqual(encoded);
    }
  });

  test.each([
    ['LMS', bytes, /got one for HSS/],
    ['HSS', bytes.subarray(4), /got one for LMS/],
    ['HSS', bytes.with(3, 9), /type codes or levels/],
    ['HSS', bytes.with(3, 0), /type codes or levels/],
    ['HSS', fixture('xmss-signature'), /where it has 52 or 60/],
    ['HSS-SHA2_256_H10_W2', bytes, /one of 2 levels/],
    ['HSS-SHAKE256_256_H10_W2_H5_W8', bytes, /under HSS-SHA2_256_H10_W2/],
    ['XMSS-SHA2_10_256', new Uint8Array(132).with(3, 4), /XMSS-SHA2_10_512, one of RFC 8391/],
    ['XMSSMT-SHA2_20/2_256', new Uint8Array(68).with(3, 0x11), /XMSSMT-SHAKE_20\/2_256/],
  ])('says why it is not for %s', async (params, encoded, text) => {
    await expect(merkle.importPublicKey(params as never, encoded)).rejects.toThrow(
      failure('INVALID_ENCODING', text),
    );
  });

  test('finds every changed or resized signature false', async () => {
    const key = await merkle.importPublicKey('HSS', bytes);
    const counts = [3, 7, 11, 4303, 4627, 4631, 4683, 4687, 5811];
    const place = fc.oneof(fc.constantFrom(...counts), fc.nat(signature.length - 1));
    const length = fc.oneof(fc.constant(signature.length), fc.nat(2 * key.signatureLength));
    const changes = fc.tuple(place, fc.integer({ min: 1, max: 31 }), length);
    for (const [at, flip, size] of fc.sample(changes, { seed: 1, numRuns: 1000 })) {
      const changed = Buffer.concat([signature.with(at, signature[at] ^ flip)], size);
      expect(key.verify(abc, changed)).toBe(false);
    }
  });

  test('gives an index past 64 bits exactly', async () => {
    const tree = Buffer.concat([Uint8Array.of(0, 0, 0, 9, 0, 0, 0, 4)], 56);
    const level = Buffer.concat([Uint8Array.of(1, 255, 255, 255, 0, 0, 0, 4)], 12 + 32 * 60);
    level[8 + 32 * 35 + 3] = 9;
    const key = await merkle.importPublicKey('HSS', Uint8Array.of(0, 0, 0, 3, ...tree));
    const last = Buffer.concat([Uint8Array.of(0, 0, 0, 2), level, tree, level, tree, level]);
    expect(key.indexOf(last)).toBe(2n ** 75n - 1n);
    expect(key.verify(abc, last)).toBe(false);
  });
});
