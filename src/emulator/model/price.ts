import { cores, type Cpu } from './cores.js';
import { isTaken, type Instruction } from './instruction.js';
import { slowMultiplierPenalty } from './m0plus.js';
import type { Program } from './program.js';
import { nextStraddling, type Step } from './timings.js';

/**
 * What some code cost. The emulator counts its instructions. Its cycles come from a model, for
 * memory that never makes the processor wait (zero wait states).
 */
export interface Price {
  instructions: number;
  cycles: number;
  /** The cycles on an M0+ that has the slow, 32-cycle multiplier. On the M4 it equals `cycles`. */
  cyclesSlowMultiplier: number;
}

/** What a piece of code did. */
export interface Trace {
  /** Straight-line code from `start` up to `end`, which ran `count` times and went on to `next`. */
  stretches: [start: number, end: number, next: number, count: number][];
  /** Loads and stores at addresses `offset` bytes past a word boundary. */
  offWord: [instruction: number, offset: number, count: number][];
}

export const free: Price = { instructions: 0, cycles: 0, cyclesSlowMultiplier: 0 };

/** Gives the sum of `total` and `times` copies of `price`. */
export function plus(total: Price, price: Price, times = 1): Price {
  return {
    instructions: total.instructions + times * price.instructions,
    cycles: total.cycles + times * price.cycles,
    cyclesSlowMultiplier: total.cyclesSlowMultiplier + times * price.cyclesSlowMultiplier,
  };
}

/** Prices traces of one program on one core, and throws at whatever silicon would fault on. */
export class Pricer {
  private readonly known = new Map<string, Price>();

  constructor(
    private readonly program: Program,
    private readonly cpu: Cpu,
  ) {}

  price({ stretches, offWord }: Trace): Price {
    let total = free;
    for (const [start, end, next, count] of stretches) {
      const key = `${start} ${end} ${next}`;
      const price = this.known.get(key) ?? this.stretch(start, end, next);
      this.known.set(key, price);
      total = plus(total, price, count);
    }
    for (const [address, offset, count] of offWord) {
      const cycles = this.misalignment(this.program.at(address), offset);
      total = plus(total, { instructions: 0, cycles, cyclesSlowMultiplier: cycles }, count);
    }
    return total;
  }

  /** Tells `visit` what each instruction of the trace cost. An instruction can come up again. */
  itemise({ stretches, offWord }: Trace, visit: (address: number, price: Price) => void): void {
    for (const [start, end, next, count] of stretches) {
      this.stretch(start, end, next, (address, price) => visit(address, plus(free, price, count)));
    }
    for (const access of offWord)
      visit(access[0], this.price({ stretches: [], offWord: [access] }));
  }

  private stretch(
    start: number,
    end: number,
    next: number,
    visit?: (address: number, price: Price) => void,
  ): Price {
    let total = free;
    let previous: Instruction | undefined;
    let straddling: Step['straddling'];
    for (let address = start; address < end;) {
      const instruction = this.program.at(address);
      address += instruction.size;
      const following = address === end ? next : address;
      const taken = isTaken(instruction, following);
      const target = this.program.instructions.get(following);
      straddling = nextStraddling(straddling, instruction, previous);
      const step = { instruction, previous, taken, target, straddling };
      const cycles = cores[this.cpu].timings.cycles(step);
      if (cycles === undefined) throw this.fault(instruction, 'is an ARMv7-M instruction');
      const slow = this.cpu === 'm0plus' && instruction.kind === 'multiply';
      const cyclesSlowMultiplier = cycles + (slow ? slowMultiplierPenalty : 0);
      const price = { instructions: 1, cycles, cyclesSlowMultiplier };
      visit?.(instruction.address, price);
      total = plus(total, price);
      previous = taken ? undefined : instruction;
    }
    return total;
  }

  private misalignment(instruction: Instruction, offset: number): number {
    if (offset % instruction.width === 0) return 0;
    const cycles = cores[this.cpu].timings.misalignment(instruction, offset);
    if (cycles === undefined) throw this.fault(instruction, 'made a misaligned access');
    return cycles;
  }

  private fault({ mnemonic, operands, address }: Instruction, what: string): Error {
    const where = `"${mnemonic} ${operands}" at ${this.program.locate(address)}`;
    return new Error(`${where} ${what}, on which a ${cores[this.cpu].name} faults.`);
  }
}
