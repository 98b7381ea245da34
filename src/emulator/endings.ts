import { hex } from './model/program.js';
import type { Image } from './image.js';
import { defaultInstructionLimit, type Setup } from './job.js';

/** Why the probe stopped a run, at the last instruction that it saw. */
export interface Ending {
  kind:
    | 'idle'
    | 'exit'
    | 'calls'
    | 'limit'
    | 'status'
    | 'input'
    | 'fault'
    | 'unmapped'
    | 'stray'
    | 'overflow'
    | 'polling';
  pc: number;
  value: number;
  /** The watched function that had not returned. */
  unfinished: number | null;
}

/** The bits of the Configurable Fault Status Register that the emulator sets. */
const faultCauses: [mask: number, cause: string][] = [
  [1 << 16, 'an undefined instruction'],
  [1 << 17, 'a branch to an even address, which leaves Thumb state'],
  [1 << 19, 'a floating-point instruction, with no FPU enabled'],
  [1 << 24, 'a misaligned access'],
  [1 << 25, 'a division by zero'],
  [0xff, 'an access that the memory protection forbids'],
];

/** For a run whose watched calls are worth reporting: why it was stopped, if that is no fault. */
export function warning(ending: Ending, image: Image, setup: Setup): string | undefined {
  if (ending.kind === 'polling')
    return `Only the calls that had finished are reported. ${failure(ending, image, setup) ?? ''}`;
  if (ending.kind === 'calls') return 'The firmware was still running, and was stopped by --calls.';
  if (ending.kind !== 'limit' || ending.unfinished) return undefined;
  return 'The firmware was still running, and was stopped by --limit.';
}

/** What went wrong, if anything did. */
export function failure(ending: Ending, image: Image, setup: Setup): string | undefined {
  const { kind, value, unfinished } = ending;
  const where = image.program.locate(ending.pc);
  const subject = image.program.functions.get(unfinished ?? -1);
  switch (kind) {
    case 'calls':
      return undefined;
    case 'idle':
      return (
        subject &&
        `${subject} never returns: it waits for ever at ${where}. Name a function that returns, or stub what it waits for.`
      );
    case 'exit':
      return (
        subject &&
        `${subject} never returns: the firmware exits inside it. Name a function that returns.`
      );
    case 'limit': {
      const limit = (setup.instructionLimit ?? defaultInstructionLimit).toLocaleString('en');
      return `${subject ?? 'The firmware'} had not returned at the limit of ${limit} instructions. It was at ${where}. If it needs longer, raise --limit.`;
    }
    case 'status':
      return `The firmware ended with status ${value | 0}.`;
    case 'input':
      return `The firmware read past its ${value} bytes of input, near ${where}.`;
    case 'fault': {
      const cause = faultCauses.find(([mask]) => value & mask)?.[1] ?? 'a HardFault';
      return `The firmware faulted on ${cause}, near ${where}.`;
    }
    case 'unmapped':
      return `The firmware faulted on an access to ${hex(value)}, where there is no memory, near ${where}.`;
    case 'stray':
      return `The firmware faulted on a jump to ${hex(value)}, where the image has no code, from ${where}.`;
    case 'overflow':
      return `The stack overflowed at ${where}: it reached ${hex(value)}, and has room down to ${hex(image.stackLimit)}.`;
    case 'polling':
      return `The firmware polls ${hex(value)} near ${where}, a register that the platform lacks. Answer it with the value that it waits for, as in --stub ${hex(value)}=0xffffffff.`;
  }
}
