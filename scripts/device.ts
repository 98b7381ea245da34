/** `npm run device`: an emulated sensor and this host talk over a UART. */
import { parseArgs } from 'node:util';
import { link } from 'cofferdam/link';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { buildImages } from './lib/images.js';
import { command } from './lib/run.js';
import { converse, watched } from '../renode/device/host.js';
import { Sensor } from '../renode/device/sensor.js';
import { cores } from '../src/emulator/model/cores.js';
import { parseCpu } from '../src/cli/options.js';
import { textTable } from '../src/cli/table.js';

await command(async () => {
  const { values } = parseArgs({
    options: { cpu: { type: 'string', default: 'm4' }, help: { type: 'boolean' } },
  });
  if (values.help) {
    console.log('Usage: npm run device -- [--cpu m4|m0plus]');
    return;
  }
  const cpu = parseCpu(values.cpu);
  console.error(`Building a ${cores[cpu].name} sensor, making its keys, and starting Renode\n`);
  const [elf] = buildImages(cpu, ['sensor']);
  const vendor = await merkle.generateKey({ params: 'HSS-SHA2_256_H10_W4', store: memoryStore() });
  const stores = { device: memoryStore(), host: memoryStore() };
  await link.create({ ...stores, maxMessageBytes: 4096 });
  const deviceState = (await stores.device.read())?.bytes ?? new Uint8Array();
  const sensor = new Sensor(cpu, elf, vendor.publicKey.export(), deviceState);
  const host = await link.open({ store: stores.host });

  const calls = await converse(sensor, host, vendor, (scene, outcome) =>
    console.log(`${scene.padEnd(34)} ${outcome}`.trimEnd()),
  );
  // The last of each: an answer within a reservation, and the frame and signature of an update.
  const last = watched.flatMap((name) => calls.findLast((call) => call.name === name) ?? []);
  const rows = last.map(({ name, instructions, cycles }) => [name, instructions, cycles]);
  console.log(`\n${textTable([['On the device', 'instructions', 'modelled cycles'], ...rows])}`);
});
