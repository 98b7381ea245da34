import { fileURLToPath } from 'node:url';
import { checkCount, unusable } from './errors.js';
import { isOccupied, type Image } from './image.js';
import { cpus, type Cpu } from './model/cores.js';
import { isIndirectBranch, type Instruction } from './model/instruction.js';
import { hex, type Program } from './model/program.js';
import { spChange, writesSp } from './model/stack.js';
import { findFunction } from './symbols.js';

/**
 * The options that every run takes: a firmware, and the emulated machine that runs it from reset.
 */
export interface Setup {
  /** The processor to emulate. */
  cpu: Cpu;
  /** The path of the ELF file. */
  elf: string;
  /**
   * Values for peripheral registers that the emulated machine lacks, by address. Reading a missing
   * register that is not listed here gives 0.
   */
  stubs?: Record<number, number | 'random'>;
  /** The seed of every random value, so that a run can be repeated exactly. Default: 1. */
  seed?: number;
  /** The run fails after this many instructions, rounded up to millions. Default: 2,000,000,000. */
  instructionLimit?: number;
  /** Gets what the firmware printed through semihosting, up to 1 MiB, once the run has ended. */
  onPrint?: (text: string) => void;
  /**
   * The bytes that the firmware can read from the host port, which is the emulated device that
   * `renode/runtime/host.h` describes.
   */
  input?: Uint8Array;
}

/**
 * The options of a check, which repeats a function's first call from the same state, with other
 * secrets each time.
 */
export interface CheckOptions extends Setup {
  /** The name of the function to check. */
  function: string;
  /**
   * The variables that hold the secrets. Each is the symbol of a variable in RAM, or a form such as
   * `key:16` for only its first 16 bytes.
   */
  secrets: string[];
  /** Is called as the runs finish, with `done` rising to `total`. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** Your end of the emulated serial port (UART). Iterate over it to receive the firmware's bytes. */
export interface Port extends AsyncIterable<Uint8Array> {
  /** Sends bytes to the firmware. */
  write(bytes: Uint8Array): unknown;
  /** Hangs up, which ends the run. */
  end(): unknown;
}

/** One run of a firmware from reset, for `runImages` or `tryImages`. */
export interface Job extends Setup {
  /** The names of the functions to measure. One of them may call another. */
  watch?: string[];
  /** Whether to also measure each function that a watched one calls. Default: `false`. */
  callees?: boolean;
  /**
   * Whether to observe loads and stores. `false` is faster, but cannot see a misaligned access.
   * Default: `true`.
   */
  accesses?: boolean;
  /** @internal The names of subclasses of probe/Recorder.cs, such as `AddressHash`. */
  recorders?: string[];
  /**
   * Is called with your end of the serial port. Bytes pass in both directions whenever the core
   * sleeps, and calling the port's `end` ends the run.
   */
  uart?: (port: Port) => void;
  /**
   * Ends the run after this many calls of the watched functions, or at `instructionLimit`. Use it
   * for firmware that loops for ever.
   */
  callLimit?: number;
}

export const defaultInstructionLimit = 2e9;

/** The job as probe/Job.cs reads it. */
export function probeJob(job: Job, image: Image): object {
  if (!cpus.includes(job.cpu))
    throw unusable(`cpu must be one of ${cpus.join(', ')}; got ${job.cpu}.`);
  // This comes first, as it can make a function of a label.
  const watched = (job.watch ?? []).flatMap((name) => findFunction(image, name));
  return {
    platform: fileURLToPath(new URL(`platforms/${job.cpu}.repl`, import.meta.url)),
    elf: image.path,
    input: Buffer.from(job.input ?? []).toString('base64'),
    vectorTable: image.vectorTable,
    stackLimit: image.stackLimit,
    code: codeTable(image.program),
    watched,
    instructionLimit: checkCount('The limit', job.instructionLimit ?? defaultInstructionLimit, 1),
    callLimit: job.callLimit ?? 2 ** 31 - 1,
    callees: job.callees ?? false,
    accesses: job.accesses ?? true,
    uart: job.uart !== undefined,
    recorders: job.recorders ?? [],
    stubs: stubTable(job.stubs ?? {}),
    seed: checkCount('seed', job.seed ?? 1, 0),
    semihosting: [...image.program.instructions.values()]
      .filter(({ mnemonic, operands }) => mnemonic === 'bkpt' && Number(operands) === 0xab)
      .map(({ address }) => address),
  };
}

function stubTable(stubs: NonNullable<Setup['stubs']>): Record<number, number | null> {
  const rows = Object.entries(stubs).map(([key, value]): [number, number | null] => {
    const address = checkCount("A stub's address", Number(key), 0, 2 ** 32 - 1);
    if (isOccupied(address)) {
      throw unusable(
        `The platform has memory or a device at ${hex(address)}. Stub only registers that it lacks.`,
      );
    }
    return [
      address,
      value === 'random' ? null : checkCount("A stub's value", value, 0, 2 ** 32 - 1),
    ];
  });
  return Object.fromEntries(rows);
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
export function traits(instruction: Instruction, isEntry: boolean): number {
  const { address, kind, mnemonic, operands } = instruction;
  return [
    isEntry,
    kind === 'call' || mnemonic.startsWith('blx'),
    isIndirectBranch(instruction),
    writesSp(instruction),
    mnemonic === 'b' && parseInt(operands, 16) === address,
    isIndirectBranch(instruction) && kind !== 'table' && !mnemonic.startsWith('blx'),
  ].reduce((bits, set, bit) => bits | (Number(set) << bit), 0);
}
