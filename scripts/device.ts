/** `npm run device`: an emulated sensor and this host talk over a UART. */
import { parseArgs } from 'node:util';
import { mac611 } from 'cofferdam/mac';
import { merkle } from 'cofferdam/merkle';
import { memoryStore } from 'cofferdam/store';
import { buildImages } from './lib/images.js';
import { command } from './lib/run.js';
import { converse } from '../renode/device/host.js';
import { Link } from '../renode/device/link.js';
import { runImages, type Port } from 'cofferdam/emulator';
import { cores } from '../src/emulator/model/cores.js';
import { parseCpu } from '../src/cli/firmware/options.js';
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
  const vendor = await merkle.generateKey({ params: 'XMSS-SHA2_10_256', store: memoryStore() });
  const raw = [mac611.randomKey(), mac611.randomKey()];
  const [toDevice, fromDevice] = await Promise.all(raw.map((key) => mac611.importKey(key)));

  let conversation = Promise.resolve();
  function uart(port: Port): void {
    const link = new Link(port, toDevice, fromDevice);
    conversation = converse(link, vendor, (scene, outcome) =>
      console.log(scene.padEnd(34), outcome),
    );
    const hangUp = (): void => void port.end();
    conversation.then(hangUp, hangUp);
  }
  const input = Buffer.concat([...raw, vendor.publicKey.export()]);
  const watch = ['cofferdam_mac611_tag', 'cofferdam_merkle_verify'];
  const [{ calls }] = await runImages([{ cpu, elf, input, uart, watch }]);
  await conversation;

  const first = watch.flatMap((name) => calls.find((call) => call.name === name) ?? []);
  const rows = first.map(({ name, instructions, cycles }) => [name, instructions, cycles]);
  console.log(`\n${textTable([['On the device', 'instructions', 'modelled cycles'], ...rows])}`);
});
