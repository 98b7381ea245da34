import type { Instruction } from './instruction.js';

/** One executed instruction, with the neighbours that its cost depends on. */
export interface Step {
  instruction: Instruction;
  /** The one before it, unless a taken branch led here. */
  previous?: Instruction;
  /** Whether it branched. */
  taken: boolean;
  /** The instruction that it branched to. */
  target?: Instruction;
  /** If it straddles two words: how many in a row have, and whether a branch led to the first. */
  straddling?: { count: number; fromBranch: boolean };
}

/** Whether it is a 32-bit instruction that does not start on a word boundary. */
export function straddles({ size, address }: Instruction): boolean {
  return size === 4 && address % 4 === 2;
}

/** A step's `straddling`, given that of the step before. */
export function nextStraddling(
  before: Step['straddling'],
  instruction: Instruction,
  previous?: Instruction,
): Step['straddling'] {
  if (!straddles(instruction)) return undefined;
  return before && previous
    ? { ...before, count: before.count + 1 }
    : { count: 1, fromBranch: !previous };
}

/** A core's timings. Both functions give `undefined` for what makes the core fault. */
export interface Timings {
  cycles(step: Step): number | undefined;
  /** The extra cycles of a misaligned access, `offset` bytes past a word boundary. */
  misalignment(instruction: Instruction, offset: number): number | undefined;
}
