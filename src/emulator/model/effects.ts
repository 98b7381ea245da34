/** What each instruction reads and writes, so that the probe can follow it from the registers alone. */
import { bearsOn, comparisonOf, keepsFlags, type Comparison } from './comparisons.js';
import { targetOf, type Instruction } from './instruction.js';

/** Registers 0 to 15 are the core's, and s0 to s31 are 16 to 47. */
export interface Effects {
  /**
   * ARM's code, from 0 (EQ) to 13 (LE), for a condition that does not show in the path: that of an
   * IT block, or of a branch to the very next instruction.
   */
  condition?: number;
  /** The address of its block's IT instruction. */
  ifThen?: number;
  access?: Access;
  /** The registers that it sets, the PC aside. */
  written: number[];
  /** One of those, if it gets a constant, or a constant added to a register. */
  sum?: { target: number; source?: number; add: number };
  /** The registers that it stores, from the lowest address up. */
  stored: number[];
  /** The registers whose values decide how long it takes. */
  timed: number[];
  /** For a comparison: what it calculates, and the branch or IT that acts on the result. */
  test?: Omit<Comparison, 'registers'> & { registers: number[]; decides: number };
}

/** A load or store covers `bytes` from `base + (index << shift) + offset`. */
interface Access {
  base: number;
  index?: number;
  shift: number;
  offset: number;
  bytes: number;
}

const PC = 15;
const FIRST_FLOAT = 16;
const named: Record<string, number> = { sb: 9, sl: 10, fp: 11, ip: 12, sp: 13, lr: 14, pc: PC };
const conditions = 'eq ne cs cc mi pl vs vc hi ls ge lt gt le'.split(' ');

/** The effects of a program's instructions, which must come in the order of their addresses. */
export function effectsOf(instructions: Iterable<Instruction>): Map<number, Effects> {
  const all = new Map<number, Effects>();
  let block: Pick<Effects, 'condition' | 'ifThen'>[] = [];
  /** The comparison that the flags come from, if they come from one. */
  let flags: { effects: Effects; comparison: Comparison } | undefined;
  for (const instruction of instructions) {
    const { address, size, kind, mnemonic, operands } = instruction;
    const effects: Effects = { ...unconditional(instruction), ...block.shift() };
    all.set(address, effects);
    if (kind === 'if-then') block = governed(instruction);

    const condition = kind === 'if-then' ? operands : kind === 'branch' ? mnemonic.slice(1) : '';
    if (conditions.includes(condition) && targetOf(instruction) === address + size)
      effects.condition ??= conditions.indexOf(condition);
    if (flags && bearsOn(flags.comparison, condition))
      flags.effects.test ??= testOf(flags.comparison, address);
    const comparison = comparisonOf(instruction);
    // CBZ and CBNZ act on their own comparison, and leave the flags alone.
    if (comparison && kind === 'branch') effects.test = testOf(comparison, address);
    else if (comparison) flags = { effects, comparison };
    else if (!keepsFlags(instruction)) flags = undefined;
  }
  return all;
}

function testOf(comparison: Comparison, decides: number): Effects['test'] {
  return { ...comparison, registers: comparison.registers.flatMap(numbers), decides };
}

/** `ite eq` governs two instructions: the first with EQ, the second with its opposite. */
function governed({
  address,
  mnemonic,
  operands,
}: Instruction): Pick<Effects, 'condition' | 'ifThen'>[] {
  const first = conditions.indexOf(operands.replace('hs', 'cs').replace('lo', 'cc'));
  if (first < 0) return [];
  return Array.from(mnemonic.slice(1), (letter) => ({
    condition: letter === 't' ? first : first ^ 1,
    ifThen: address,
  }));
}

function unconditional(instruction: Instruction): Effects {
  const { kind, mnemonic, operands } = instruction;
  if (kind === 'list' || /^(ldr|str|vldr|vstr|tb[bh])/.test(mnemonic)) return transfer(instruction);
  const written =
    kind === 'float' ? floatResults(instruction) : instruction.results.flatMap(numbers);
  return {
    written: /^pl[di]/.test(mnemonic) ? [] : written.filter((number) => number !== PC),
    sum: sumOf(instruction),
    stored: [],
    timed: kind === 'divide' ? numbers(operands).slice(-2) : [],
  };
}

/** Moves, and additions and subtractions of a constant, are how code steps through memory. */
function sumOf({ mnemonic, operands }: Instruction): Effects['sum'] {
  const operation = /^(mov|add|sub)[sw]?$/.exec(mnemonic)?.[1];
  const registers = numbers(operands);
  if (!operation || registers.includes(PC)) return undefined;
  const [target, source = target] = registers;
  const constant = /^\w+(?:, \w+)?, #(-?\d+)$/.exec(operands)?.[1];
  if (constant === undefined)
    return operation === 'mov' && /^\w+, \w+$/.test(operands)
      ? { target, source, add: 0 }
      : undefined;
  if (operation === 'mov') return { target, add: Number(constant) };
  return { target, source, add: (operation === 'sub' ? -1 : 1) * Number(constant) };
}

function transfer(instruction: Instruction): Effects {
  const { kind, mnemonic, operands, addressRegisters, writesBack, width } = instruction;
  const [base, index] = addressRegisters.flatMap(numbers) as [number, number?];
  const moved = numbers(kind === 'list' ? operands.split('{')[1] : operands.split('[')[0]);
  // STREX also sets its first register, to say whether it stored.
  const status = mnemonic.startsWith('strex') ? moved.splice(0, 1) : [];
  const bytes = moved.length > 1 ? 4 * moved.length : width;
  const shift = Number(/lsl #(\d)/.exec(operands)?.[1] ?? 0);
  // An offset after the bracket applies only once the access is done.
  const immediate = Number(/, #(-?\d+)\]/.exec(operands)?.[1] ?? 0);
  const offset = /push|mdb/.test(mnemonic) ? -bytes : immediate;
  const step = kind === 'list' ? offset || bytes : Number(/#(-?\d+)/.exec(operands)?.[1] ?? 0);
  const stores = /^v?(st|push)/.test(mnemonic);
  const written = [...(stores ? status : moved), ...(writesBack ? [base] : [])];
  return {
    // A literal's address is fixed, and a table branch shows as a branch.
    ...(base !== PC && { access: { base, index, shift, offset, bytes } }),
    written: written.filter((number) => number !== PC),
    ...(writesBack && { sum: { target: base, source: base, add: step } }),
    stored: stores ? moved : [],
    timed: [],
  };
}

function floatResults({ mnemonic, operands }: Instruction): number[] {
  if (/^v(cmp|msr)/.test(mnemonic)) return [];
  const parts = operands.split(', ');
  // A move of two words names two destinations, unless they are one double register.
  const isPair = mnemonic.startsWith('vmov') && parts.length > 2 && !parts[0].startsWith('d');
  return numbers(parts.slice(0, isPair ? 2 : 1).join());
}

/** The registers in a piece of text, with `d1` and `s2-s3` as single words. */
function numbers(text: string): number[] {
  const register = /\b(?:([rsd])(\d+)(?:-[rsd](\d+))?|(sb|sl|fp|ip|sp|lr|pc))\b/g;
  return [...text.matchAll(register)].flatMap(([, bank, from, to = from, name]) => {
    if (name) return [named[name]];
    const words = bank === 'd' ? 2 : 1;
    const first = (bank === 'r' ? 0 : FIRST_FLOAT) + words * Number(from);
    return Array.from({ length: words * (Number(to) - Number(from) + 1) }, (_, i) => first + i);
  });
}
