/** The entry points of `wasm/exports/link`. */
import { toChoice } from '../runtime/arguments.js';
import type { Core } from '../runtime/core.js';
import { lazily, loadCore } from '../runtime/load.js';

type Address = number;
type Status = number;

/** Works on a frame in place. If it has to save, it writes `state`, or fails if that is 0. */
export type FrameCall = (state: Address, link: Address, frame: Address, length: number) => Status;

interface LinkExports {
  link_size(): number;
  state_length(): number;
  create(device: Address, host: Address, mac: Address, maxMessageBytes: number): Status;
  open(link: Address, state: Address, length: number, reserve: number): Status;
  mac_name(link: Address): Address;
  max_message_bytes(link: Address): number;
  tag_bytes(link: Address): number;
  nonce_bytes(link: Address): number;
  catch_up(link: Address, state: Address, length: number): Status;
  send: FrameCall;
  receive: FrameCall;
  get_usage(usage: Address, link: Address): void;
}

export type LinkCore = Core<LinkExports>;

export const linkModule = lazily(() => loadCore<LinkExports>(() => import('#wasm/link')));

/** The MACs that a link can use. */
export type LinkMac = 'mac611' | 'elimac' | 'lightmac' | 'chaskey';

export const macs: readonly LinkMac[] = ['mac611', 'elimac', 'lightmac', 'chaskey'];

/** A MAC's name as a C string. */
export function nameInC(mac: LinkMac): Uint8Array {
  return new TextEncoder().encode(`${mac}\0`);
}

/** The MAC of an end that C has opened. */
export function macOf(core: LinkCore, end: Address): LinkMac {
  const { bytes } = core.heap;
  const start = core.exports.mac_name(end);
  const name = String.fromCharCode(...bytes.subarray(start, bytes.indexOf(0, start)));
  // Every end then shares the list's string.
  return macs[macs.indexOf(toChoice(name, "the link's MAC", macs))];
}
