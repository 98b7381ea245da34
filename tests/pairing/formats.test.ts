import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { example } from '../models/pairing/formats.js';
import { flipBit, hex, utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { badG1 } from './bad-elements.js';
import { curves, importers, models, offsets, patched } from './support.js';

/** A fixture's name is its kind, and then its version if that is not 1. */
const kinds = [...Object.keys(importers), 'tagger-v2', 'secret-key-v2'];
const baseOf = (kind: string) => kind.replace('-v2', '');
const latestOf = (kind: string) => (kinds.includes(`${kind}-v2`) ? `${kind}-v2` : kind);
const importAs = (kind: string, bytes: Uint8Array) => importers[baseOf(kind)](bytes);

const refuses = (kind: string, bytes: Uint8Array, cause?: RegExp) =>
  expect(importAs(kind, bytes), kind).rejects.toThrow(failure('INVALID_ENCODING', cause));

describe.each(curves)('%s', (curve) => {
  const model = models[curve];
  const fixture = (name: string) =>
    new Uint8Array(readFileSync(fromRoot('tests/fixtures/pairing', `${curve}-${name}.bin`)));
  const open = (kind: string) => importAs(kind, fixture(kind));
  let stored, answers;
  beforeAll(() => void ({ stored, answers } = example(model)));

  test("the fixtures and the manual's known answers are the model's", () => {
    for (const name in stored) expect(fixture(name), name).toEqual(stored[name]);
    const page = readFileSync(fromRoot('docs/formats.md'), 'utf8').replace(/\s/g, '');
    for (const name in answers) expect(page).toContain(name + hex(answers[name]));
  });

  test('the fixtures open, export in the latest version, and give the known answers', async () => {
    for (const kind of kinds) {
      expect((await open(kind)).export(), kind).toEqual(fixture(latestOf(kind)));
    }
    expect((await open('tagger-v2')).tag(utf8('abc'))).toEqual(answers.tag);
    expect((await open('secret-key-v2')).decapsulate(fixture('ciphertext'))).toEqual(
      answers.secret,
    );
    const [tagger, verifier, publicKey, secretKey, first, second] = await Promise.all(
      kinds.map(open),
    );
    expect([tagger.refreshes, secretKey.refreshes]).toEqual([258, 258]);
    expect(tagger.tag(utf8('abc'))).toEqual(answers.tag);
    expect(verifier.verify(utf8('abc'), answers.tag)).toBe(true);
    expect(secretKey.decapsulate(fixture('ciphertext'))).toEqual(answers.secret);
    const { ciphertext, sharedSecret } = publicKey.encapsulate();
    expect(secretKey.decapsulate(ciphertext)).toEqual(sharedSecret);
    expect(first.pending).toEqual(fixture('handoff'));
    expect(second.finish(fixture('handoff'))).toEqual(answers.secret);
    expect(second.receipt).toEqual(fixture('receipt'));
    first.acknowledge(fixture('receipt'));
    expect(second.finish(first.begin(ciphertext))).toEqual(sharedSecret);
  });

  test.each(kinds)('a %s is refused with any byte changed, cut or extended', async (kind) => {
    const bytes = fixture(kind);
    for (let i = 0; i < bytes.length; i++) {
      await refuses(kind, flipBit(bytes, 8 * i + (i % 8)));
      await refuses(kind, bytes.subarray(0, i));
    }
    await refuses(kind, patched(Uint8Array.of(...bytes, 0), 0, []));
    await refuses(kind, Buffer.concat([bytes], 2 ** 24), /too many/);
  });

  test.each(kinds)('a %s is refused as another type, curve or version', async (kind) => {
    const bytes = fixture(kind);
    for (const other of [...kinds, 'handoff', 'receipt']) {
      if (baseOf(other) === baseOf(kind)) continue;
      await refuses(kind, fixture(other), /^Expected .*, got (a|the) /);
      await refuses(kind, patched(fixture(other), 0, bytes.subarray(0, 4)));
    }
    const later = fixture(latestOf(kind))[4] + 1;
    await refuses(kind, patched(bytes, 4, [later]), new RegExp(`version ${later}`));
    await refuses(kind, patched(bytes, 5, [0]), /curve/);
    await refuses(kind, patched(bytes, 5, [9]), /curve/);
    await refuses(kind, patched(bytes, 5, [(bytes[5] % 2) + 1]));
  });

  test('parameters that are unknown, or do not fit the type, are refused', async () => {
    for (const kind of kinds.filter((kind) => kind !== 'public-key')) {
      for (const [offset, value] of [
        [6, 0],
        [6, 4],
        [7, 0],
        [7, 5],
      ]) {
        await refuses(kind, patched(fixture(kind), offset, [value]));
      }
    }
    for (const kind of ['tagger', 'tagger-v2', 'verifier'])
      await refuses(kind, patched(fixture(kind), 6, [3]));
    for (const kind of ['secret-key', 'secret-key-v2', 'second-half'])
      await refuses(kind, patched(fixture(kind), 6, [1]));
  });

  test('a share or a key that is no point of G1 is refused', async () => {
    for (const point of Object.values(badG1(model))) {
      for (const [kind, offset] of [
        ['verifier', offsets.key],
        ['tagger', offsets.shares],
        ['secret-key', offsets.shares + model.bytes],
        ['tagger-v2', offsets.shares + model.bytes],
        ['secret-key-v2', offsets.shares],
        ['first-half', offsets.halfShare],
        ['second-half', offsets.halfShare],
      ] as const) {
        await refuses(kind, patched(fixture(kind), offset, point));
      }
    }
    const identity = model.encodeG1(model.G1.ZERO);
    await refuses('verifier', patched(fixture('verifier'), offsets.key, identity));
  });

  test.each(['tagger', 'tagger-v2', 'secret-key', 'secret-key-v2'])(
    'a %s is refused if its shares cancel, but not if they are equal or one is the identity',
    async (kind) => {
      const { BASE: g1, ZERO: zero } = model.G1;
      const withShares = (...points) =>
        patched(
          fixture(kind),
          offsets.shares,
          points.flatMap((point) => [...model.encodeG1(point)]),
        );
      await refuses(kind, withShares(g1, g1.negate()));
      await refuses(kind, withShares(zero, zero));
      await importAs(kind, withShares(g1, g1));
      await importAs(kind, withShares(zero, g1));
    },
  );

  test("each of version 2's checks follows from its own share alone", async () => {
    const other = model.encodeG1(model.G1.BASE.multiply(11n));
    const checks = (bytes: Uint8Array) => [hex(bytes.subarray(-8, -4)), hex(bytes.subarray(-4))];
    const before = checks(fixture('tagger-v2'));
    for (const changed of [0, 1]) {
      const bytes = patched(fixture('tagger'), offsets.shares + changed * model.bytes, other);
      const after = checks((await importAs('tagger', bytes)).export());
      expect(after.map((check, i) => check !== before[i])).toEqual([changed === 0, changed === 1]);
    }
  });

  test('a first half is refused if its pending hand-off could never be acknowledged', async () => {
    const handoff = fixture('handoff');
    for (const bad of [
      flipBit(handoff, 800),
      patched(handoff, 6, [0]),
      patched(handoff, offsets.handoffPoint, model.encodeG2(model.G2.ZERO)),
      handoff.with(0, 0),
    ]) {
      await refuses(
        'first-half',
        patched(fixture('first-half'), offsets.halfShare + model.bytes, bad),
      );
    }
  });

  test('bytes behind a good checksum are refused, or export identically', async () => {
    const changes = fc.tuple(fc.constantFrom(...kinds), fc.nat(), fc.nat(255));
    const property = fc.asyncProperty(changes, async ([kind, position, value]) => {
      const bytes = patched(fixture(kind), position % fixture(kind).length, [value]);
      await importAs(kind, bytes).then(
        (key) => expect(key.export()).toEqual(patched(bytes, 4, [fixture(latestOf(kind))[4]])),
        (error) => expect(error).toEqual(failure('INVALID_ENCODING')),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
