import { binutil } from './binutils.js';
import { unusable } from './errors.js';
import { findFunction, readImage } from './image.js';

/** One instruction of a firmware, as GNU objdump prints it. */
export interface FirmwareInstruction {
  address: number;
  /** Without a width suffix such as `.w`. */
  mnemonic: string;
  operands: string;
  /** The function that it lies in. */
  function: string;
}

/** What an ELF file says about its code and data. */
export interface Firmware {
  /** Every instruction, by address. */
  instructions: FirmwareInstruction[];
  /** The address of a function's first instruction. */
  functionAddress(name: string): number;
  /** Where a variable lies. `name` is a symbol, or `symbol:bytes` to give another size. */
  variable(name: string): { address: number; size: number };
}

/** Reads a linked Cortex-M firmware, without running it. */
export function readFirmware(elf: string): Firmware {
  const image = readImage(elf);
  let owner = '';
  return {
    instructions: [...image.program.instructions.values()].map(
      ({ address, mnemonic, operands }) => {
        owner = image.program.functions.get(address) ?? owner;
        return { address, mnemonic, operands, function: owner };
      },
    ),
    functionAddress: (name) => findFunction(image, name)[0],
    variable(name) {
      const table = binutil('readelf', ['--symbols', '--wide', elf]);
      const rows = [...table.matchAll(/: ([\da-f]{8}) +(\w+) OBJECT +\w+ +\w+ +\d+ (.+)/g)];
      const row = rows.find((each) => each[3] === name);
      if (!row) throw unusable(`The image has no variable named ${name}.`);
      return { address: parseInt(row[1], 16), size: Number(row[2]) };
    },
  };
}
