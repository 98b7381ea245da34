import type { Core } from '../runtime/core.js';
import { lazily, loadCore } from '../runtime/load.js';
import type { Scheme } from './scheme.js';

type Address = number;
type Status = number;
type Nonce = [low: number, high: number];

/** `wasm/exports/mac`. `mac` is the address of a descriptor, and a `bool` is 0 or 1. */
export interface MacExports {
  mac_named(name: Address): Address;
  key_size(mac: Address): number;
  stream_size(mac: Address): number;
  derive_key(
    raw: Address,
    mac: Address,
    secret: Address,
    secretLength: number,
    context: Address,
    contextLength: number,
  ): Status;
  import_key(key: Address, mac: Address, raw: Address, tagLength: number): Status;
  tag(
    tag: Address,
    mac: Address,
    key: Address,
    message: Address,
    length: number,
    ...nonce: Nonce
  ): void;
  verify(
    mac: Address,
    key: Address,
    message: Address,
    length: number,
    tag: Address,
    tagLength: number,
    ...nonce: Nonce
  ): number;
  init(stream: Address, mac: Address, key: Address, ...nonce: Nonce): void;
  update(mac: Address, stream: Address, part: Address, length: number): Status;
  final(tag: Address, mac: Address, stream: Address): void;
  final_verify(mac: Address, stream: Address, tag: Address, tagLength: number): number;
  elimac_precompute(table: Address, key: Address, length: number): void;
}

const SLOT_BYTES = 16;

/** A running MAC module, with a fixed slot for a tag: short calls allocate nothing. */
export class MacModule {
  readonly core: Core<MacExports>;
  readonly tagSlot: number;
  readonly #descriptors = new Map<Scheme, Address>();

  constructor(core: Core<MacExports>) {
    this.core = core;
    this.tagSlot = core.heap.allocate(SLOT_BYTES);
  }

  /** The address of a MAC's descriptor in C. */
  descriptorOf(scheme: Scheme): Address {
    const { core } = this;
    const address =
      this.#descriptors.get(scheme) ??
      core.borrow([new TextEncoder().encode(`${scheme.name}\0`)], (name) =>
        core.exports.mac_named(name),
      );
    this.#descriptors.set(scheme, address);
    return address;
  }

  /** Returns the slot. For so few bytes, a loop is several times as fast as `set` or `slice`. */
  writeTag(tag: Uint8Array, length: number): Address {
    const memory = this.core.heap.bytes;
    const slot = this.tagSlot;
    for (let i = 0; i < length; i++) memory[slot + i] = tag[i];
    return slot;
  }

  readTag(length: number): Uint8Array<ArrayBuffer> {
    const memory = this.core.heap.bytes;
    const slot = this.tagSlot;
    const tag = new Uint8Array(length);
    // Every tag has at least 8 bytes, and straight-line code copies them in half the time.
    tag[0] = memory[slot];
    tag[1] = memory[slot + 1];
    tag[2] = memory[slot + 2];
    tag[3] = memory[slot + 3];
    tag[4] = memory[slot + 4];
    tag[5] = memory[slot + 5];
    tag[6] = memory[slot + 6];
    tag[7] = memory[slot + 7];
    for (let i = 8; i < length; i++) tag[i] = memory[slot + i];
    return tag;
  }
}

export const macModule = lazily(
  async () => new MacModule(await loadCore(() => import('#wasm/mac'))),
);
