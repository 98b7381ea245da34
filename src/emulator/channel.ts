/** The messages between Node and probe/Channel.cs: a kind, a length, and that many bytes. */
import type { Duplex } from 'node:stream';

const kinds = [
  // To the probe: a job as JSON; the variables' values for one more run; and the end of those.
  'job',
  'run',
  'no more runs',
  // From it: the unrecorded first call is done; records; a recorded call is done; the job is done.
  'rehearsed',
  'records',
  'returned',
  'result',
] as const;

export interface Message {
  kind: (typeof kinds)[number];
  /** It has its own buffer, so it can be read as words. */
  body: Uint8Array<ArrayBuffer>;
}

export class Channel {
  private unread: Uint8Array = new Uint8Array();
  private readonly chunks: AsyncIterator<Uint8Array, unknown>;

  constructor(private readonly stream: Duplex) {
    // A broken stream shows as the end of the messages.
    stream.on('error', () => undefined);
    this.chunks = stream[Symbol.asyncIterator]();
  }

  send(kind: Message['kind'], body: Uint8Array = new Uint8Array()): void {
    const header = Uint32Array.of(kinds.indexOf(kind), body.length);
    this.stream.write(Buffer.concat([new Uint8Array(header.buffer), body]));
  }

  /** Throws once the probe has gone. */
  async receive(): Promise<Message> {
    const [kind, length] = new Uint32Array((await this.read(8)).buffer);
    return { kind: kinds[kind], body: await this.read(length) };
  }

  private async read(length: number): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(length);
    for (let filled = 0; filled < length;) {
      if (this.unread.length === 0) {
        const chunk = await this.chunks.next();
        if (chunk.done) throw new Error('The channel closed.');
        this.unread = chunk.value;
      }
      const piece = this.unread.subarray(0, length - filled);
      bytes.set(piece, filled);
      filled += piece.length;
      this.unread = this.unread.subarray(piece.length);
    }
    return bytes;
  }
}
