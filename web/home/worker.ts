import { inspectPairingMac, type InspectedPairingMac, type PairingShares } from 'cofferdam/inspect';
import { mac611 } from 'cofferdam/mac';
import { expose } from 'comlink';
import type { Progress } from '../lib/jobs.js';
import { seededRandom } from '../lib/random.js';
import { feed } from '../lib/read-file.js';

export interface Setup {
  input: Blob;
  seed: number;
  nonce: number;
}

export interface Tags {
  mac611: Uint8Array;
  keys: { mac611: Uint8Array; pairing: Uint8Array };
  /** The latest calls of the pairing MAC, each with the shares that it left behind. */
  calls: (PairingShares & { number: number; tag: Uint8Array })[];
}

const CALLS_SHOWN = 3;

let current: { device: InspectedPairingMac; calls: Tags['calls'] } | undefined;

/** With `again`, the last key makes one more tag. Otherwise a new key makes its first few. */
async function tag(
  { input, seed, nonce }: Setup,
  again: boolean,
  report: (progress: Progress) => void,
): Promise<Tags> {
  if (!again || !current) current = { device: await inspectPairingMac({ seed }), calls: [] };
  const { device, calls } = current;
  const keys = { mac611: seededRandom(seed).bytes(mac611.keyLength), pairing: device.key };
  const key = await mac611.importKey(keys.mac611);
  const small = key.stream({ nonce: BigInt(nonce) });
  const streams = Array.from({ length: calls.length ? 1 : CALLS_SHOWN }, () => device.stream());
  await feed(input, [small, ...streams], report);
  for (const stream of streams) {
    const { after, result } = stream.tag();
    calls.push({ ...after, number: device.refreshes, tag: result });
  }
  return { mac611: small.tag(), keys, calls: calls.slice(-CALLS_SHOWN) };
}

const api = { tag };
export type Api = typeof api;
expose(api);
