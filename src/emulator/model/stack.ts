import type { Instruction } from './instruction.js';

export function writesSp({
  results,
  writesBack,
  addressRegisters,
  mnemonic,
}: Instruction): boolean {
  return (
    results.includes('sp') || (writesBack && addressRegisters[0] === 'sp') || mnemonic === 'msr'
  );
}

/**
 * What an instruction adds to the stack pointer, where the code alone tells. The probe reads the
 * real one after each block, and needs this only for a frame that opens and closes within a block.
 * `literalIn` gives the constant that a register was last loaded with: ARMv6-M has no other way to
 * open a large frame.
 */
export function spChange(
  instruction: Instruction,
  literalIn: (register: string) => number | undefined,
): number {
  const { kind, mnemonic, operands, words } = instruction;
  if (!writesSp(instruction)) return 0;
  if (kind === 'list') return /push|db/.test(mnemonic) ? -4 * words : 4 * words;
  const amount = /#(-?\d+)/.exec(operands)?.[1] ?? literalIn(operands.split(', ').at(-1) ?? '');
  if (instruction.writesBack) return Number(amount ?? 0);
  if (!/^sp, (sp, )?[^,]+$/.test(operands) || !/^(add|sub)/.test(mnemonic)) return 0;
  return Number(amount ?? 0) * (mnemonic.startsWith('sub') ? -1 : 1);
}
