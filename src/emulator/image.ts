import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Program } from './model/program.js';
import { binutil } from './binutils.js';
import { unusable } from './errors.js';

/** A linked firmware. */
export interface Image {
  /** The absolute path of the ELF file. */
  path: string;
  program: Program;
  /** The addresses of the functions of each name. Static functions can share one. */
  addresses: Map<string, number[]>;
  /** The same for labels in assembly that have no `.type`. */
  labels: Map<string, number[]>;
  variables: Variable[];
  vectorTable: number;
  /** The stack overflows below this. */
  stackLimit: number;
}

export interface Variable {
  name: string;
  address: number;
  size: number;
}

interface Section {
  name: string;
  address: number;
  offset: number;
  size: number;
  writable: boolean;
  stored: boolean;
}

/** The memories of platforms/board.repl. */
const flash = [
  [0x0000_0000, 0x0020_0000],
  [0x0800_0000, 0x0820_0000],
];
const ram = [
  [0x1000_0000, 0x1001_0000],
  [0x1fff_0000, 0x200a_0000],
];
const devices = [
  [0x5fff_0000, 0x5fff_2000],
  [0xe000_e000, 0xe000_f000],
];

export function readImage(file: string): Image {
  // Binutils would take a relative path that starts with - or @ for an option.
  const path = resolve(file);
  const bytes = readArmElf(path);
  const sections = readSections(path);
  const outside = sections.find(({ address, size }) =>
    [...flash, ...ram].every(([start, end]) => address < start || address + size > end),
  );
  if (outside) {
    const where = `0x${outside.address.toString(16)}`;
    throw unusable(
      `${path} has ${outside.name} at ${where}, where the platform has no memory. Link it for flash at 0 or 0x08000000, and RAM at 0x20000000.`,
    );
  }
  const symbols = readSymbols(path);
  if (symbols.length === 0)
    throw unusable(`${path} has no symbols: it is stripped. Use the unstripped ELF.`);
  const addresses = byName(symbols.filter(({ type }) => type === 'FUNC'));
  const names = new Map([...addresses].flatMap(([name, all]) => all.map((at) => [at, name])));
  const program = new Program(binutil('objdump', ['-d', '-z', path]), names);
  const untyped = symbols.filter(
    ({ type, address }) => type === 'NOTYPE' && program.instructions.has(address),
  );
  for (const { isGlobal, address, name } of untyped)
    if (isGlobal) program.addFunction(address, name);
  const labels = byName(untyped);
  const variables = symbols.filter(
    ({ type, address }) => type !== 'FUNC' && !program.instructions.has(address),
  );

  const first = sections.find(({ stored, size }) => stored && size >= 8);
  if (!first || first.offset + 8 > bytes.length)
    throw unusable(`${path} holds no code. Give the linker's output.`);
  const stackTop = bytes.readUInt32LE(first.offset);
  const stackMemory = ram.find(([start, end]) => start < stackTop && stackTop <= end);
  if (!stackMemory || !program.instructions.has(bytes.readUInt32LE(first.offset + 4) - 1)) {
    throw unusable(
      `${path} does not begin with a Cortex-M vector table: a stack pointer in RAM, then a reset handler. Link it with your start-up code and linker script.`,
    );
  }
  const dataEnds = sections
    .filter(({ name, writable }) => writable && !/heap|stack/i.test(name))
    .map(({ address, size }) => address + size)
    .filter((end) => end < stackTop);
  const stackLimit = Math.max(stackMemory[0], ...dataEnds);
  return { path, program, addresses, labels, variables, vectorTable: first.address, stackLimit };
}

function readArmElf(path: string): Buffer {
  if (!existsSync(path) || !statSync(path).isFile())
    throw unusable(`There is no file ${path}. Give the path of the linker's output.`);
  const bytes = readFileSync(path);
  if (bytes.length < 52 || bytes.toString('latin1', 0, 4) !== '\x7fELF') {
    throw unusable(`${path} is not an ELF file. Give the linker's output, not a .bin or .hex.`);
  }
  const [type, machine] = [bytes.readUInt16LE(16), bytes.readUInt16LE(18)];
  if (machine !== 40)
    throw unusable(
      `${path} is an ELF file, but not for little-endian 32-bit ARM. Build it for a Cortex-M, as with arm-none-eabi-gcc.`,
    );
  if (type !== 2)
    throw unusable(
      `${path} is an ARM ELF file, but not a linked executable. Link it with its start-up code.`,
    );
  const sectionTableEnd = bytes.readUInt32LE(32) + bytes.readUInt16LE(46) * bytes.readUInt16LE(48);
  if (sectionTableEnd > bytes.length)
    throw unusable(`${path} is cut short. Copy or link it again.`);
  return bytes;
}

/** The sections that occupy memory, by address. */
function readSections(path: string): Section[] {
  const row = /\] (\S+) +(\w+) +([\da-f]{8}) ([\da-f]+) ([\da-f]+) \w\w +(W?)A/g;
  return [...binutil('readelf', ['--sections', '--wide', path]).matchAll(row)]
    .map(([, name, type, address, offset, size, writable]) => ({
      name,
      address: parseInt(address, 16),
      offset: parseInt(offset, 16),
      size: parseInt(size, 16),
      writable: writable === 'W',
      stored: type !== 'NOBITS',
    }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => a.address - b.address);
}

/** The named symbols. The lowest bit of a function's value marks Thumb code. */
function readSymbols(path: string): (Variable & { type: string; isGlobal: boolean })[] {
  const table = binutil('readelf', ['--symbols', '--wide', '--demangle', path]);
  const row =
    /: ([\da-f]{8}) +(\w+) (FUNC|OBJECT|NOTYPE) +(\w+) +\w+ +\d+ (?!\$[adt](?:\.|$))(.+)/gm;
  return [...table.matchAll(row)].map(([, value, size, type, binding, name]) => ({
    name,
    address: parseInt(value, 16) - (type === 'FUNC' ? parseInt(value, 16) % 2 : 0),
    size: Number(size),
    type,
    isGlobal: binding !== 'LOCAL',
  }));
}

function byName(symbols: Variable[]): Map<string, number[]> {
  const addresses = new Map<string, number[]>();
  for (const { name, address } of symbols)
    addresses.set(name, [...(addresses.get(name) ?? []), address]);
  return addresses;
}

export function isRam(address: number, size: number): boolean {
  return ram.some(([start, end]) => start <= address && address + size <= end);
}

/** Whether the platform has memory or a device of its own at the address. */
export function isOccupied(address: number): boolean {
  return [...flash, ...ram, ...devices].some(([start, end]) => start <= address && address < end);
}
