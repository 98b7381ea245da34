import { CofferdamError } from './errors.js';
import { Gaps, sizeClass } from './gaps.js';

const PAGE = 65536;

/** Hands out a module's memory past its static data. The C code has no heap of its own. */
export class Heap {
  /** All of the memory. Allocating may replace this view, so never keep it. */
  bytes: Uint8Array<ArrayBuffer>;
  readonly #memory: WebAssembly.Memory;
  readonly #gaps = new Gaps();
  /** Everything from here up is free. */
  #top: number;
  #locked = false;
  readonly #postponed: [address: number, size: number][] = [];

  constructor(memory: WebAssembly.Memory, start: number) {
    this.#memory = memory;
    this.#top = sizeClass(start);
    this.bytes = new Uint8Array(memory.buffer);
  }

  /** The address of `size` zero bytes, aligned for SIMD. */
  allocate(size: number): number {
    this.assertUnlocked();
    const rounded = sizeClass(size);
    const reused = this.#gaps.take(rounded);
    if (reused !== undefined) return reused;
    const address = this.#top;
    if (address + rounded > this.bytes.length) this.#growTo(address + rounded);
    this.#top += rounded;
    return address;
  }

  /** Wipes a block and takes it back. */
  release(address: number, size: number): void {
    if (this.#locked) {
      this.#postponed.push([address, size]);
      return;
    }
    this.bytes.fill(0, address, address + size);
    const end = address + sizeClass(size);
    if (end === this.#top) this.#top = this.#gaps.takeEndingAt(address);
    else this.#gaps.add(address, end);
  }

  /**
   * Runs the user's code in the middle of a C call. That call's stack and blocks are in use, so
   * other calls are refused, and what is released waits for `settle`.
   */
  whileLocked(run: () => void): void {
    this.#locked = true;
    try {
      run();
    } finally {
      this.#locked = false;
    }
  }

  assertUnlocked(): void {
    if (!this.#locked) return;
    const message =
      'Expected a random source that does not call back into the module that is drawing from it, got one that does.';
    throw new CofferdamError('OUT_OF_ORDER', message);
  }

  /** Call this once the C call has returned. */
  settle(): void {
    for (const block of this.#postponed.splice(0)) this.release(...block);
  }

  #growTo(end: number): void {
    const grow = (length: number): number =>
      this.#memory.grow(Math.ceil((length - this.bytes.length) / PAGE));
    try {
      // Each growth costs the engine a collection, so take a quarter more if the host has it.
      grow(Math.max(end, Math.min(this.bytes.length * 1.25, 2 ** 30)));
    } catch {
      try {
        grow(end);
      } catch (cause) {
        const message = `A module's live keys and streams must fit in 1 GiB and in this host's memory, and they need ${end} bytes. Call destroy() on those you no longer use.`;
        throw new CofferdamError('LIMIT_EXCEEDED', message, { cause });
      }
    }
    this.bytes = new Uint8Array(this.#memory.buffer);
  }
}
