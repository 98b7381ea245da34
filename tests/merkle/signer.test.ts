import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import { seededMerkleKey } from 'cofferdam/inspect';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { describe, expect, test } from 'vitest';
import { range } from '../models/merkle/tree.js';
import { hex, seededBytes, unevenPieces } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { message, tiny, tinyKey } from './support.js';

const indexOf = async (signer) => Number(signer.publicKey.indexOf(await signer.sign(message)));

describe('messages', () => {
  const long = seededBytes(1, 100_000);
  const signed = async (source) => {
    const options = { params: tiny(), store: memoryStore() };
    return hex(await (await seededMerkleKey(new Uint8Array(16), options)).sign(source));
  };
  test.each([
    ['an ArrayBuffer', () => long.slice().buffer],
    ['a Buffer at an offset', () => Buffer.concat([Buffer.of(1), long]).subarray(1)],
    ['an array of another realm', () => runInNewContext('new Uint8Array(long)', { long })],
    ['a Blob', () => new Blob([long])],
    ['a ReadableStream', () => new Blob([long]).stream()],
    ['a Node stream', () => Readable.from(unevenPieces(long))],
  ])('%s signs as its bytes do', async (_, source) => {
    expect(await signed(source())).toBe(await signed(long));
  });

  test('what cannot be a message costs no index', async () => {
    const { signer, store } = await tinyKey();
    const locked = new Blob([long]).stream();
    locked.getReader();
    const transferred = long.slice();
    structuredClone(transferred, { transfer: [transferred.buffer] });
    for (const [bad, text] of [
      ['text', /TextEncoder/],
      [undefined, /got undefined/],
      [[1, 2], /an Array/],
      [new Uint16Array(2), /Uint16Array/],
      [locked, /locked/],
      [transferred, /transferred/],
      [Readable.from(['text']), /TextEncoder/],
    ] as const) {
      await expect(signer.sign(bad as never)).rejects.toThrow(failure('INVALID_ARGUMENT', text));
    }
    await expect(signer.sign(createReadStream(`${import.meta.filename}.missing`))).rejects.toThrow(
      /ENOENT/,
    );
    expect((await store.read()).revision).toBe(1);
  });

  test('a stream is never signed twice, as if it were empty', async () => {
    const { signer } = await tinyKey();
    const generator = (async function* () {
      yield message;
    })();
    for (const stream of [Readable.from([message]), new Blob([message]).stream(), generator]) {
      const signing = signer.sign(stream);
      await expect(signer.sign(stream)).rejects.toThrow(failure('INVALID_ARGUMENT', /used up/));
      expect(signer.publicKey.verify(message, await signing)).toBe(true);
      await expect(signer.sign(stream)).rejects.toThrow(failure('INVALID_ARGUMENT', /used up/));
    }
    expect(signer.publicKey.verify(new Uint8Array(), await signer.sign(new Blob([])))).toBe(true);
  });

  test('a stream that fails loses its index, and the key goes on', async () => {
    const { signer } = await tinyKey();
    async function* broken() {
      yield message;
      throw new Error('unplugged');
    }
    await expect(signer.sign(broken())).rejects.toThrow('unplugged');
    await expect(signer.sign(Readable.from([message, 'text']))).rejects.toThrow(/TextEncoder/);
    expect(await indexOf(signer)).toBe(2);
  });

  test('a slow stream holds up no other signature', async () => {
    const { signer } = await tinyKey();
    const slow = new Readable({ read() {} });
    const first = signer.sign(slow);
    slow.push(message);
    await signer.sign(message);
    await signer.sign(message);
    slow.push(null);
    expect(signer.publicKey.verify(message, await first)).toBe(true);
  });
});

describe('claims', () => {
  test('overlapping calls on rival signers use each index once', async () => {
    const { store } = await tinyKey({ params: tiny(6) });
    const signers = await Promise.all(
      [1, 2, 4, 8].map((reserve) => merkle.openSigner({ store, reserve })),
    );
    const indices = await Promise.all(signers.flatMap((s) => range(16).map(() => indexOf(s))));
    expect(indices.sort((a, b) => a - b)).toEqual(range(64));
  });

  test.each([
    [6, 2],
    [7, 1],
    [8, 1],
  ])('reserving %i of 7 takes %i writes, and gives them all', async (reserve, writes) => {
    const { store, signer: first } = await tinyKey();
    await first.sign(message);
    const signer = await merkle.openSigner({ store, reserve });
    for (let index = 1; index < 8; index++) {
      expect([signer.nextIndex, signer.remaining]).toEqual([BigInt(index), BigInt(8 - index)]);
      expect(await indexOf(signer)).toBe(index);
    }
    for (const spent of [signer, first, await merkle.openSigner({ store })]) {
      await expect(spent.sign(message)).rejects.toThrow(failure('KEY_EXHAUSTED', /all of its 8/));
      expect(spent.remaining).toBe(0n);
    }
    expect((await store.read()).revision).toBe(2 + writes);
  });

  test('a reservation spans the trees of a multi-tree key', async () => {
    const store = memoryStore();
    const options = { params: 'XMSSMT-SHA2_20/4_192', startIndex: 1021n, workers: 0 } as const;
    const { publicKey } = await seededMerkleKey(new Uint8Array(72), { ...options, store });
    const signer = await merkle.openSigner({ store, reserve: 6 });
    for (const signature of await Promise.all(range(6).map(() => signer.sign(message)))) {
      expect(publicKey.verify(message, signature)).toBe(true);
    }
    expect((await store.read()).revision).toBe(2);
  });

  test('destroying loses what was reserved, even in the middle of a call', async () => {
    const { store } = await tinyKey();
    const signer = await merkle.openSigner({
      reserve: 3,
      store: { ...store, write: (...args) => (signer.destroy(), store.write(...args)) },
    });
    await expect(signer.sign(message)).rejects.toThrow(failure('DESTROYED'));
    await expect(signer.sign(message)).rejects.toThrow(failure('DESTROYED'));
    const next = await merkle.openSigner({ store });
    expect(await indexOf(next)).toBe(3);
    async function* destroying() {
      yield message;
      next[Symbol.dispose]();
    }
    await expect(next.sign(destroying())).rejects.toThrow(failure('DESTROYED'));
  });
});

describe('stores that fail', () => {
  const lost = new Error('connection lost');
  test.each([
    ['throws', () => Promise.reject(lost), 0],
    ['writes, then throws', (write) => write().then(() => Promise.reject(lost)), 2],
    ['writes, then gives 1', (write) => write().then(() => 1), 2],
    ['gives nothing', () => undefined, 0],
  ])('one that %s releases no signature', async (_, misbehave, next) => {
    const { store } = await tinyKey();
    let calls = 0;
    const write = (bytes, expected) =>
      calls++ ? store.write(bytes, expected) : misbehave(() => store.write(bytes, expected));
    const signer = await merkle.openSigner({ store: { ...store, write }, reserve: 2 });
    await expect(signer.sign(message)).rejects.toThrow(failure('STORE_FAILED'));
    expect(await indexOf(signer)).toBe(next);
  });

  test('one that always refuses ends in an error', async () => {
    const { store } = await tinyKey();
    const signer = await merkle.openSigner({ store: { ...store, write: async () => false } });
    await expect(signer.sign(message)).rejects.toThrow(failure('STORE_FAILED', /keeps refusing/));
  });

  test.each([() => Promise.reject(lost), async () => null, async () => ({ revision: '1' })])(
    'a bad read is STORE_FAILED',
    async (read) => {
      const store = { ...memoryStore(), read } as never;
      await expect(merkle.openSigner({ store })).rejects.toThrow(failure('STORE_FAILED'));
    },
  );
});

describe('opening', () => {
  /** It keeps the very arrays that it is given, and a test can put old ones back. */
  const naiveStore = () => ({
    latest: undefined,
    async read() {
      return this.latest;
    },
    async write(bytes, expected) {
      this.latest = { bytes, revision: expected + 1 };
      return true;
    },
  });

  test('a store that goes back is stale, under a signer or by minIndex', async () => {
    const store = naiveStore();
    const signer = await merkle.generateKey({ params: tiny(), store });
    const backup = store.latest;
    await signer.sign(message);
    await merkle.openSigner({ store, minIndex: 1n });
    store.latest = backup;
    const stale = failure('STORE_STALE', /index 1 or later.*restored/);
    await expect(signer.sign(message)).rejects.toThrow(stale);
    await expect(merkle.openSigner({ store, minIndex: 1n })).rejects.toThrow(stale);
    expect(store.latest).toBe(backup);
    store.latest = undefined;
    await expect(signer.sign(message)).rejects.toThrow(stale);
  });

  test('another key is refused, and left as it is', async () => {
    const [store, other] = [naiveStore(), await tinyKey()];
    const signer = await merkle.generateKey({ params: tiny(), store });
    for (const publicKey of [signer.publicKey, signer.publicKey.export()]) {
      await merkle.openSigner({ store, publicKey });
      await expect(merkle.openSigner({ store: other.store, publicKey })).rejects.toThrow(
        failure('INVALID_ARGUMENT', /another key/),
      );
    }
    const foreign = (store.latest = await other.store.read());
    await expect(signer.sign(message)).rejects.toThrow(failure('INVALID_ENCODING', /another key/));
    expect(store.latest).toBe(foreign);
  });

  test.each([
    [{}, 'STORE_EMPTY', /empty/],
    [{ store: 'folder' }, 'INVALID_ARGUMENT', /KeyStore/],
    [{ reserve: 0 }, 'INVALID_ARGUMENT', /from 1 to 65536/],
    [{ minIndex: 3 }, 'INVALID_ARGUMENT', /bigint/],
    [{ publicKey: 'ab' }, 'INVALID_ARGUMENT', /public key/],
    [{ startIndex: 0n }, 'INVALID_ARGUMENT', /Unknown option/],
  ])('refuses %o', async (options, code, text) => {
    const opening = merkle.openSigner({ store: memoryStore(), ...options } as never);
    await expect(opening).rejects.toThrow(failure(code, text));
  });

  test('a signer shows its options, and no secret', async () => {
    const traversal = { kind: 'banded', cuts: [1, 2] };
    const signer = await merkle.openSigner({ store: (await tinyKey({ traversal })).store });
    expect(signer).toMatchObject({ params: tiny(), traversal, derivation: 'chained' });
    expect(inspect(signer, { depth: 9 }) + JSON.stringify(signer)).not.toMatch(/Array|Block|store/);
    expect(signer).not.toHaveProperty('export');
  });
});

test('an argument that a call would ignore is refused, and costs no index', async () => {
  const signer = await merkle.generateKey({ params: tiny(), store: memoryStore(), workers: 0 });
  const refused = failure('INVALID_ARGUMENT', /further argument/);
  await expect(signer.sign(message, { context: message })).rejects.toThrow(refused);
  expect(signer.nextIndex).toBe(0n);
  const signature = await signer.sign(message);
  const stream = signer.publicKey.stream(signature);
  expect(() => signer.publicKey.verify(message, signature, {})).toThrow(refused);
  expect(() => signer.publicKey.stream(signature, message)).toThrow(refused);
  expect(() => stream.update(message, message)).toThrow(refused);
  expect(() => stream.verify(message)).toThrow(refused);
  expect(stream.update(message).verify()).toBe(true);
});

test('a large reservation still wins beside a rival that writes more often than it can be made', async () => {
  const { store, signer: rival } = await tinyKey({ params: tiny(8) });
  const indexIn = (bytes) => Buffer.from(bytes).readBigUInt64BE(96);
  const slow = {
    read: () => store.read(),
    // The rival signs in the time that a claim of more than four indices takes.
    async write(bytes, expected, previous) {
      if (indexIn(bytes) - indexIn((await store.read()).bytes) > 4n) await rival.sign(message);
      return store.write(bytes, expected, previous);
    },
  };
  const signer = await merkle.openSigner({ store: slow, reserve: 64 });
  expect(signer.publicKey.indexOf(await signer.sign(message))).toBeLessThan(8n);
});
