import { fileURLToPath } from 'node:url';
import { checkCount, unusable } from './errors.js';
import { isOccupied, type Image } from './image.js';
import { cpus, type Cpu } from './model/cores.js';
import { isIndirectBranch, type Instruction } from './model/instruction.js';
import { hex, type Program } from './model/program.js';
import { spChange, writesSp } from './model/stack.js';
import { findFunction } from './symbols.js';

/** A firmware, and the machine that runs it from reset. */
export interface Setup {
  cpu: Cpu;
  /** The path of the ELF file. */
  elf: string;
  /** What reads of missing peripheral registers give, by address. Any other such read gives 0. */
  stubs?: Record<number, number | 'random'>;
  /** Everything random follows from this, so a run repeats exactly. Default: 1. */
  seed?: number;
  /** The run fails after this many instructions, rounded up to millions. Default: 2,000,000,000. */
  instructionLimit?: number;
  /** Gets what the firmware printed through semihosting, up to 1 MiB, once the run has ended. */
  onPrint?: (text: string) => void;
  /** The bytes that the firmware can read from the host port. */
  input?: Uint8Array;
}

/** A check that repeats the first call of a function from the same state, with other secrets. */
export interface CheckOptions extends Setup {
  function: string;
  /** The variables that hold the secrets. Each is a symbol in RAM, or `symbol:bytes`. */
  secrets: string[];
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** The far end of the emulated UART. Iterate over it to receive the firmware's bytes. */
export interface Port extends AsyncIterable<Uint8Array> {
  write(bytes: Uint8Array): unknown;
  /** Hangs up, which ends the run. */
  end(): unknown;
}

/** One run of an image, from reset. */
export interface Job extends Setup {
  /** The functions whose calls are priced. One may call another. */
  watch?: string[];
  /** Also prices each function that a watched one calls. */
  callees?: boolean;
  /** `false` leaves loads and stores unobserved, which is faster, and blind to misalignment. */
  accesses?: boolean;
  /** @internal Options for subclasses of probe/Recorder.cs, by class name, as in `{ AddressHash: {} }`. */
  recorders?: Record<string, object>;
  /**
   * Gets the far end of the UART. Bytes cross whenever the core sleeps, and
   * ending the stream ends the run.
   */
  uart?: (port: Port) => void;
  /** For firmware that loops for ever: the run ends after this many calls, or at the limit. */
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
    recorders: job.recorders ?? {},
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
