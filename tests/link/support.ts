import { link } from 'cofferdam/link';
import { utf8 } from '../support/bytes.js';
import { watchedStore } from '../support/stores.js';

export const message = utf8('21.5 C');

export const counterOf = (frame: Uint8Array) => Number(Buffer.from(frame).readBigUInt64LE());

/** Both ends of a new link. `restart` opens an end afresh, as a reset would. */
export async function connect(options = {}, reserve = 1) {
  const stores = { device: watchedStore(), host: watchedStore() };
  await link.create({ ...stores, ...options });
  const restart = (end: 'device' | 'host') => link.open({ store: stores[end], reserve });
  const [device, host] = [await restart('device'), await restart('host')];
  for (const store of Object.values(stores)) store.reads = store.writes = 0;
  return { stores, restart, device, host };
}

export async function sendMany(end, count: number) {
  return Promise.all(Array.from({ length: count }, () => end.send(message)));
}
