import { existsSync, readFileSync, statSync } from 'node:fs';
import { Program } from './model/program.js';
import { binutil } from './binutils.js';
import { unusable } from './errors.js';

/** A linked firmware. */
export interface Image {
  program: Program;
  /** The addresses of the functions of each name. Static functions can share one. */
  addresses: Map<string, number[]>;
  vectorTable: number;
  /** The stack overflows below this. */
  stackLimit: number;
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

export function readImage(path: string): Image {
  const bytes = readArmElf(path);
  const sections = readSections(path);
  const outside = sections.find(({ address, size }) =>
    [...flash, ...ram].every(([start, end]) => address < start || address + size > end),
  );
  if (outside) {
    const where = `0x${outside.address.toString(16)}`;
    throw unusable(`${path} has ${outside.name} at ${where}, where the platform has no memory.`);
  }
  const addresses = readFunctions(path);
  if (addresses.size === 0) throw unusable(`${path} has no symbols. Use the unstripped ELF.`);
  const names = new Map([...addresses].flatMap(([name, all]) => all.map((at) => [at, name])));
  const program = new Program(binutil('objdump', ['-d', '-z', path]), names);

  const [first] = sections.filter(({ stored, size }) => stored && size >= 8);
  const stackTop = bytes.readUInt32LE(first.offset);
  const stackMemory = ram.find(([start, end]) => start < stackTop && stackTop <= end);
  if (!stackMemory || !program.instructions.has(bytes.readUInt32LE(first.offset + 4) - 1)) {
    throw unusable(
      `${path} does not begin with a Cortex-M vector table: a stack pointer in RAM, then a reset handler.`,
    );
  }
  const dataEnds = sections
    .filter(({ name, writable }) => writable && !/heap|stack/i.test(name))
    .map(({ address, size }) => address + size)
    .filter((end) => end < stackTop);
  const stackLimit = Math.max(stackMemory[0], ...dataEnds);
  return { program, addresses, vectorTable: first.address, stackLimit };
}

function readArmElf(path: string): Buffer {
  if (!existsSync(path) || !statSync(path).isFile()) throw unusable(`There is no file ${path}.`);
  const bytes = readFileSync(path);
  if (bytes.length < 52 || bytes.toString('latin1', 0, 4) !== '\x7fELF') {
    throw unusable(`${path} is not an ELF file. Give the linker's output, not a .bin or .hex.`);
  }
  const [type, machine] = [bytes.readUInt16LE(16), bytes.readUInt16LE(18)];
  if (machine !== 40)
    throw unusable(`${path} is an ELF file, but not for little-endian 32-bit ARM.`);
  if (type !== 2) throw unusable(`${path} is an ARM ELF file, but not a linked executable.`);
  const sectionTableEnd = bytes.readUInt32LE(32) + bytes.readUInt16LE(46) * bytes.readUInt16LE(48);
  if (sectionTableEnd > bytes.length) throw unusable(`${path} is cut short.`);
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

function readFunctions(path: string): Map<string, number[]> {
  const addresses = new Map<string, number[]>();
  const table = binutil('readelf', ['--symbols', '--wide', '--demangle', path]);
  for (const [, value, name] of table.matchAll(/: ([\da-f]{8}) +\w+ FUNC +\w+ +\w+ +\d+ (.+)/g)) {
    // The lowest bit marks Thumb code.
    addresses.set(name, [...(addresses.get(name) ?? []), parseInt(value, 16) & ~1]);
  }
  return addresses;
}

/** The addresses of a function, and of the copies that GCC specialised, such as `name.isra.0`. */
export function findFunction({ addresses }: Image, name: string): number[] {
  const names = [...addresses.keys()];
  const plain = (symbol: string): string =>
    symbol.replace(/(\.(isra|constprop|lto_priv)\.\d+)+$|\(.*/, '');
  const found = names.filter((symbol) => symbol === name || plain(symbol) === name);
  if (found.length > 0) return found.flatMap((symbol) => addresses.get(symbol) ?? []);
  const similar = names.filter((symbol) => symbol.toLowerCase().includes(name.toLowerCase()));
  const advice = similar.length
    ? `Did you mean ${similar.slice(0, 5).join(', ')}?`
    : 'If the compiler inlined it, mark it __attribute__((noipa)).';
  throw unusable(`The image has no function named ${name}. ${advice}`);
}
