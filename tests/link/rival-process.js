// Sends frames from one shared end, and offers the latest few to the other, until it is killed.
// Usage: node rival-process.js <folder>
import { appendFileSync, readFileSync, writeSync } from 'node:fs';
import { link } from 'cofferdam/link';
import { fileStore } from 'cofferdam/store/file';

const [folder] = process.argv.slice(2);
const device = await link.open({ store: fileStore(`${folder}/device`), reserve: 2 });
const host = await link.open({ store: fileStore(`${folder}/host`) });
const FRAME_BYTES = 16;

for (;;) {
  const frame = Buffer.from(await device.send(new Uint8Array()));
  appendFileSync(`${folder}/wire`, frame);
  const wire = readFileSync(`${folder}/wire`).subarray(-4 * FRAME_BYTES);
  for (let at = 0; at < wire.length; at += FRAME_BYTES) {
    const offered = wire.subarray(at, at + FRAME_BYTES);
    if (await host.receive(offered)) writeSync(1, `${offered.readBigUInt64LE()}\n`);
  }
}
