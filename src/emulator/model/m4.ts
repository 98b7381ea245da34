/**
 * Cortex-M4 timings at zero wait states. Sections and tables are those of the Cortex-M4 Technical
 * Reference Manual, ARM DDI 0439D. Two rules are not in it: fetchStall, and the one for a load that
 * updates its base. Nothing is fitted.
 */
import type { Instruction } from './instruction.js';
import { straddles, type Step, type Timings } from './timings.js';

export const m4: Timings = { cycles: (step) => execution(step) + fetchStall(step), misalignment };

/**
 * The core fetches one aligned word a cycle, so a 32-bit instruction that straddles two words needs
 * the fetch to be ahead. Note b of table 3-1 warns of this for loads and stores, and gives no figure.
 * The published microbenchmarks that docs/cycles.md cites find one stall in each run of three or
 * more. A run that starts at a branch target has had its stall in the refill.
 */
function fetchStall({ straddling }: Step): number {
  return straddling?.count === 3 && !straddling.fromBranch ? 1 : 0;
}

function execution(step: Step): number {
  const { instruction, previous, taken } = step;
  const toPc = instruction.results.includes('pc');
  // A return whose IT condition failed.
  if (toPc && !taken) return 1;
  switch (instruction.kind) {
    case 'load':
    case 'store':
      // 3.3.2: a load of the PC blocks, for two cycles and a reload of three.
      return (toPc ? 5 : single(step)) + addressStall(step);
    case 'pair':
      // 3.3.2: LDRD and STRD take three, and do not pipeline.
      return 3 + addressStall(step);
    case 'list':
      // Tables 3-1 and 7-1: 1 + N, and P more with the PC.
      return 1 + instruction.words + refill(step) + addressStall(step);
    case 'table':
      // 3.3.2: two for the load, one for the addition, three for the reload.
      return 6;
    case 'divide':
      // Table 3-1: 2 to 12, by the operands, which the probe does not see.
      return 12;
    case 'if-then':
      // Table 3-1, note d: it folds onto a 16-bit instruction before it.
      return previous?.size === 2 ? 0 : 1;
    case 'system':
      // Table 3-1: MRS and MSR take 1 or 2; barriers 1 + B, where an ISB's B is a refill.
      return /^d[ms]b/.test(instruction.mnemonic) ? 1 : 2;
    case 'float':
      return floatingPoint(instruction);
    default:
      // Tables 3-1 and 3-2: 1 for data processing and every multiply, 1 + P for a taken branch.
      return 1 + refill(step);
  }
}

/**
 * 3.3.2: two cycles, or one behind a load that does not supply the address. That section makes no
 * exception for a load that updates its base, but the Cortex-M3's manual does (18.3 of ARM DDI
 * 0337G), and boards agree. Such a load is pipelined with neither of its neighbours.
 */
function single({ instruction, previous }: Step): number {
  const { kind, addressRegisters } = instruction;
  // "STR Rx,[Ry,#imm] is always one cycle."
  if (kind === 'store' && addressRegisters.length === 1) return 1;
  if (kind === 'load' && instruction.writesBack) return 2;
  const pipelined =
    previous?.kind === 'load' && !previous.writesBack && !feeds(previous, instruction);
  return pipelined ? 1 : 2;
}

/** 3.3.2: the result of data processing is not forwarded to the next instruction's address. */
function addressStall({ instruction, previous }: Step): number {
  const computed = previous?.kind === 'data' || previous?.kind === 'multiply';
  return computed && feeds(previous, instruction) ? 1 : 0;
}

function feeds(producer: Instruction, consumer: Instruction): boolean {
  return producer.results.some((register) => consumer.addressRegisters.includes(register));
}

/**
 * P in 3.3.1: 1 to 3, by whether the address is known early, and by the target's width and
 * alignment. The manual lists no cases, so each of its two causes is read as one cycle.
 */
function refill({ instruction, taken, target }: Step): number {
  if (!taken) return 0;
  const immediate = instruction.kind === 'branch' || instruction.kind === 'call';
  return (immediate ? 1 : 2) + (target && straddles(target) ? 1 : 0);
}

/** Table 7-1. */
function floatingPoint({ mnemonic, operands }: Instruction): number {
  if (/^v(div|sqrt)/.test(mnemonic)) return 14;
  if (/^v(n?ml[as]|fn?m[as])/.test(mnemonic)) return 3;
  if (/^v(ldr|str)/.test(mnemonic)) return operands.startsWith('d') ? 3 : 2;
  return mnemonic.startsWith('vmov') && operands.split(',').length > 2 ? 2 : 1;
}

/** 3.3.2: one more cycle for each further piece that the bus splits the access into. */
function misalignment({ kind, width }: Instruction, offset: number): number | undefined {
  if (kind !== 'load' && kind !== 'store') return undefined;
  return width === 4 && offset % 2 === 1 ? 2 : 1;
}
