/** Drives probe/Recording.cs, which follows calls instruction by instruction for both checks and for `recordTraces`. */
import { basename } from 'node:path';
import { failure, type Ending } from './endings.js';
import { unusable } from './errors.js';
import { listInstructions, type FirmwareInstruction } from './firmware.js';
import type { Image, Variable } from './image.js';
import { probeJob, traits, type Setup } from './job.js';
import { effectsOf } from './model/effects.js';
import { withinStrides } from './model/strides.js';
import { Renode } from './renode.js';
import { readResult } from './run.js';
import { findFunction } from './symbols.js';

/** How many runs' inputs are sent in advance, so that the probe never waits for Node. */
const RUNS_AHEAD = 16;

export interface Plan {
  function: string;
  variables: Variable[];
  /** Which of the firmware's calls to record, counted from 0. */
  calls?: number[];
  /** Without `calls`: the variables' values for each repeat of the first call, given their own. */
  runs?: (own: Uint8Array[]) => Iterable<Uint8Array[]>;
  /** Records what each instruction's timing depends on, in place of what it writes. */
  timing?: Timing;
  only?: (instruction: FirmwareInstruction) => boolean;
  maxRecords?: number;
}

/** The numbers count the instructions of a call. See probe/TimingObserver.cs. */
export interface Timing {
  /** The instructions from `from` up to `to` give records. */
  from: number;
  to: number;
  /** The whole call gives hashes: one after each piece of this length, and one at the end. */
  piece: number;
  /** Stops at every instruction, which is slower, and must give the same records. */
  singleStep?: boolean;
}

export interface Returned {
  /** The variables when the call began, and when it returned. */
  before: Uint8Array[];
  after: Uint8Array[];
  /** Whether the call read each variable. */
  read: boolean[];
  output: Uint8Array;
  /** With `timing`: each covers the call from its start. */
  hashes: BigUint64Array;
}

/** Yields each call's records, four words to a record, and then what it returned with. */
export async function* record(
  setup: Setup,
  image: Image,
  plan: Plan,
): AsyncGenerator<Uint32Array | Returned> {
  const recording = settings(image, plan);
  const job = { ...probeJob({ ...setup, accesses: false }, image), recording };
  const renode = Renode.acquire();
  let runs: Iterator<Uint8Array[], unknown> | undefined;
  let returned = 0;
  let finished = false;

  function sendRun(): void {
    const run = runs?.next();
    if (!run) return;
    if (run.done) runs = undefined;
    renode.send(run.done ? 'no more runs' : 'run', Buffer.concat(run.done ? [] : run.value));
  }

  try {
    renode.send('job', Buffer.from(JSON.stringify(job)));
    for (;;) {
      const { kind, body } = await renode.receive();
      if (kind === 'records') {
        yield new Uint32Array(body.buffer);
      } else if (kind === 'rehearsed') {
        runs = (plan.runs?.(unpack(body, plan.variables).before) ?? [])[Symbol.iterator]();
        for (let i = 0; i < RUNS_AHEAD; i++) sendRun();
      } else if (kind === 'returned') {
        sendRun();
        returned++;
        yield unpack(body, plan.variables);
      } else {
        finished = true;
        const { ending } = readResult(body, setup);
        if (ending.kind === 'calls') return;
        const problem = explain(ending, image, setup, plan, returned);
        throw unusable(`${basename(setup.elf)}: ${problem}`);
      }
    }
  } finally {
    if (finished) renode.release();
    else renode.stop();
  }
}

export function neverCalled(names: string[]): string {
  return `The firmware ended without calling ${names.join(' or ')}. If the compiler inlined or removed the call, mark the function __attribute__((noipa)).`;
}

function explain(ending: Ending, image: Image, setup: Setup, plan: Plan, returned: number): string {
  const problem = failure(ending, image, setup);
  if (problem)
    return returned > 0 || ending.unfinished
      ? problem
      : `${plan.function} was never called. ${problem}`;
  if (!plan.calls || (returned === 0 && plan.calls.includes(0)))
    return neverCalled([plan.function]);
  return `The firmware ended after ${returned} of the ${plan.calls.length} chosen calls of ${plan.function}. Choose fewer, or earlier ones.`;
}

/** A check of a variable that the function ignores would always pass, and prove nothing. */
export function neverRead(name: string, variable: Variable): Error {
  return unusable(
    `${name} never reads ${variable.name}, so there is nothing to check. If it gets a copy, such as an argument passed by value or an expanded key, name the copy, or check the function that makes it.`,
  );
}

/** The plan, in the form that probe/Recording.cs and probe/Effects.cs read. */
function settings(image: Image, plan: Plan): object {
  const entries = findFunction(image, plan.function);
  const { instructions } = image.program;
  const effects = effectsOf(instructions.values());
  const strides = plan.timing && !plan.timing.singleStep;
  const within = withinStrides(strides ? instructions.values() : [], effects);
  const rows = listInstructions(image).map((listed) => {
    const instruction = image.program.at(listed.address);
    const {
      condition,
      access,
      sum,
      written = [],
      stored = [],
      timed = [],
      test,
    } = effects.get(listed.address) ?? {};
    const sampled = plan.only?.(listed) ?? true;
    return [
      ...[instruction.address, instruction.size, traits(instruction, false), Number(sampled)],
      ...[condition ?? -1, access?.base ?? -1, access?.index ?? -1, access?.shift ?? 0],
      ...[access?.offset ?? 0, access?.bytes ?? 0, instruction.width],
      ...[Number(within.has(listed.address)), sum?.target ?? -1, sum?.source ?? -1, sum?.add ?? 0],
      ...[test?.operation ?? 0, test?.constant ?? 0, test?.shift ?? 0, test?.amount ?? 0],
      ...[written, stored, timed, test?.registers ?? []].flatMap((list) => [list.length, ...list]),
    ];
  });
  return {
    entries,
    calls: plan.calls,
    effects: rows,
    variables: plan.variables.map(({ address, size }) => ({ address, size })),
    maxRecords: plan.maxRecords ?? Number.MAX_SAFE_INTEGER,
    timing: plan.timing,
    floats: [...instructions.values()].some(({ kind }) => kind === 'float'),
  };
}

function unpack(body: Uint8Array, variables: Variable[]): Returned {
  let at = 0;
  const take = (length: number): Uint8Array => body.slice(at, (at += length));
  const [before, after] = [0, 1].map(() => variables.map(({ size }) => take(size)));
  const read = Array.from(take(variables.length), Boolean);
  const [count] = new Uint32Array(take(4).buffer);
  const hashes = new BigUint64Array(take(8 * count).buffer);
  return { before, after, read, hashes, output: body.slice(at) };
}
