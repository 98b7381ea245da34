/**
 * Cortex-M0+ timings at zero wait states, with the one-cycle multiplier: table 3-1 of the
 * Cortex-M0+ Technical Reference Manual, ARM DDI 0484C.
 */
import type { Instruction } from './instruction.js';
import type { Step, Timings } from './timings.js';

/** MULS takes 1 or 32 cycles, as the chip's maker chose. */
export const slowMultiplierPenalty = 31;

/** Every misaligned access is a HardFault. */
export const m0plus: Timings = { cycles, misalignment: () => undefined };

function cycles({ instruction, taken }: Step): number | undefined {
  if (!isArmv6m(instruction)) return undefined;
  switch (instruction.kind) {
    case 'load':
    case 'store':
      return 2;
    case 'list':
      // 1 + N, and 3 + N for a POP that returns. N counts the PC.
      return (taken ? 3 : 1) + instruction.words;
    case 'call':
    case 'system':
      return 3;
    default:
      // 2 for a taken branch, BX, BLX or a write to the PC, and for WFI and WFE.
      return taken || /^wf[ie]$/.test(instruction.mnemonic) ? 2 : 1;
  }
}

/** ARMv6-M has the 16-bit instructions except CBZ, CBNZ and IT, and six 32-bit ones. */
function isArmv6m({ size, kind, mnemonic }: Instruction): boolean {
  if (size === 4) return kind === 'call' || kind === 'system';
  return kind !== 'if-then' && !mnemonic.startsWith('cb');
}
