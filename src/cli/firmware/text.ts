/** What the firmware commands' reports share. */
import { isAbsolute, relative } from 'node:path';
import type { Place } from '../../emulator/index.js';

export const hex = (address: number): string => `0x${address.toString(16).padStart(8, '0')}`;

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** A name from the ELF file cannot drive the terminal, and a C++ one cannot fill the screen. */
export function shown(name: string, most = 60): string {
  const plain = name.replace(/\p{Cc}/gu, '\ufffd');
  return plain.length > most ? `${plain.slice(0, most - 3)}...` : plain;
}

/** The source line, by a path from the current folder if it lies within. */
export function line({ source }: Place): string {
  if (!source) return '';
  const near = isAbsolute(source) ? relative('.', source) : source;
  return shown(near.startsWith('..') ? source : near, Infinity);
}

export function missingLines(places: Place[]): string[] {
  return places.length > 0 && places.every(({ source }) => !source)
    ? ['Compile with -g to see source lines.']
    : [];
}
