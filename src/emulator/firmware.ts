import { readImage, type Image } from './image.js';
import { locator, type Place } from './places.js';
import { findFunction, findVariable } from './symbols.js';

/** One instruction of a firmware, as GNU objdump prints it. */
export interface FirmwareInstruction {
  address: number;
  /** The instruction's name, without a width suffix such as `.w`. */
  mnemonic: string;
  operands: string;
  /** The function that it lies in. */
  function: string;
}

/** What an ELF file says about its code and data. */
export interface Firmware {
  /** Every instruction, in the order of their addresses. */
  instructions: FirmwareInstruction[];
  /** The address of a function's first instruction. */
  functionAddress(name: string): number;
  /**
   * Finds a variable's address and size. `name` is its symbol, or a form such as `key:16` for only
   * its first 16 bytes.
   */
  variable(name: string): { address: number; size: number };
  /** The function and the source line of each address. */
  locate(addresses: number[]): Place[];
}

/** Reads a linked Cortex-M firmware, without running it. */
export function readFirmware(elf: string): Firmware {
  const image = readImage(elf);
  return {
    instructions: listInstructions(image),
    functionAddress: (name) => findFunction(image, name)[0],
    variable: (name) => findVariable(image, name),
    locate: (addresses) => addresses.map(locator(image, addresses)),
  };
}

/** @internal */
export function listInstructions({ program }: Image): FirmwareInstruction[] {
  let owner = '';
  return [...program.instructions.values()].map(({ address, mnemonic, operands }) => {
    owner = program.functions.get(address) ?? owner;
    return { address, mnemonic, operands, function: owner };
  });
}
