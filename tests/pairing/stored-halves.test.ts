import { readFileSync } from 'node:fs';
import { kem, openFirstHalf, openSecondHalf, pairingMac } from 'cofferdam/pairing';
import { memoryStore } from 'cofferdam/store';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { flipBit, hex, utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { bytesIn, overwrite, watchedStore } from '../support/stores.js';
import { patched } from './support.js';

const curve = 'bn254n';
const [one, two] = [utf8('one'), utf8('two')];

async function splitTagger(tagFormat = 'digest') {
  const stores = { first: watchedStore(), second: watchedStore() };
  const { tagger, verifier } = await pairingMac.generateKey({ curve, tagFormat });
  await tagger.splitTo(stores);
  const second = await openSecondHalf({ store: stores.second });
  const answer = (request) => second.answer(request);
  const open = (send = answer) => openFirstHalf({ store: stores.first, send });
  return { stores, verifier, answer, open };
}

test('halves give the secret of a ciphertext, and store no result', async () => {
  const stores = { first: watchedStore(), second: watchedStore() };
  const { publicKey, secretKey } = await kem.generateKey();
  await secretKey.splitTo(stores);
  expect(() => secretKey.export()).toThrow(failure('DESTROYED'));
  const second = await openSecondHalf({ store: stores.second });
  const first = await openFirstHalf({ store: stores.first, send: (r) => second.answer(r) });
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  expect(await first.run(ciphertext)).toEqual(sharedSecret);
  for (const store of Object.values(stores)) {
    expect(hex(await bytesIn(store))).not.toContain(hex(sharedSecret));
  }
  stores.first.reads = 0;
  await expect(first.run(ciphertext.map(() => 255))).rejects.toThrow(failure('INVALID_ENCODING'));
  expect(stores.first.reads).toBe(0);
});

test.each(['digest', 'element'])('callers at once each get their own %s tag', async (format) => {
  const { verifier, open } = await splitTagger(format);
  const callers = await Promise.all([open(), open(), open()]);
  const messages = Array.from({ length: 9 }, (_, i) => utf8(`message ${i}`));
  const tags = await Promise.all(messages.map((message, i) => callers[i % 3].run(message)));
  expect(tags).toEqual(messages.map((message) => verifier.tag(message)));
});

test.each([
  ['first', 1],
  ['first', 2],
  ['second', 1],
])("a failure at the %s half's write %i gives no result, and loses nothing", async (half, nth) => {
  for (const fault of ['before', 'after']) {
    const { stores, verifier, open } = await splitTagger();
    const store = stores[half];
    const { write } = store;
    store.writes = 0;
    store.write = (...args) => {
      store.fault = store.writes + 1 === nth ? fault : undefined;
      return write(...args);
    };
    await expect((await open()).run(one)).rejects.toThrow(failure('STORE_FAILED'));
    expect(await (await open()).run(two)).toEqual(verifier.tag(two));
  }
});

test.each(['request', 'answer'])(
  'after a lost %s, the next call gets its own tag',
  async (lost) => {
    const { verifier, answer, open } = await splitTagger();
    let calls = 0;
    const first = await open(async (request) => {
      if (calls++ > 0) return answer(request);
      if (lost === 'answer') await answer(request);
      throw new Error('timed out');
    });
    await expect(first.run(one)).rejects.toThrow('timed out');
    expect(await first.run(two)).toEqual(verifier.tag(two));
  },
);

test('a caller whose request is overtaken by a rival begins again', async () => {
  const { verifier, answer, open } = await splitTagger();
  const rival = await open();
  let rivalsTag;
  const slow = await open(async (request) => {
    rivalsTag ??= await rival.run(two);
    return answer(request);
  });
  expect(await slow.run(one)).toEqual(verifier.tag(one));
  expect(rivalsTag).toEqual(verifier.tag(two));
});

test('an old answer is never taken for the result, and a repeated request has none', async () => {
  const { verifier, answer, open } = await splitTagger();
  let old;
  const replaying = await open(async (request) => (old ??= await answer(request)));
  await replaying.run(one);
  await expect(replaying.run(two)).rejects.toThrow(failure('OUT_OF_ORDER'));
  const doubling = await open((request) => answer(request).then(() => answer(request)));
  await expect(doubling.run(two)).rejects.toThrow(failure('ALREADY_APPLIED', /first answer/));
  expect(await (await open()).run(two)).toEqual(verifier.tag(two));
});

test('a second half restored from an old copy is refused, and nothing is lost', async () => {
  const { stores, verifier, open } = await splitTagger();
  const first = await open();
  const old = await bytesIn(stores.second);
  await first.run(one);
  const current = await bytesIn(stores.second);
  await overwrite(stores.second, old);
  await expect(first.run(two)).rejects.toThrow(failure('OUT_OF_ORDER', /old copy/));
  await overwrite(stores.second, current);
  expect(await first.run(two)).toEqual(verifier.tag(two));
});

test('an answer that is damaged, or resealed at another length, gives no result', async () => {
  const { verifier, answer, open } = await splitTagger();
  const damage = fc.oneof(
    fc.nat().map((bit) => (bytes) => flipBit(bytes, bit % (8 * bytes.length))),
    fc.nat(41).map((length) => (bytes) => bytes.subarray(0, length)),
    fc.integer({ min: 13, max: 41 }).map((n) => (bytes) => patched(bytes.slice(0, n), 0, [])),
    fc.uint8Array().map((junk) => () => junk),
  );
  let spoil;
  const first = await open(async (request) => spoil(await answer(request)));
  const refused = fc.asyncProperty(damage, async (chosen) => {
    spoil = chosen;
    await expect(first.run(one)).rejects.toThrow(failure('INVALID_ENCODING'));
  });
  await fc.assert(refused, { seed: 1, numRuns: 60 });
  spoil = (bytes) => bytes;
  expect(await first.run(two)).toEqual(verifier.tag(two));
  spoil = (bytes) => patched(bytes.slice(0, -1), 0, []);
  await expect(first.run(two)).rejects.toThrow(failure('INVALID_ENCODING', /result of 31/));
});

test('the answer to the fixture hand-off is the fixture: its receipt, then the secret', async () => {
  const fixture = (name) =>
    new Uint8Array(readFileSync(fromRoot(`tests/fixtures/pairing/${curve}-${name}.bin`)));
  const secret = (await kem.importSecretKey(fixture('secret-key'))).decapsulate(
    fixture('ciphertext'),
  );
  const fields = [...utf8('CDha'), 1, ...fixture('receipt'), ...secret];
  expect(fixture('answer')).toEqual(patched(new Uint8Array(fields.length + 8), 0, fields));
  const store = await overwrite(memoryStore(), fixture('second-half'));
  const second = await openSecondHalf({ store });
  expect(await second.answer(fixture('handoff'))).toEqual(fixture('answer'));
});

test.each(['before', 'after'])('a split that fails %s a write can be repeated', async (fault) => {
  const stores = { first: watchedStore(), second: Object.assign(watchedStore(), { fault }) };
  const { tagger, verifier } = await pairingMac.generateKey({ curve });
  await expect(tagger.splitTo(stores)).rejects.toThrow(failure('STORE_FAILED'));
  expect(tagger.tag(one)).toEqual(verifier.tag(one));
  stores.second.fault = undefined;
  await tagger.splitTo(stores);
  const second = await openSecondHalf({ store: stores.second });
  const first = await openFirstHalf({ store: stores.first, send: (r) => second.answer(r) });
  expect(await first.run(two)).toEqual(verifier.tag(two));
});

test('a split needs two empty stores, and writes neither otherwise', async () => {
  const { stores } = await splitTagger();
  const { tagger } = await pairingMac.generateKey({ curve });
  const first = memoryStore();
  await expect(tagger.splitTo({ first, second: first })).rejects.toThrow(/same one twice/);
  await expect(tagger.splitTo({ ...stores, first })).rejects.toThrow(failure('STORE_NOT_EMPTY'));
  expect(await first.read()).toBeUndefined();
  await expect(openFirstHalf({ store: stores.first })).rejects.toThrow(/send/);
  await expect(openSecondHalf({ store: stores.first })).rejects.toThrow(/got the first half/);
});
