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
}

/** A core's timings. Both functions give `undefined` for what makes the core fault. */
export interface Timings {
  cycles(step: Step): number | undefined;
  /** The extra cycles of a misaligned access, `offset` bytes past a word boundary. */
  misalignment(instruction: Instruction, offset: number): number | undefined;
}
