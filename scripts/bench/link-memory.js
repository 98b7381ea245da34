// Holds many links open, each used once in both directions. Prints the bytes in use after a
// collection, and the process's peak. It is plain JavaScript, so that no compiler shares the process.
// Usage: node --expose-gc link-memory.js <count> [file]
// With a file, it holds only the hosts' ends. The file has a state and a device's frame for each.
import { readFileSync } from 'node:fs';
import { link } from 'cofferdam/link';
import { memoryStore } from 'cofferdam/store';

const STATE_BYTES = 125;
const [count, file] = [Number(process.argv[2]), process.argv[3]];
const records = file && readFileSync(file);
const message = new Uint8Array(64);

async function deliver(end, frame) {
  if (!(await end.receive(frame))) throw new Error('A good frame was refused.');
}

async function bothEnds() {
  const stores = { device: memoryStore(), host: memoryStore() };
  await link.create(stores);
  const device = await link.open({ store: stores.device });
  const host = await link.open({ store: stores.host });
  await deliver(host, await device.send(message));
  await deliver(device, await host.send(message));
  return [device, host];
}

async function hostEnd(i) {
  const length = records.length / count;
  const record = records.subarray(i * length, (i + 1) * length);
  const store = memoryStore();
  await store.write(record.subarray(0, STATE_BYTES), 0);
  const host = await link.open({ store });
  await deliver(host, record.subarray(STATE_BYTES));
  await host.send(message);
  return [host];
}

const ends = [];
for (let i = 0; i < count; i++) ends.push(...(await (records ? hostEnd(i) : bothEnds())));
globalThis.gc();
await new Promise((resolve) => setTimeout(resolve, 100));
globalThis.gc();
const { heapUsed, external } = process.memoryUsage();
console.log(heapUsed + external, 1024 * process.resourceUsage().maxRSS);
for (const end of ends) end.destroy();
