/** The host's end of the frames that link.h describes. */
import type { Port } from 'cofferdam/emulator';
import type { Mac611Key } from 'cofferdam/mac';

const headerLength = 10;
const tagLength = 8;

export class Link {
  private sent = 0n;
  private received = 0n;
  private unread = Buffer.alloc(0);
  private readonly chunks: AsyncIterator<Uint8Array, unknown>;

  constructor(
    private readonly port: Port,
    private readonly toDevice: Mac611Key,
    private readonly fromDevice: Mac611Key,
  ) {
    this.chunks = port[Symbol.asyncIterator]();
  }

  seal(body: Uint8Array): Buffer {
    const header = Buffer.alloc(headerLength);
    header.writeUInt16LE(body.length);
    header.writeBigUInt64LE(++this.sent, 2);
    return Buffer.concat([header, body, this.toDevice.tag(body, { nonce: this.sent })]);
  }

  /** The body of a frame from the device, or why it is rejected. */
  open(frame: Buffer): Buffer | 'wrong tag' | 'old counter' {
    const nonce = frame.readBigUInt64LE(2);
    const body = frame.subarray(headerLength, -tagLength);
    if (!this.fromDevice.verify(body, frame.subarray(-tagLength), { nonce })) return 'wrong tag';
    if (nonce <= this.received) return 'old counter';
    this.received = nonce;
    return body;
  }

  /** Sends a frame, and returns the one that comes back. */
  async exchange(frame: Buffer): Promise<Buffer> {
    this.port.write(frame);
    const header = await this.read(headerLength);
    return Buffer.concat([header, await this.read(header.readUInt16LE() + tagLength)]);
  }

  private async read(length: number): Promise<Buffer> {
    while (this.unread.length < length) {
      const chunk = await this.chunks.next();
      if (chunk.done) throw new Error('The device stopped answering.');
      this.unread = Buffer.concat([this.unread, chunk.value]);
    }
    const bytes = this.unread.subarray(0, length);
    this.unread = this.unread.subarray(length);
    return bytes;
  }
}
