import { readFileSync } from 'node:fs';
import { link } from 'cofferdam/link';
import { memoryStore } from 'cofferdam/store';
import { describe, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { frameModel, keyLengths, stateModel } from '../models/link.js';
import { flipBit, seededBytes } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { bytesIn, overwrite } from '../support/stores.js';
import { counterOf, message } from './support.js';

const storeWith = (state: Uint8Array) => overwrite(memoryStore(), state);
const open = async (state: Uint8Array, reserve = 1) =>
  link.open({ store: await storeWith(state), reserve });

const example = (mac: string) => ({
  mac,
  sendKey: seededBytes(1, keyLengths[mac]),
  receiveKey: seededBytes(2, keyLengths[mac]),
  sent: 2n ** 40n,
  newest: 300n,
  window: 0b101n,
  wrongTags: 6n,
});

describe.each(Object.keys(keyLengths))('%s', (mac) => {
  const fields = example(mac);
  const fixture = (name: string) =>
    new Uint8Array(readFileSync(fromRoot('tests/fixtures/link', `${mac}-${name}.bin`)));

  test("the fixtures are the model's", () => {
    expect(fixture('state')).toEqual(stateModel(fields));
    expect(fixture('frame')).toEqual(frameModel(mac, fields.receiveKey, 299n, message));
  });

  test('the state opens, accepts the frame, and sends and saves as the model does', async () => {
    const store = await storeWith(fixture('state'));
    const end = await link.open({ store });
    expect(end).toMatchObject({ mac, maxMessageBytes: 1024, wrongTags: 6 });
    expect(await end.receive(frameModel(mac, fields.receiveKey, 298n, message))).toBeUndefined();
    expect(await end.receive(fixture('frame'))).toEqual(message);
    const sent = fields.sent + 1n;
    expect(await end.send(message)).toEqual(frameModel(mac, fields.sendKey, sent, message));
    expect(await bytesIn(store)).toEqual(stateModel({ ...fields, sent, window: 0b111n }));
  });
});

test('a state is refused with any byte changed, cut or extended, or a field out of range', async () => {
  const fields = example('mac611');
  const state = stateModel(fields);
  const bad = [...state].flatMap((_, i) => [flipBit(state, 8 * i), state.subarray(0, i)]);
  const changes = [{ mac: 'hmac' }, { mac: 'mac611\0x' }, { window: 2n }, { maxMessageBytes: 0 }];
  bad.push(Uint8Array.of(...state, 0), ...changes.map((c) => stateModel({ ...fields, ...c })));
  for (const bytes of bad) await expect(open(bytes)).rejects.toThrow(failure('INVALID_ENCODING'));
});

test('no count wraps, and no frame has the counter 0', async () => {
  const last = 2n ** 64n - 1n;
  const fields = { ...example('mac611'), sent: last - 1n, newest: 0n, wrongTags: last - 1n };
  const end = await open(stateModel({ ...fields, window: 1n }), 1000);
  expect(counterOf(await end.send(message))).toBe(Number(last));
  await expect(end.send(message)).rejects.toThrow(failure('KEY_EXHAUSTED'));
  const frame = (counter) => frameModel('mac611', fields.receiveKey, counter, message);
  expect(await end.receive(frame(0n))).toBeUndefined();
  expect(await end.receive(flipBit(frame(last), 70))).toBeUndefined();
  expect(end.log2Risk).toBe(0);
  expect(await end.receive(frame(last))).toEqual(message);
});
