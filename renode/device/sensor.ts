/** The emulated sensor of sensor.c: its flash, its power switch, and the wire to its UART. */
import { type Cpu, type Port, type Run, runImages } from 'cofferdam/emulator';

/** Sends a frame, and gives the one that comes back. */
export type Wire = (frame: Uint8Array) => Promise<Buffer>;

const SETTINGS_BYTES = 8;

export class Sensor {
  private flash: Buffer;

  /** The factory writes the vendor's public key, and the bytes of the link's device store. */
  constructor(
    private readonly cpu: Cpu,
    private readonly elf: string,
    vendorKey: Uint8Array,
    linkState: Uint8Array,
  ) {
    this.flash = Buffer.concat([Buffer.alloc(SETTINGS_BYTES), vendorKey, linkState]);
  }

  /** Runs from reset while `talk` lasts, and then cuts the power. Only the flash is left. */
  async powerOn(talk: (wire: Wire) => Promise<void>, watch: string[] = []): Promise<Run['calls']> {
    let talking = Promise.resolve();
    function uart(port: Port): void {
      const hangUp = (): void => void port.end();
      talking = talk(wireOn(port));
      talking.then(hangUp, hangUp);
    }
    const { cpu, elf, flash } = this;
    const [{ calls, output }] = await runImages([{ cpu, elf, input: flash, uart, watch }]);
    await talking;
    this.flash = Buffer.concat([flash, output]).subarray(-flash.length);
    return calls;
  }
}

function wireOn(port: Port): Wire {
  const chunks = port[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);

  async function read(length: number): Promise<Buffer> {
    while (unread.length < length) {
      const chunk = await chunks.next();
      if (chunk.done) throw new Error('The device stopped answering.');
      unread = Buffer.concat([unread, chunk.value]);
    }
    const bytes = unread.subarray(0, length);
    unread = unread.subarray(length);
    return bytes;
  }

  return async (frame) => {
    port.write(Uint8Array.of(frame.length & 255, frame.length >> 8, ...frame));
    return read((await read(2)).readUInt16LE());
  };
}
