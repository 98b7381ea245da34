import { binutil } from './binutils.js';
import type { Image } from './image.js';

/** Where an instruction is. */
export interface Place {
  address: number;
  /** The function whose code holds it. */
  function: string;
  /** `file:line`, if the firmware was compiled with `-g`. */
  source?: string;
}

/** Looks all the addresses up at once, and returns a function that gives each one's place. */
export function locator(image: Image, addresses: Iterable<number>): (address: number) => Place {
  const distinct = [...new Set(addresses)];
  const input = distinct.map((address) => `${address.toString(16)}\n`).join('');
  const lines = input ? binutil('addr2line', ['--exe', image.path], input).split('\n') : [];
  const places = new Map<number, Place>();
  for (const [index, address] of distinct.entries()) {
    const source = /^(?!\?\?).*:[1-9]\d*(?=$| \()/.exec(lines[index])?.[0];
    const name = image.program.functionAt(address) ?? '';
    places.set(address, { address, function: name, ...(source && { source }) });
  }
  return (address) => places.get(address) ?? { address, function: '' };
}

/** A place in a sentence. */
export function describePlace(image: Image, address: number): string {
  const { source } = locator(image, [address])(address);
  return `${image.program.locate(address)}${source ? ` (${source})` : ''}`;
}
