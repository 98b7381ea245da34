/** The classes of instruction that the timing tables tell apart. */
type Kind = (typeof kinds)[number][0] | 'data';

/** What the timings and the probe need to know about one Thumb instruction. */
export interface Instruction {
  address: number;
  size: 2 | 4;
  /** Without a width suffix such as `.w`. */
  mnemonic: string;
  operands: string;
  kind: Kind;
  /** Whether it has a condition, of its own or from an IT block. */
  conditional: boolean;
  /** The registers that it sets, a written-back base aside. */
  results: string[];
  /** The registers that form the address of a load or store. */
  addressRegisters: string[];
  /** Whether a load or store updates its base register. */
  writesBack: boolean;
  /** The bytes that a load or store moves for each register. */
  width: number;
  /** The words that a register list holds. */
  words: number;
}

const conditions = 'eq|ne|cs|cc|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le';
const kinds = [
  ['branch', 'b|cbn?z'],
  ['call', 'bl'],
  ['exchange', 'bl?x'],
  ['table', 'tb[bh]'],
  ['if-then', 'it[te]{0,3}'],
  ['list', 'v?push|v?pop|v?(?:ld|st)m(?:ia|db)?'],
  ['pair', 'ldrd|strd'],
  ['load', 'ldr(?:ex)?s?[bh]?t?'],
  ['store', 'str(?:ex)?[bh]?t?'],
  ['multiply', 'muls?'],
  ['divide', '[us]div'],
  ['compare', 'cmp|cmn|tst|teq'],
  ['system', 'mrs|msr|isb|dsb|dmb'],
  ['float', 'v[a-z]+?'],
] as const;
const patterns = kinds.map(([kind, stem]) => ({
  kind,
  pattern: new RegExp(`^(${stem})(${conditions})?$`),
}));

const register = /\b(?:r\d+|sl|fp|ip|sp|lr|pc)\b/g;
const registersIn = (text = ''): string[] => text.match(register) ?? [];

/** Reads an instruction as GNU objdump prints it. */
export function decode(address: number, size: 2 | 4, name: string, operands: string): Instruction {
  const mnemonic = name.split('.')[0];
  const match = patterns.find(({ pattern }) => pattern.test(mnemonic));
  const kind = match?.kind ?? 'data';
  const stem = match?.pattern.exec(mnemonic)?.[1] ?? mnemonic;
  const list = /\{(.*)\}/.exec(operands)?.[1];
  const listBase = /push|pop/.test(stem) ? 'sp' : operands.split(',')[0];
  return {
    address,
    size,
    mnemonic,
    operands,
    kind,
    conditional: stem !== mnemonic || stem.startsWith('cb'),
    results: results(kind, stem, operands, list),
    addressRegisters: registersIn(kind === 'list' ? listBase : /\[(.*)\]/.exec(operands)?.[1]),
    writesBack: /\],|!/.test(operands) || /push|pop/.test(stem),
    width: !['load', 'store'].includes(kind)
      ? 4
      : /bt?$/.test(stem)
        ? 1
        : /ht?$/.test(stem)
          ? 2
          : 4,
    words: list ? wordsIn(list) : 0,
  };
}

function results(kind: Kind, stem: string, operands: string, list?: string): string[] {
  if (kind === 'list') return /pop|ldm/.test(stem) ? registersIn(list) : [];
  const count = /^(ldrd|[us]m(ull|lal|lsld|aal))/.test(stem) ? 2 : 1;
  const sets = ['data', 'multiply', 'divide', 'load'].includes(kind) || /^(ldrd|mrs)/.test(stem);
  return sets ? registersIn(operands.split(',').slice(0, count).join()) : [];
}

/** Core registers are listed one by one, and floating-point ones as a range such as `d8-d11`. */
function wordsIn(list: string): number {
  const range = /^[sd](\d+)-[sd](\d+)$/.exec(list);
  const count = range ? Number(range[2]) - Number(range[1]) + 1 : list.split(',').length;
  return list.startsWith('d') ? 2 * count : count;
}

/** Whether it can jump to an address that comes from a register or from memory. */
export function isIndirectBranch({ kind, results }: Instruction): boolean {
  return kind === 'exchange' || kind === 'table' || results.includes('pc');
}

/** Where a direct branch leads. */
export function targetOf({ kind, operands }: Instruction): number | undefined {
  return kind === 'branch'
    ? parseInt(/([\da-f]+)(?: <|$)/.exec(operands)?.[1] ?? '', 16)
    : undefined;
}

/** Whether control left the straight line, given the address that ran next. */
export function isTaken(instruction: Instruction, next: number): boolean {
  if (next !== instruction.address + instruction.size) return true;
  const { kind, conditional } = instruction;
  return !conditional && (kind === 'branch' || kind === 'call' || isIndirectBranch(instruction));
}
