import { memoryStore } from 'cofferdam/store';
import { expect, test } from 'vitest';
import { flipBit } from '../support/bytes.js';
import { seeded, uncalledExports, varyingExports } from './wasm-trace.js';

/** A link refuses two equal keys, so these give all zeros and all ones in turn. */
const extremes = (first: number) => () => {
  let byte = ~first;
  return (length) => new Uint8Array(length).fill((byte = ~byte));
};
const sources = [extremes(0), extremes(0xff), seeded(1), seeded(2), seeded(3)];

/** The keys, the messages and where a wrong tag differs are secret. The counters are public. */
const useLink = (mac) => async (secrets) => {
  const { link } = await import('../../src/link/index.js');
  const stores = { device: memoryStore(), host: memoryStore() };
  await link.create({ ...stores, mac });
  const device = await link.open({ store: stores.device, reserve: 2 });
  const host = await link.open({ store: stores.host });
  for (const length of [0, 7, 40, 1000]) {
    const message = secrets(length);
    const frame = await device.send(message);
    const inTag = 8 * frame.length - 1 - (secrets(1)[0] % 64);
    expect(await host.receive(flipBit(frame, inTag))).toBeUndefined();
    expect(await host.receive(frame)).toEqual(message);
    expect(await host.receive(frame)).toBeUndefined();
  }
  expect(host.wrongTags).toBe(4);
  expect(host.log2Risk).toBeLessThan(0);
};

test.each(['mac611', 'elimac', 'lightmac', 'chaskey'])(
  'a link on %s runs the same path for every secret',
  async (mac) => {
    expect(await varyingExports(useLink(mac), sources)).toEqual([]);
  },
);

test('that trace calls every entry point of the module', async () => {
  expect(await uncalledExports(useLink('mac611'))).toEqual([]);
});
