/** What the checks share. A check runs outside the sandbox, and fails by throwing a `Fault`. */
import { hex } from '../lib/format.js';
import { Fault, type Ending } from '../sandbox/protocol.js';
import { show } from '../sandbox/show.js';
import type { Student } from '../sandbox/student.js';

/** What one traversal cost, over the life of a key. */
export interface Schedule {
  kind: 'yours' | 'bds' | 'balanced' | 'banded';
  perLeaf: number[];
  busiestRound: number;
  peakNodes: number;
}

export interface Result extends Ending {
  schedules?: Schedule[];
}

export type Check = (student: Student) => Promise<Omit<Result, 'good'>>;

/** Secrets come from the platform: a student could work out the state of a seeded generator. */
export function secretBytes(length: number): Uint8Array<ArrayBuffer> {
  return crypto.getRandomValues(new Uint8Array(length));
}

/** A secret whole number from 0 to `count - 1`. */
export function secretBelow(count: number): number {
  return Number(BigInt(`0x${hex(secretBytes(16))}`) % BigInt(count));
}

/** A message that no earlier check has asked for. */
export function freshMessage(words: string): Uint8Array {
  return new TextEncoder().encode(`${words} ${hex(secretBytes(4))}`);
}

/** A sample with few enough digits to read when it is printed. */
export function rounded(sample: number): number {
  return Math.round(100 * sample) / 100;
}

export function wrongType(what: string, expected: string, value: unknown): Fault {
  const found = show(value, 0);
  const advice = value === undefined ? ' Is a return missing?' : '';
  return new Fault(
    `${what} must be ${expected}, but it is ${found.length > 80 ? `${found.slice(0, 80)}…` : found}.${advice}`,
  );
}

/** Takes a `Uint8Array`, or a plain array of bytes, of `min` to `max` bytes. */
export function toBytes(value: unknown, what: string, min: number, max = min): Uint8Array {
  if ((value instanceof Uint8Array || Array.isArray(value)) && value.length <= max) {
    const items = Array.from<unknown>(value);
    const isByte = (item: unknown): item is number =>
      typeof item === 'number' && item === (item & 255);
    if (items.length >= min && items.every(isByte)) return Uint8Array.from(items);
  }
  throw wrongType(what, `a Uint8Array of ${min === max ? '' : 'at most '}${max} bytes`, value);
}
