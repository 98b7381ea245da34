/** Turns the probe's records into one trace of simulated power after another. */
import { grouped, pastLimit, unusable } from '../errors.js';
import type { Image } from '../image.js';
import { describePlace } from '../places.js';

/** The t-test keeps about 60 bytes for each sample of a trace. */
export const MAX_SAMPLES = 4_000_000;

export class TraceBuilder {
  /** The instruction of each sample. The first trace sets them, and every other must agree. */
  addresses = new Uint32Array(MAX_SAMPLES);
  private power = new Float32Array(MAX_SAMPLES);
  private length = 0;
  private isFirst = true;

  constructor(
    private readonly image: Image,
    private readonly name: string,
    private readonly byDistance: boolean,
  ) {}

  add(records: Uint32Array): void {
    if (this.isFirst && this.length + records.length / 4 > MAX_SAMPLES) {
      throw pastLimit(
        `A call of ${this.name} gives more than ${grouped(MAX_SAMPLES)} samples, which is the limit. Test a function that it calls, or the start of the call with --samples.`,
      );
    }
    const { addresses, power, isFirst } = this;
    const mask = this.byDistance ? -1 : 0;
    for (let at = 0; at < records.length; at += 4) {
      if (isFirst) addresses[this.length] = records[at];
      else if (addresses[this.length] !== records[at]) throw this.unequal();
      power[this.length++] = weight(records[at + 2] ^ (records[at + 3] & mask));
    }
  }

  /** The trace, which the next one overwrites. */
  finish(): Float32Array {
    if (this.isFirst) {
      if (this.length === 0) throw unusable(`${this.name} writes nothing, so it has no trace.`);
      this.addresses = this.addresses.slice(0, this.length);
      this.power = this.power.slice(0, this.length);
    }
    if (this.length !== this.addresses.length) throw this.unequal();
    [this.isFirst, this.length] = [false, 0];
    return this.power;
  }

  private unequal(): Error {
    const where = describePlace(this.image, this.addresses[Math.max(0, this.length - 1)]);
    return unusable(
      `The traces of ${this.name} have unequal lengths or paths, so their samples do not line up. They part near ${where}, where a branch depends on a variable that changes. Find it with \`cofferdam constant-time\`, and remove it first.`,
    );
  }
}

function weight(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
