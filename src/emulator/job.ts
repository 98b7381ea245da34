import type { Cpu } from './model/cores.js';
import { isIndirectBranch, type Instruction } from './model/instruction.js';
import type { Program } from './model/program.js';
import { spChange, writesSp } from './model/stack.js';
import { findFunction, type Image } from './image.js';

/** The far end of the emulated UART. Iterate over it to receive the firmware's bytes. */
export interface Port extends AsyncIterable<Uint8Array> {
  write(bytes: Uint8Array): unknown;
  /** Hangs up, which ends the run. */
  end(): unknown;
}

/** One run of an image, from reset. */
export interface Job {
  cpu: Cpu;
  /** The path of the ELF file. */
  elf: string;
  /** What `host_read` hands out. */
  input?: Uint8Array;
  /** The functions whose calls are priced. One may call another. */
  watch?: string[];
  /** Also prices each function that a watched one calls. */
  callees?: boolean;
  /** `false` leaves loads and stores unobserved, which is faster, and blind to misalignment. */
  accesses?: boolean;
  /** Options for subclasses of probe/Recorder.cs, by class name, as in `{ AddressHash: {} }`. */
  recorders?: Record<string, object>;
  /**
   * Gets the far end of the UART, for one job of a start. Bytes cross whenever the core sleeps, and
   * ending the stream ends the run.
   */
  uart?: (port: Port) => void;
  /** The run fails after this many instructions, rounded up to millions. */
  instructionLimit?: number;
  /** For firmware that loops for ever: the run ends after this many calls, or at the limit. */
  callLimit?: number;
}

export const defaultInstructionLimit = 2e9;

/** The job as probe/Job.cs reads it. */
export function probeJob(job: Job, image: Image): object {
  return {
    input: Buffer.from(job.input ?? []).toString('base64'),
    vectorTable: image.vectorTable,
    stackLimit: image.stackLimit,
    code: codeTable(image.program),
    watched: (job.watch ?? []).flatMap((name) => findFunction(image, name)),
    instructionLimit: job.instructionLimit ?? defaultInstructionLimit,
    callLimit: job.callLimit ?? 2 ** 31 - 1,
    callees: job.callees ?? false,
    accesses: job.accesses ?? true,
    uart: job.uart !== undefined,
    recorders: job.recorders ?? {},
  };
}

/** A row for each instruction: address, size, enclosing function, traits, change of SP. */
function codeTable(program: Program): number[][] {
  const literals = new Map<string, number | undefined>();
  let owner = 0;
  return [...program.instructions.values()].map((instruction) => {
    const { address, size, results } = instruction;
    if (program.functions.has(address)) owner = address;
    const change = spChange(instruction, (register) => literals.get(register));
    for (const register of results) literals.set(register, program.literals.get(address));
    return [address, size, owner, traits(instruction, address === owner), change];
  });
}

/** The bits of Traits in probe/Code.cs. */
function traits(instruction: Instruction, isEntry: boolean): number {
  const { address, kind, mnemonic, operands } = instruction;
  return [
    isEntry,
    kind === 'call' || mnemonic.startsWith('blx'),
    isIndirectBranch(instruction),
    writesSp(instruction),
    mnemonic === 'b' && parseInt(operands, 16) === address,
  ].reduce((bits, set, bit) => bits | (Number(set) << bit), 0);
}
