/**
 * The arithmetic behind a branch. A branch that one secret in billions would flip goes the same way
 * in every run, but the value that it tests still changes with the secret.
 */
import { isIndirectBranch, type Instruction } from './instruction.js';

/** In the order of `Operation` in probe/Effects.cs. */
const operations = [
  ...['cmp|subs|sbcs|rsbs', 'cmn|adds|adcs', 'teq|eors', 'tst|ands', 'orrs', 'bics', 'orns'],
  ...['muls', 'lsls?', 'lsrs?', 'asrs?', 'rors?', 'movs|mvns|negs'],
].map((names) => new RegExp(`^(${names})([a-z]{2})?$`));
const operationOf = (name: string): number => operations.findIndex((each) => each.test(name));
const [SUBTRACT, ADD, LEFT, MOVE] = ['cmp', 'cmn', 'lsl', 'movs'].map(operationOf);

/**
 * The flags come from `operation` on two operands. The second is `constant` if there is one register
 * only, and has first gone through the operation `shift` by `amount`.
 */
export interface Comparison {
  operation: number;
  registers: string[];
  constant: number;
  shift: number;
  amount: number;
}

/** What an instruction sets the flags from, if that is a calculation on core registers. */
export function comparisonOf(instruction: Instruction): Comparison | undefined {
  const { mnemonic, operands } = instruction;
  if (mnemonic.startsWith('cb')) return comparison(SUBTRACT, [operands.split(',')[0]]);
  const operation = operationOf(mnemonic);
  if (operation < 0 || !setsFlags(instruction) || operands.endsWith('rrx')) return undefined;
  const [, rest, shift = 'lsl', amount = 0] = /^(.*?)(?:, (\w{3}) #(\d+))?$/.exec(operands) ?? [];
  const [first, second] = rest.split(', ').slice(-2);
  if (second.startsWith('#'))
    return operation === MOVE ? undefined : comparison(operation, [first], Number(second.slice(1)));
  const registers = [operation === MOVE ? second : first, second];
  return { ...comparison(operation, registers), shift: operationOf(shift), amount: Number(amount) };
}

function comparison(operation: number, registers: string[], constant = 0): Comparison {
  return { operation, registers, constant, shift: LEFT, amount: 0 };
}

/** Whether the whole result bears on a condition. A sign or a shifted-out bit is one bit of it only. */
export function bearsOn(
  { operation, registers, constant }: Comparison,
  condition: string,
): boolean {
  if (/^(eq|ne)$/.test(condition)) return true;
  if (operation !== SUBTRACT && operation !== ADD) return false;
  const isSignTest = /^(ge|lt)$/.test(condition) && registers.length === 1 && constant === 0;
  return /^(cs|cc|hi|ls|ge|lt|gt|le)$/.test(condition) && !isSignTest;
}

/** Whether the next instruction in memory surely sees the flags that this one saw. */
export function keepsFlags(instruction: Instruction): boolean {
  const { kind, conditional } = instruction;
  if (kind === 'branch' || isIndirectBranch(instruction)) return conditional;
  return !['call', 'system'].includes(kind) && !setsFlags(instruction);
}

function setsFlags({ kind, mnemonic }: Instruction): boolean {
  const stems = /^(ad[cd]|and|asr|bic|eor|ls[lr]|mov|mul|mvn|neg|or[nr]|ror|rrx|rsb|sbc|sub|vmr)s/;
  return kind === 'compare' || stems.test(mnemonic);
}
