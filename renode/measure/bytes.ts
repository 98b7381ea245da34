import { createHash } from 'node:crypto';

/** Bytes that look random and are the same in every run. */
export function filler(label: string, length: number): Buffer {
  return createHash('shake256', { outputLength: length }).update(label).digest();
}

/** Joins an image's input. A number becomes what `host_read_word` reads. */
export function input(...pieces: (Uint8Array | number)[]): Buffer {
  return Buffer.concat(
    pieces.map((piece) => {
      if (typeof piece !== 'number') return piece;
      const word = Buffer.alloc(4);
      word.writeUInt32LE(piece);
      return word;
    }),
  );
}

/** What `host_read_sized` reads. */
export function sized(bytes: Uint8Array): Buffer {
  return input(bytes.length, bytes);
}

/** Takes an image's output apart. */
export class Reader {
  private position = 0;
  private readonly output: Buffer;

  constructor(output: Uint8Array) {
    this.output = Buffer.from(output);
  }

  bytes(length: number): Buffer {
    if (this.position + length > this.output.length) throw new Error('The output is too short.');
    return this.output.subarray(this.position, (this.position += length));
  }

  word(): number {
    return this.bytes(4).readUInt32LE();
  }

  /** What `host_write_sized` wrote. */
  sized(): Buffer {
    return this.bytes(this.word());
  }
}

export function checkSame(what: string, fromFirmware: Uint8Array, expected: Uint8Array): void {
  if (Buffer.compare(fromFirmware, expected) === 0) return;
  const [ours, theirs] = [fromFirmware, expected].map((bytes) =>
    Buffer.from(bytes.subarray(0, 32)).toString('hex'),
  );
  throw new Error(`${what} differs: the firmware gave ${ours}, and the reference ${theirs}.`);
}
