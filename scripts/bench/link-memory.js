// Holds both ends of many links open, each used once. Prints the bytes in use after a collection,
// and the process's peak. It is plain JavaScript, so that no compiler shares the process.
// Usage: node --expose-gc link-memory.js <count>
import { link } from 'cofferdam/link';
import { memoryStore } from 'cofferdam/store';

const ends = [];
for (let i = 0; i < Number(process.argv[2]); i++) {
  const stores = { device: memoryStore(), host: memoryStore() };
  await link.create(stores);
  const device = await link.open({ store: stores.device });
  const host = await link.open({ store: stores.host });
  await host.receive(await device.send(new Uint8Array(64)));
  await device.receive(await host.send(new Uint8Array(64)));
  ends.push(device, host);
}
globalThis.gc();
await new Promise((resolve) => setTimeout(resolve, 100));
globalThis.gc();
const { heapUsed, external } = process.memoryUsage();
console.log(heapUsed + external, 1024 * process.resourceUsage().maxRSS);
for (const end of ends) end.destroy();
