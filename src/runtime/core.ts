import { codeOfStatus, CofferdamError, type ErrorCode } from './errors.js';
import { Heap } from './heap.js';
import { platformRandom, randomFailure, type RandomSource } from './random.js';

/** Messages enter a module through a window of this size, so memory does not grow with them. */
export const WINDOW_BYTES = 28672;

/** What `wasm/exports/host.c` and the linker give every module. */
interface HostExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  heap_start(): number;
  stack_end(): number;
}

/** One running wasm module, whose own entry points are `Exports`. */
export class Core<Exports> {
  readonly exports: Exports;
  /** Compiled, so that a worker can start an instance of its own. */
  readonly module: WebAssembly.Module;
  readonly heap: Heap;
  /** The address of the message window. */
  readonly window: number;
  /** What `host_random` draws from. */
  random: RandomSource = platformRandom;
  readonly #stackEnd: number;
  #randomError: unknown;
  /** Growing the memory empties this view. */
  #windowBytes = new Uint8Array(0);

  /** Starts a fresh instance. `imports` are the module's own, beside `random`, under `host`. */
  static async start<Exports>(
    module: WebAssembly.Module,
    imports: WebAssembly.ModuleImports = {},
  ): Promise<Core<Exports>> {
    const random = (_context: number, address: number, length: number): boolean =>
      core.#fillRandom(address, length);
    const instance = await WebAssembly.instantiate(module, { host: { ...imports, random } });
    const core: Core<Exports> = new Core(
      module,
      instance.exports as unknown as Exports & HostExports,
    );
    return core;
  }

  private constructor(module: WebAssembly.Module, exports: Exports & HostExports) {
    exports._initialize();
    this.module = module;
    // V8 keeps an instance's exports in a hash table; a plain copy makes each call cheaper.
    this.exports = { ...exports };
    this.heap = new Heap(exports.memory, exports.heap_start());
    this.window = this.heap.allocate(WINDOW_BYTES);
    this.#stackEnd = exports.stack_end();
  }

  write(address: number, bytes: Uint8Array): void {
    this.heap.bytes.set(bytes, address);
  }

  /** A copy, which never aliases the module's memory. */
  read(address: number, length: number): Uint8Array<ArrayBuffer> {
    return this.heap.bytes.slice(address, address + length);
  }

  /**
   * Puts a whole message in the window and returns its length, or returns -1 if it does not fit.
   * The message may grow meanwhile: the copy goes through a view that ends with the window.
   */
  show(message: Uint8Array): number {
    const { length } = message;
    if (length > WINDOW_BYTES) return -1;
    if (this.#windowBytes.length === 0) {
      this.#windowBytes = this.heap.bytes.subarray(this.window, this.window + WINDOW_BYTES);
    }
    try {
      this.#windowBytes.set(message);
      return length;
    } catch {
      return -1;
    }
  }

  /** Passes a message through the window, piece by piece. */
  feed(message: Uint8Array, absorb: (address: number, length: number) => void): void {
    this.heap.assertUnlocked();
    for (let offset = 0; offset < message.length; offset += WINDOW_BYTES) {
      const piece = message.subarray(offset, offset + WINDOW_BYTES);
      this.write(this.window, piece);
      absorb(this.window, piece.length);
    }
  }

  /**
   * Runs `use` with a temporary block for each part: a copy of those bytes, or that many zeros.
   * Then wipes the blocks, and the stack, where compilers spill secrets that C cannot name.
   */
  borrow<Result>(parts: (Uint8Array | number)[], use: (...addresses: number[]) => Result): Result {
    this.heap.assertUnlocked();
    const sizes = parts.map((part) => (typeof part === 'number' ? part : part.length));
    const addresses: number[] = [];
    try {
      for (const [i, part] of parts.entries()) {
        addresses.push(this.heap.allocate(sizes[i]));
        if (typeof part !== 'number') this.write(addresses[i], part);
      }
      return use(...addresses);
    } finally {
      for (const [i, address] of addresses.entries()) this.heap.release(address, sizes[i]);
      this.heap.settle();
      this.heap.bytes.fill(0, 0, this.#stackEnd);
    }
  }

  /** Throws unless a `cofferdam_status` is OK, with the message given for its code. */
  check(status: number, messages: Partial<Record<ErrorCode, string>> = {}): void {
    if (status === 0) return;
    const code = codeOfStatus(status);
    if (code === 'RANDOM_FAILED') {
      // A sampler that keeps drawing the same useless value gives up with no exception.
      const cause = this.#randomError ?? new Error('what it gave is not random');
      this.#randomError = undefined;
      throw randomFailure(cause);
    }
    throw new CofferdamError(code, messages[code] ?? `The core refused the call: ${code}.`);
  }

  /** An exception that crossed wasm frames would leak their stack, so C gets a status. */
  #fillRandom(address: number, length: number): boolean {
    // The source gets bytes of its own, since a view would lead it to every key in the module.
    const out = new Uint8Array(length);
    try {
      this.heap.whileLocked(() => this.random(out));
      if (out.length !== length) throw new Error('it transferred the buffer that it was to fill');
      this.write(address, out);
      return true;
    } catch (error) {
      this.#randomError = error;
      return false;
    } finally {
      if (out.length > 0) out.fill(0);
    }
  }
}
