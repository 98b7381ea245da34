/** Runs target.c, as shipped or with defences switched off. */
import type { TraceOptions } from 'cofferdam/emulator';
import { inspectKem } from 'cofferdam/inspect';
import { filler, input } from '../measure/bytes.js';
import { record, type Trace } from './power.js';

/** The ELF files of this folder's images, and the native program of one_product.c. */
export type Images = Record<'shipped' | 'm0plus' | 'controls' | 'engine' | 'solver', string>;

/** In the order of wasm/pairing/switches.h, and then target.c's own. */
const defences = [
  'refresh',
  'coordinates',
  'lineFactors',
  'pointBlind',
  'rootBlind',
  'checks',
  'offsetBlind',
  'powerInverse',
] as const;
const tasks = [
  'tag',
  'decapsulate',
  'saveAndLoad',
  'saveHalves',
  'reload',
  'encoding',
  'scalar',
] as const;

/** What each device does without. The last two are built with no switches at all. */
const switchedOff = {
  fixed: ['refresh', 'coordinates', 'lineFactors', 'pointBlind', 'checks', 'offsetBlind'],
  refresh: ['lineFactors', 'pointBlind', 'checks', 'offsetBlind'],
  unscaled: ['lineFactors'],
  'plain-point': ['pointBlind'],
  'plain-offset': ['offsetBlind'],
  gcd: ['powerInverse'],
  unblinded: ['rootBlind'],
  shipped: [],
  m0plus: [],
} satisfies Record<string, (typeof defences)[number][]>;

export type Device = keyof typeof switchedOff;

export interface Session extends Omit<TraceOptions, 'cpu' | 'elf' | 'input'> {
  task: (typeof tasks)[number];
  /** How often the device does its task. */
  count: number;
  randomness?: Uint8Array;
}

export const elfOf = (images: Images, device: Device): string =>
  device === 'shipped' || device === 'm0plus' ? images[device] : images.controls;

/** Every device gets the same randomness, so the same key, and the same messages or ciphertext. */
export async function recordDevice(
  images: Images,
  device: Device,
  session: Session,
): Promise<Trace[]> {
  const { task, count, randomness = filler('leakage', 2048 * (count + 1)), ...options } = session;
  const off: string[] = switchedOff[device];
  const switches = Uint8Array.from(off.length === 0 ? [] : defences, (name) =>
    Number(off.includes(name)),
  );
  const { ciphertext } = (await inspectKem({ curve: 'bn254n', seed: 1 })).encapsulate();
  return record({
    ...options,
    cpu: device === 'm0plus' ? 'm0plus' : 'm4',
    elf: elfOf(images, device),
    input: input(switches, tasks.indexOf(task), count, ciphertext, randomness),
    instructionLimit: 1e8 * (count + 1),
  });
}
