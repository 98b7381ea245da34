/** The link's state and frames, from docs/formats.md and the MACs' own models. */
import { createHash } from 'node:crypto';
import { utf8 } from '../support/bytes.js';
import { le64, mac611Model } from './mac611.js';
import { models } from './macs.js';

export const keyLengths = { mac611: 16, elimac: 32, lightmac: 32, chaskey: 16 };

const padded = (bytes: Uint8Array, length: number) => [
  ...bytes,
  ...new Uint8Array(length - bytes.length),
];

export function stateModel({
  mac,
  sendKey,
  receiveKey,
  maxMessageBytes = 1024,
  sent = 0n,
  newest = 0n,
  window = 1n,
  wrongTags = 0n,
}) {
  const body = Uint8Array.from([
    ...utf8('CDln\x01'),
    ...padded(utf8(mac), 12),
    ...le64(BigInt(maxMessageBytes)).subarray(0, 4),
    ...[sendKey, receiveKey].flatMap((key) => padded(key, 32)),
    ...[sent, newest, window, wrongTags].flatMap((count) => [...le64(count)]),
  ]);
  return Uint8Array.of(...body, ...createHash('sha256').update(body).digest().subarray(0, 8));
}

export function frameModel(mac: string, key: Uint8Array, counter: bigint, message: Uint8Array) {
  const start = Uint8Array.of(...le64(counter), ...message);
  const tag = mac === 'mac611' ? mac611Model(key, message, le64(counter)) : models[mac](key, start);
  return Uint8Array.of(...start, ...tag);
}
