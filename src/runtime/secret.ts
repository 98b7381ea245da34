/// <reference lib="esnext.disposable" preserve="true" />
import { CofferdamError } from './errors.js';
import type { Heap } from './heap.js';
import { Opaque } from './opaque.js';

export type Allocator = Pick<Heap, 'allocate' | 'release'>;

/** Kept apart from its block, which it must not keep alive. */
interface Allocation {
  heap: Allocator;
  address: number;
  size: number;
}

const release = ({ heap, address, size }: Allocation): void => heap.release(address, size);
const collected = new FinalizationRegistry(release);

/** A C context in a module's memory. It is wiped and freed when destroyed or collected. */
export class SecretBlock {
  readonly #address: number;
  readonly #owner: string;
  #allocation: Allocation | undefined;

  /** `owner` names the object for errors, as in "This MAC611 key". */
  constructor(heap: Allocator, size: number, owner: string) {
    this.#address = heap.allocate(size);
    this.#owner = owner;
    this.#allocation = { heap, address: this.#address, size };
    collected.register(this, this.#allocation, this);
  }

  /** Throws `DESTROYED` once the block is gone. */
  get address(): number {
    this.assertLive();
    return this.#address;
  }

  assertLive(): void {
    if (this.#allocation) return;
    const message = `${this.#owner} was destroyed or used up; expected a live one.`;
    throw new CofferdamError('DESTROYED', message);
  }

  /** Runs `initialise` on the block, which does not outlive a failure. */
  fill(initialise: (address: number) => void): this {
    try {
      initialise(this.address);
      return this;
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  destroy(): void {
    collected.unregister(this);
    if (this.#allocation) release(this.#allocation);
    this.#allocation = undefined;
  }
}

/**
 * An object that holds a secret, which stays in `#private` fields so that logs and JSON omit it.
 * Call `destroy` when you are done with it, or declare it with `using`.
 */
export abstract class SecretHolder extends Opaque {
  /** Wipes the secret. Later calls fail with `DESTROYED`; destroying twice is harmless. */
  abstract destroy(): void;

  /** Calls `destroy`, so that a `using` declaration wipes the secret at the end of its block. */
  [Symbol.dispose](): void {
    this.destroy();
  }
}
