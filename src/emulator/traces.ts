import { checkCount, unusable } from './errors.js';
import type { FirmwareInstruction } from './firmware.js';
import { readImage, type Variable } from './image.js';
import type { Setup } from './job.js';
import { checkOptions } from './options.js';
import { record } from './recording.js';
import { findVariable, findWritable } from './symbols.js';

/** The bytes of variables, by symbol. */
export type Values = Record<string, Uint8Array>;

/** What `recordTraces` records. With neither `calls` nor `runs`, it is the function's first call. */
export interface TraceOptions extends Setup {
  /** The function whose calls are recorded, with everything that it calls. */
  function: string;
  /**
   * Records calls as the firmware itself makes them, so its state carries from one to the next. A
   * number records that many calls from the start. A list chooses calls by their index, counted
   * from 0.
   */
  calls?: number | number[];
  /**
   * Repeats the first call from the same state, once for each item, with those values in the
   * `variables`. A variable that an item leaves out keeps the firmware's own value.
   */
  runs?: Iterable<Values>;
  /** The variables that `runs` sets and that `end` reports. Each is a symbol, or `symbol:bytes`. */
  variables?: string[];
  /** Chooses the instructions that give samples. The default is all of them. */
  only?: (instruction: FirmwareInstruction) => boolean;
  /** Ends each trace after this many samples. The rest of its call runs much faster. */
  maxSamples?: number;
}

/**
 * Consecutive samples of one trace. An instruction gives a sample for each word that it stores, and
 * then for each register that it writes, the PC aside. One that an IT block skips gives zeros.
 */
export interface TraceChunk {
  /** Which trace this belongs to, counted from 0. */
  trace: number;
  /** The index of its first sample within that trace. */
  offset: number;
  /** The address of each sample's instruction. */
  addresses: Uint32Array;
  /**
   * Where each sample's value went: 0 to 14 for r0 to lr, 16 to 47 for s0 to s31, or 255 for
   * memory.
   */
  targets: Uint8Array;
  /** The value that each sample wrote. */
  values: Uint32Array;
  /** What each value replaced. */
  previous: Uint32Array;
  /**
   * What the call left behind. Only a trace's last chunk has this, and that chunk has no samples.
   */
  end?: {
    /** The variables when the call began. */
    before: Values;
    /** The variables when it returned. */
    after: Values;
    /** What the firmware wrote to the host port since the last trace ended. */
    output: Uint8Array;
  };
}

/**
 * Records the raw values that a function writes, for a power model or an attack of your own. The
 * chunks stream, so a trace can have any length, and the emulator waits while you work on one.
 */
export async function* recordTraces(options: TraceOptions): AsyncGenerator<TraceChunk> {
  checkOptions(options, {
    ...{ function: 'a string', calls: 'a number or a list', runs: 'iterable' },
    ...{ variables: 'a list of names', only: 'a function', maxSamples: 'a number' },
  });
  const { runs, only, maxSamples, variables: names = [] } = options;
  if (runs && options.calls !== undefined) throw unusable('Give either calls or runs, not both.');
  const image = readImage(options.elf);
  const variables = runs
    ? findWritable(image, names)
    : names.map((name) => findVariable(image, name));
  const byName = (bytes: Uint8Array[]): Values =>
    Object.fromEntries(variables.map(({ name }, index) => [name, bytes[index]]));
  const events = record(options, image, {
    function: options.function,
    variables,
    only,
    maxRecords: maxSamples === undefined ? undefined : checkCount('maxSamples', maxSamples, 1),
    ...(runs
      ? { runs: (own) => inOrder(runs, variables, own) }
      : { calls: indices(options.calls ?? 1) }),
  });
  let [trace, offset] = [0, 0];
  for await (const event of events) {
    if (event instanceof Uint32Array) {
      yield { trace, offset, ...columns(event) };
      offset += event.length / 4;
    } else {
      const end = {
        before: byName(event.before),
        after: byName(event.after),
        output: event.output,
      };
      yield { trace: trace++, offset, ...columns(new Uint32Array()), end };
      offset = 0;
    }
  }
}

function indices(calls: number | number[]): number[] {
  checkCount('The number of calls', Array.isArray(calls) ? calls.length : calls, 1, 1e6);
  if (!Array.isArray(calls)) return Array.from({ length: calls }, (_, index) => index);
  return [...new Set(calls)].map((index) => checkCount("A call's index", index, 0));
}

function* inOrder(
  runs: Iterable<Values>,
  variables: Variable[],
  own: Uint8Array[],
): Generator<Uint8Array[]> {
  for (const run of runs) {
    const values = [...own];
    for (const [name, bytes] of Object.entries(run)) {
      const index = variables.findIndex((each) => each.name === name);
      if (index < 0) throw unusable(`A run sets ${name}. List it in variables.`);
      const { size } = variables[index];
      if (!(bytes instanceof Uint8Array) || bytes.length !== size) {
        throw unusable(`A run must give ${name} a Uint8Array of ${size} bytes.`);
      }
      values[index] = bytes;
    }
    yield values;
  }
}

function columns(records: Uint32Array): Omit<TraceChunk, 'trace' | 'offset'> {
  const count = records.length / 4;
  const [addresses, values, previous] = [0, 1, 2].map(() => new Uint32Array(count));
  const targets = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    addresses[i] = records[4 * i];
    targets[i] = records[4 * i + 1];
    values[i] = records[4 * i + 2];
    previous[i] = records[4 * i + 3];
  }
  return { addresses, targets, values, previous };
}
