import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { link } from 'cofferdam/link';
import { type KeyStore, memoryStore } from 'cofferdam/store';
import { postgresStore } from 'cofferdam/store/postgres';
import { linkCost } from '../../../renode/device/link-cost.js';
import { buildImages } from '../../lib/images.js';
import { fromRoot } from '../../lib/paths.js';
import { startPostgresIn } from '../../lib/postgres-server.js';
import { capture } from '../../lib/run.js';
import { inTemporaryFolder, median, ratio, type Tables } from '../harness.js';

const message = new Uint8Array(64);
const count = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');

/** Calls a second, one at a time. */
async function rate(calls: number, call: (i: number) => Promise<unknown>): Promise<number> {
  const start = performance.now();
  for (let i = 0; i < calls; i++) await call(i);
  return (1000 * calls) / (performance.now() - start);
}

/** Frames sent, sent within reservations, and received; and the peer, a bare read and write. */
async function round(newStore: () => KeyStore, calls: number): Promise<number[]> {
  const stores = { device: newStore(), host: newStore() };
  await link.create(stores);
  const device = await link.open({ store: stores.device });
  const reserving = await link.open({ store: stores.device, reserve: 1000 });
  const host = await link.open({ store: stores.host });
  const [bare, frames] = [newStore(), [] as Uint8Array[]];
  return [
    await rate(calls, async () => frames.push(await device.send(message))),
    await rate(10_000, () => reserving.send(message)),
    await rate(calls, async (i) => {
      if (!(await host.receive(frames[i]))) throw new Error('A good frame was refused.');
    }),
    await rate(calls, async () => bare.write(message, (await bare.read())?.revision ?? 0)),
  ];
}

async function speedRow(name: string, newStore: () => KeyStore, calls: number): Promise<string[]> {
  const rounds: number[][] = [];
  while (rounds.length < 5) rounds.push(await round(newStore, calls));
  const rates = rounds[0].map((_, column) => median(rounds.map((each) => each[column])));
  return [name, ...rates.map(count), ratio(rates[2], rates[3])];
}

async function postgresRow(folder: string): Promise<string[]> {
  const server = await startPostgresIn(folder);
  try {
    const pool = server.pool();
    return await speedRow('PostgreSQL', () => postgresStore(pool, crypto.randomUUID()), 300);
  } finally {
    await server.stop();
  }
}

function memoryRow(name: string, ...args: string[]): string[] {
  const script = fromRoot('scripts/bench/link-memory.js');
  const bytes = capture(process.execPath, ['--expose-gc', script, ...args]).split(' ');
  return [name, ...bytes.map((each) => (Number(each) / 1e6).toFixed(0))];
}

/** As in a real fleet, the devices' ends are elsewhere: in this process, which is not measured. */
async function hostRow(name: string, links: number): Promise<string[]> {
  const records: Uint8Array[] = [];
  for (let i = 0; i < links; i++) {
    const stores = { device: memoryStore(), host: memoryStore() };
    await link.create(stores);
    const device = await link.open({ store: stores.device });
    const stored = await stores.host.read();
    if (!stored) throw new Error("The host's end was not stored.");
    records.push(stored.bytes, await device.send(message));
    device.destroy();
  }
  return inTemporaryFolder((folder) => {
    writeFileSync(join(folder, 'fleet'), Buffer.concat(records));
    return memoryRow(name, String(links), join(folder, 'fleet'));
  });
}

export default async function (): Promise<Tables> {
  const costs = await linkCost('m4', buildImages('m4', ['link_cost'])[0]);
  return {
    'link-cycles': [
      ['Message bytes', 'MAC611 tag', 'Frame', 'Added'],
      ...costs.map(({ bytes, tag, frame }) =>
        [bytes, tag, frame, frame - tag].map((value) => value.toLocaleString('en')),
      ),
    ],
    'link-speed': [
      ['Store', 'Sent', 'Sent, `reserve: 1000`', 'Received', 'Bare updates', 'Received ÷ bare'],
      await speedRow('Memory', memoryStore, 10_000),
      await inTemporaryFolder(postgresRow),
    ],
    'link-memory': [
      ['Links', 'In use after a collection, MB', 'Peak of the whole process, MB'],
      memoryRow('1, both ends', '1'),
      await hostRow("10,000, the host's ends", 10_000),
      memoryRow('10,000, both ends', '10000'),
    ],
  };
}
