import { createCipheriv, createHash } from 'node:crypto';

const BATCH = 4096;

/** Test data that follows from a label, so that a check repeats exactly. */
export class Seeded {
  private readonly stream;
  private words = new Uint32Array();
  private used = 0;

  constructor(label: string) {
    const key = createHash('sha256').update(label).digest();
    this.stream = createCipheriv('aes-256-ctr', key, new Uint8Array(16));
  }

  bytes(length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.stream.update(new Uint8Array(length)));
  }

  /** Above 0 and below 1. */
  uniform(): number {
    if (this.used === this.words.length) {
      this.words = new Uint32Array(this.bytes(4 * BATCH).buffer);
      this.used = 0;
    }
    return (this.words[this.used++] + 0.5) / 2 ** 32;
  }

  /** Standard normal, by Box and Muller's method. */
  gaussian(): number {
    return Math.sqrt(-2 * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }
}
