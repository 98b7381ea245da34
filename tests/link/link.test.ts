import { bounds } from 'cofferdam/bounds';
import { link } from 'cofferdam/link';
import { memoryStore } from 'cofferdam/store';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { linkModule } from '../../dist/link/module.js';
import { keyLengths } from '../models/link.js';
import { flipBit, hex, seededBytes } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { bytesIn, overwrite } from '../support/stores.js';
import { connect, counterOf, message, sendMany } from './support.js';

const macs = Object.keys(keyLengths);
/** Its counter is far ahead, so its tag is checked. */
const junk = seededBytes(1, 40);

test.each(macs)('%s: messages pass both ways, once each, and never back', async (mac) => {
  const { restart } = await connect({ mac });
  for (const [from, to] of [
    ['device', 'host'],
    ['host', 'device'],
  ]) {
    for (const bytes of [new Uint8Array(), message, seededBytes(2, 1024)]) {
      const frame = await (await restart(from)).send(bytes);
      expect(frame.length - bytes.length).toBe(mac === 'mac611' ? 16 : 24);
      expect(await (await restart(from)).receive(frame)).toBeUndefined();
      expect(await (await restart(to)).receive(Buffer.from(frame))).toEqual(bytes);
      expect(await (await restart(to)).receive(frame)).toBeUndefined();
    }
  }
});

test.each(macs)(
  '%s: no changed, cut or foreign frame passes, or blocks the true one',
  async (mac) => {
    const { device, host } = await connect({ mac });
    const frame = await device.send(message);
    const foreign = await (await connect({ mac })).device.send(message);
    const bad = [foreign, Uint8Array.of(...frame, 0), new Uint8Array(2 ** 20)];
    for (let bit = 0; bit < 8 * frame.length; bit++) {
      bad.push(flipBit(frame, bit), frame.subarray(0, bit >> 3));
    }
    for (const bytes of bad) expect(await host.receive(bytes)).toBeUndefined();
    expect(await host.receive(frame)).toEqual(message);
  },
);

test('the window accepts each of the latest 64 counters once, in any order, across resets', async () => {
  const deliveries = fc.array(fc.tuple(fc.nat(149), fc.boolean()), { size: 'medium' });
  const agrees = fc.asyncProperty(deliveries, async (order) => {
    const connected = await connect({}, 150);
    const frames = await sendMany(connected.device, 150);
    const accepted = new Set<number>();
    for (const [i, resets] of order) {
      if (resets) connected.host = await connected.restart('host');
      const isNew = !accepted.has(i) && i > Math.max(...accepted) - 64;
      expect(await connected.host.receive(frames[i])).toEqual(isNew ? message : undefined);
      if (isNew) accepted.add(i);
    }
  });
  const edges = [64, 0, 1, 1, 128, 64, 65].map((i) => [i, false]);
  await fc.assert(agrees, { seed: 1, numRuns: 30, examples: [[edges]] });
});

test('a reservation spares writes, and a reset skips what was left of it', async () => {
  const { stores, restart, device, host } = await connect({}, 100);
  const frames = await sendMany(device, 150);
  expect(frames.map(counterOf)).toEqual(frames.map((_, i) => i + 1));
  expect(stores.device).toMatchObject({ reads: 2, writes: 2 });
  const next = await (await restart('device')).send(message);
  expect(counterOf(next)).toBe(201);
  expect(await host.receive(next)).toEqual(message);
});

test('ends that share a store never share a counter, or accept one frame twice', async () => {
  const { restart } = await connect({}, 3);
  const four = (end) => Promise.all([1, 2, 3, 4].map(() => restart(end)));
  const [senders, receivers] = [await four('device'), await four('host')];
  const frames = (await Promise.all(senders.map((end) => sendMany(end, 7)))).flat();
  expect(new Set(frames.map(counterOf)).size).toBe(28);
  const results = await Promise.all(
    frames.map((frame) => Promise.all(receivers.map((end) => end.receive(frame)))),
  );
  expect(results.map((each) => each.filter(Boolean))).toEqual(frames.map(() => [message]));
});

test('under a death or a failure at any write, no counter repeats and no frame passes twice', async () => {
  const step = fc.record({
    replay: fc.option(fc.nat(), { freq: 2 }),
    sends: fc.boolean(),
    fault: fc.constantFrom(undefined, undefined, 'before', 'after'),
    dies: fc.boolean(),
  });
  const holds = fc.asyncProperty(fc.array(step, { size: 'medium' }), async (steps) => {
    const ends = await connect({}, 3);
    const [frames, accepted] = [[junk], []];
    for (const { replay, sends, fault, dies } of steps) {
      const side = sends ? 'device' : 'host';
      const frame = frames.at(replay === null ? -1 : replay % frames.length);
      const store = Object.assign(ends.stores[side], { fault, writes: 0 });
      const call = sends ? ends.device.send(message) : ends.host.receive(frame);
      const result = await call.catch((error) => error);
      if (fault && store.writes > 0) expect(result).toEqual(failure('STORE_FAILED'));
      else if (sends) frames.push(result);
      else if (result) accepted.push(counterOf(frame));
      store.fault = undefined;
      if (dies) ends[side] = await ends.restart(side);
    }
    expect(new Set(frames.map(counterOf)).size).toBe(frames.length);
    expect(new Set(accepted).size).toBe(accepted.length);
    expect(await ends.host.receive(await ends.device.send(message))).toEqual(message);
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('wrong tags cost few writes, never disable the link, and raise the risk', async () => {
  const { stores, restart, device, host } = await connect();
  const risk = (wrongTags) =>
    bounds.mac611.log2Advantage({ queries: 0, messageBytes: 1024, forgeryAttempts: wrongTags + 1 });
  expect(host.log2Risk).toBe(risk(0));
  for (let i = 0; i < 5000; i++) await host.receive(junk);
  expect(stores.host).toMatchObject({ reads: 12, writes: 12 });
  expect([host.wrongTags, host.log2Risk]).toEqual([5000, risk(5000)]);
  expect((await restart('host')).log2Risk).toBe(risk(8190));
  expect(await host.receive(await device.send(message))).toEqual(message);
});

test('resets at most double the count of wrong tags, and replays are not counted', async () => {
  const { stores, restart, device, host } = await connect();
  const frame = await device.send(message);
  await host.receive(frame);
  for (const bytes of [frame, junk.subarray(0, 15)]) await host.receive(bytes);
  expect([host.wrongTags, stores.host.writes]).toEqual([0, 1]);
  for (let i = 0; i < 70; i++) await (await restart('host')).receive(junk);
  expect((await restart('host')).wrongTags).toBe(140);
});

test('while writes fail, a right tag and an uncounted wrong one look alike', async () => {
  const { stores, device, host } = await connect();
  const frame = await device.send(message);
  stores.host.fault = 'before';
  for (const bytes of [junk, frame]) {
    await expect(host.receive(bytes)).rejects.toThrow(failure('STORE_FAILED', /disk full/));
  }
  stores.host.fault = undefined;
  expect(await host.receive(frame)).toEqual(message);
});

test("the risk counts frames, and a nonceless MAC's counter as part of the message", async () => {
  const { device, host } = await connect({ mac: 'chaskey', maxMessageBytes: 16 }, 100);
  await host.receive((await sendMany(device, 5))[4]);
  const risk = bounds.chaskey.log2Advantage({ queries: 5, messageBytes: 24 });
  expect([device.log2Risk, host.log2Risk]).toEqual([risk, risk]);
});

test('an open end refuses a store that was restored, or holds another end', async () => {
  const { stores, device, host } = await connect();
  const [one, two, three] = await sendMany(device, 3);
  await host.receive(two);
  const old = await bytesIn(stores.host);
  await host.receive(one);
  await overwrite(stores.host, old);
  await expect(host.receive(three)).rejects.toThrow(failure('STORE_STALE'));
  await expect(host.send(message)).rejects.toThrow(failure('STORE_STALE'));
  await overwrite(stores.device, old);
  await expect(device.send(message)).rejects.toThrow(failure('INVALID_ENCODING', /another end/));
});

test('create draws four different keys for two links, and overwrites nothing', async () => {
  const [{ stores }, other] = [await connect(), await connect()];
  const states = await Promise.all([stores, other.stores].flatMap(Object.values).map(bytesIn));
  expect(new Set(states.map((state) => hex(state.subarray(21, 37)))).size).toBe(4);
  const empty = memoryStore();
  for (const used of [{ device: empty }, { host: empty }]) {
    await expect(link.create({ ...stores, ...used })).rejects.toThrow(failure('STORE_NOT_EMPTY'));
  }
  await expect(link.create({ device: empty, host: empty })).rejects.toThrow(/same one twice/);
  const stuck = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
  const creating = link.create({ device: empty, host: memoryStore() });
  await expect(creating).rejects.toThrow(failure('RANDOM_FAILED'));
  stuck.mockRestore();
  await expect(link.open({ store: empty })).rejects.toThrow(failure('STORE_EMPTY'));
});

test("no key stays in the module's memory, however a write ends", async () => {
  const { heap } = await linkModule();
  for (const fault of [undefined, 'before', 'after']) {
    for (const destroysEarly of [false, true]) {
      const { stores, device, host } = await connect();
      const key = Buffer.from((await bytesIn(stores.device)).subarray(21, 37));
      const holdsKey = () => Buffer.from(heap.bytes.buffer).includes(key);
      expect(holdsKey()).toBe(true);
      const { write } = Object.assign(stores.device, { fault });
      stores.device.write = (...args) => {
        if (destroysEarly) device.destroy();
        return write(...args);
      };
      const [{ status }] = await Promise.allSettled([device.send(message)]);
      expect(status).toBe(fault || destroysEarly ? 'rejected' : 'fulfilled');
      for (const end of [device, host]) end.destroy();
      expect(holdsKey()).toBe(false);
    }
  }
});

test('an end learns of the wrong tags of others on its store when it writes', async () => {
  const { restart, host } = await connect();
  const other = await restart('host');
  for (let i = 0; i < 6; i++) await other.receive(junk);
  await host.send(message);
  expect(host.wrongTags).toBe(6);
});

test('bad arguments are refused, and use no counter', async () => {
  const { stores, device, host } = await connect({ maxMessageBytes: 6 });
  const fresh = { device: memoryStore(), host: memoryStore() };
  for (const call of [
    () => link.create({ ...fresh, mac: 'hmac' }),
    () => link.create({ ...fresh, maxMessageBytes: 2 ** 24 + 1 }),
    () => link.create({ ...fresh, secret: message }),
    () => link.open({ store: stores.host, reserve: 0 }),
    () => device.send('text'),
    () => host.receive('text'),
  ]) {
    await expect(call()).rejects.toThrow(failure('INVALID_ARGUMENT'));
  }
  await expect(device.send(new Uint8Array(7))).rejects.toThrow(failure('LIMIT_EXCEEDED', /6 b/));
  const changing = message.slice();
  const sending = device.send(changing);
  changing.fill(0);
  expect(counterOf(await sending)).toBe(1);
  expect(await host.receive(await sending)).toEqual(message);
  device.destroy();
  await expect(device.send(message)).rejects.toThrow(failure('DESTROYED'));
});
