/**
 * Cuts a program into strides, so that the timing check need not stop at each instruction. A stride
 * is straight-line code in which every address, compared value and divided value can be worked out
 * from the registers at its start. The emulator runs a stride in one go.
 */
import type { Effects } from './effects.js';
import { isIndirectBranch, type Instruction } from './instruction.js';

const EVERY_REGISTER = Array.from({ length: 16 }, (_, number) => number);

/** The addresses of the instructions that carry on the stride of the instruction before them. */
export function withinStrides(
  instructions: Iterable<Instruction>,
  effects: Map<number, Effects>,
): Set<number> {
  const within = new Set<number>();
  /** The registers whose values no longer follow from those at the stride's start. */
  const unknown = new Set<number>();
  let onward: number | undefined;
  for (const instruction of instructions) {
    const { address, size } = instruction;
    const own = effects.get(address);
    if (!own) continue;
    // Only the emulator knows the flags, which decide whether an IT block skips an instruction.
    const follows = own.condition === undefined && !observed(own).some((each) => unknown.has(each));
    if (address === onward && follows) within.add(address);
    else unknown.clear();

    const { sum, written } = own;
    const isSumKnown = sum && !(sum.source !== undefined && unknown.has(sum.source));
    for (const number of isOpaque(instruction) ? EVERY_REGISTER : written) unknown.add(number);
    if (isSumKnown) unknown.delete(sum.target);
    onward = canJump(instruction) ? undefined : address + size;
  }
  return within;
}

function observed({ access, timed, test }: Effects): number[] {
  const registers = [access?.base, access?.index, ...timed, ...(test?.registers ?? [])];
  return registers.filter((number) => number !== undefined);
}

/** Whether it can change registers that it does not name, by switching stacks or calling a handler. */
function isOpaque({ kind, mnemonic }: Instruction): boolean {
  return kind === 'system' || /^(svc|bkpt|udf|wf[ie]|cps|mr+c)/.test(mnemonic);
}

function canJump(instruction: Instruction): boolean {
  return ['branch', 'call'].includes(instruction.kind) || isIndirectBranch(instruction);
}
