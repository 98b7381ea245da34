/** What the host says to the sensor, and what someone on the wire tries in between. */
import type { Run } from 'cofferdam/emulator';
import type { LinkEnd } from 'cofferdam/link';
import type { MerkleSigner } from 'cofferdam/merkle';
import type { Sensor, Wire } from './sensor.js';

/** The first byte of a message, as in sensor.c. */
const requests = { read: 1, update: 2 };
const answers = ['', 'reading', 'installed', 'refused: bad signature', 'refused: not newer'];
const read = Uint8Array.of(requests.read);

/** The sensor's functions whose cost is shown. */
export const watched = ['cofferdam_link_send', 'cofferdam_link_receive', 'cofferdam_lms_verify'];

/** Plays the scenes, reports each, and throws if one does not end as it must. */
export async function converse(
  sensor: Sensor,
  host: LinkEnd,
  vendor: MerkleSigner,
  report: (scene: string, outcome: string) => void,
): Promise<Run['calls']> {
  async function expect(scene: string, frame: Buffer, expected: string): Promise<void> {
    const outcome = await describe(host, frame);
    report(scene, outcome);
    if (!outcome.includes(expected)) throw new Error(`${scene}: expected "${expected}".`);
  }
  const ask = async (wire: Wire, message: Uint8Array): Promise<Buffer> =>
    wire(await host.send(message));
  const [older, newer] = [await update(vendor, 1, 50), await update(vendor, 2, -150)];
  const request = await host.send(read);

  const calls = await sensor.powerOn(async (wire) => {
    const first = await ask(wire, read);
    await expect('A reading', first, 'reading');
    const second = await ask(wire, read);
    await expect('The next, changed on the wire', flipped(second, -9), 'rejected');
    await expect('The same, as it was sent', second, 'reading');
    await expect('The first reading, replayed', first, 'rejected');
    await expect('That reading, sent back', await wire(first), 'ignored');

    await expect('A late request, with a forged tag', await wire(flipped(request, -1)), 'ignored');
    await expect('The same, as it was sent', await wire(request), 'reading');
    await expect('That request, replayed', await wire(request), 'ignored');

    // These come from the host itself, under a valid tag: only the signature protects the device.
    const altered = flipped(newer, -1);
    await expect('Update 2, altered after signing', await ask(wire, altered), 'bad signature');
    await expect('Update 2', await ask(wire, newer), 'installed');
  }, watched);

  report('The power is cut, and comes back', '');
  await sensor.powerOn(async (wire) => {
    await expect('The old request, replayed', await wire(request), 'ignored');
    await expect('Update 1, signed but older', await ask(wire, older), 'not newer');
    await expect('Update 2 again', await ask(wire, newer), 'not newer');
    await expect('A reading, still calibrated', await ask(wire, read), 'version 2');
  });
  return calls;
}

async function update(vendor: MerkleSigner, version: number, calibration: number): Promise<Buffer> {
  const settings = Buffer.alloc(8);
  settings.writeUInt32LE(version);
  settings.writeInt32LE(calibration, 4);
  return Buffer.concat([Uint8Array.of(requests.update), await vendor.sign(settings), settings]);
}

async function describe(host: LinkEnd, frame: Buffer): Promise<string> {
  if (frame.length === 0) return 'device  ignored it';
  const message = await host.receive(frame);
  if (!message) return 'host    rejected it';
  const fields = Buffer.from(message);
  const answer = answers[fields[0]];
  const value = answer === 'reading' ? ` ${(fields.readInt32LE(5) / 100).toFixed(2)} C` : '';
  const facts = `frame ${frame.readBigUInt64LE()}, version ${fields.readUInt32LE(1)}`;
  return `device  ${answer}${value} (${facts})`;
}

/** A copy with one bit changed, in a byte counted from the end. */
function flipped(bytes: Uint8Array, fromEnd: number): Buffer {
  const copy = Buffer.from(bytes);
  copy[copy.length + fromEnd] ^= 1;
  return copy;
}
