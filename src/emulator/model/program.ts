import { decode, type Instruction } from './instruction.js';

/** The code of an image. */
export class Program {
  readonly instructions = new Map<number, Instruction>();
  /** The constant that each PC-relative load fetches, by the load's address. */
  readonly literals = new Map<number, number>();

  /**
   * @param disassembly What `objdump --disassemble` printed.
   * @param functions Names by address. Whatever a BL calls is added, under objdump's label.
   */
  constructor(
    disassembly: string,
    readonly functions = new Map<number, string>(),
  ) {
    const line = /^ *([\da-f]+):\t([\da-f]{4}(?: [\da-f]{4})?) +\t([a-z]\S*)\t?([^@;\n]*)(.*)/gm;
    const words = new Map<string, number>();
    for (const [, at, word] of disassembly.matchAll(/^ *([\da-f]+):.*\t\.word\t(\w+)/gm)) {
      words.set(at, Number(word) | 0);
    }
    for (const [, at, opcode, name, operands, comment] of disassembly.matchAll(line)) {
      const address = parseInt(at, 16);
      const size = opcode.length === 4 ? 2 : 4;
      this.instructions.set(address, decode(address, size, name, operands.trim()));
      const literal = words.get(/\(([\da-f]+) </.exec(comment)?.[1] ?? '');
      if (name === 'ldr' && literal !== undefined) this.literals.set(address, literal);
      const callee = name === 'bl' ? /^([\da-f]+) <([^+]+)>/.exec(operands) : null;
      if (callee && !functions.has(parseInt(callee[1], 16))) {
        functions.set(parseInt(callee[1], 16), callee[2]);
      }
    }
  }

  at(address: number): Instruction {
    const instruction = this.instructions.get(address);
    if (!instruction) throw new Error(`The image has no instruction at ${hex(address)}.`);
    return instruction;
  }

  /** Makes a label the start of a function, unless one starts there already. */
  addFunction(address: number, name: string): void {
    if (!this.functions.has(address)) this.functions.set(address, name);
  }

  /** The name of the function that an address lies in. */
  functionAt(address: number): string | undefined {
    let nearest = -1;
    for (const entry of this.functions.keys())
      if (nearest < entry && entry <= address) nearest = entry;
    return this.functions.get(nearest);
  }

  /** An address, with the function that it lies in. */
  locate(address: number): string {
    const name = this.functionAt(address);
    return name ? `${hex(address)} in ${name}` : hex(address);
  }
}

export function hex(address: number): string {
  return `0x${address.toString(16).padStart(8, '0')}`;
}
