import { CofferdamError } from '../../runtime/errors.js';
import { checkCount, unusable } from '../errors.js';
import { readImage, type Image, type Variable } from '../image.js';
import type { CheckOptions } from '../job.js';
import { checkOptions, checkShape } from '../options.js';
import { describePlace, locator, type Place } from '../places.js';
import { neverRead, record } from '../recording.js';
import { findWritable } from '../symbols.js';
import { Check, windowAt } from './check.js';
import { Findings, type LeakKind } from './compare.js';
import { trials, usualRuns } from './secrets.js';

/** The options of `constantTime`. */
export interface ConstantTimeOptions extends CheckOptions {
  /**
   * How many times to run the call. The first two runs use the firmware's own secret, and the
   * others use random secrets and ones that are crafted to bring out leaks. The default is enough
   * for all the crafted ones: 84 runs for a key of 16 bytes.
   */
  runs?: number;
}

/** An instruction whose timing can depend on a secret. */
export interface TimingLeak extends Place {
  /** What the secret decides at this instruction. */
  kind: LeakKind;
  /** The calls that led to the instruction when the leak first showed, innermost first. */
  callers: Place[];
  /** A description of the secret with which the leak first showed. */
  secret: string;
}

/** What `constantTime` found. */
export interface ConstantTimeResult {
  /** How many times the call was run. */
  runs: number;
  /** The leaks, in the order in which they showed. It is empty if none did. */
  leaks: TimingLeak[];
}

/**
 * Runs a call with random and crafted secrets, and finds each instruction whose branch, address or
 * timing differs between them. A leak that none of those secrets brings out is not found.
 */
export async function constantTime(options: ConstantTimeOptions): Promise<ConstantTimeResult> {
  checkOptions(options, { ...checkShape, runs: 'a number' });
  checkCount('The number of secrets', options.secrets.length, 1);
  const image = readImage(options.elf);
  const variables = findWritable(image, options.secrets);
  const total = checkCount('runs', options.runs ?? usualRuns(variables), 3, 1e9);
  const findings = new Findings(image.program);
  const task = { options, image, variables, findings };

  const { difference } = await compareRuns(task, total, () => true, 0);
  if (difference && findings.all.size === 0) {
    // The hashes differ beyond the window, so that run is repeated with the window moved there.
    const quiet = { ...task, options: { ...options, onProgress: undefined } };
    const { run, piece } = difference;
    await compareRuns(quiet, run + 1, (each) => each < 2 || each === run, Math.max(0, piece - 1));
  }
  const found = [...findings.all.values()];
  if (difference && found.length === 0) throw unrepeatable(task);
  const place = locator(
    image,
    found.flatMap(({ address, callers }) => [address, ...callers]),
  );
  const leaks = found.map(({ kind, address, callers, label }) => ({
    kind,
    ...place(address),
    callers: callers.map(place),
    secret: label,
  }));
  return { runs: total, leaks };
}

interface Task {
  options: ConstantTimeOptions;
  image: Image;
  variables: Variable[];
  findings: Findings;
}

/** Runs the `chosen` ones among the first `total` trials. */
async function compareRuns(
  task: Task,
  total: number,
  chosen: (run: number) => boolean,
  firstPiece: number,
): Promise<Check> {
  const { options, image, variables } = task;
  /** Describes the secret of each run that has been sent and has not ended, oldest first. */
  const labels: string[] = [];
  function* runs(own: Uint8Array[]): Generator<Uint8Array[]> {
    const all = trials(variables, own, options.seed ?? 1);
    for (let run = 0; run < total; run++) {
      const { label, values } = all.next().value;
      if (!chosen(run)) continue;
      labels.push(label);
      yield values;
    }
  }

  const check = new Check(task.findings);
  const unread = new Set(variables);
  const plan = { function: options.function, variables, runs, timing: windowAt(firstPiece) };
  for await (const event of naming(record(options, image, plan), labels)) {
    if (event instanceof Uint32Array) {
      check.add(event, labels[0]);
      continue;
    }
    labels.shift();
    check.endRun(event.hashes);
    if (check.runs === 2 && check.difference) throw unrepeatable(task);
    for (const [i, variable] of variables.entries()) if (event.read[i]) unread.delete(variable);
    options.onProgress?.({ done: check.runs, total });
  }
  if (!check.difference) for (const variable of unread) throw neverRead(options.function, variable);
  return check;
}

/** Adds the secret to the message of a run that fails, as the firmware alone would not have failed. */
async function* naming<T>(events: AsyncGenerator<T>, labels: string[]): AsyncGenerator<T> {
  try {
    yield* events;
  } catch (cause) {
    if (!(cause instanceof CofferdamError) || cause.code !== 'INVALID_ARGUMENT' || !labels.length)
      throw cause;
    throw unusable(
      `${cause.message} The secret was ${labels[0]}. If it must have a certain form, name only the bytes that are free.`,
      cause,
    );
  }
}

function unrepeatable({ options, image, findings }: Task): Error {
  const first = [...findings.all.values()].at(0);
  const where = first ? `, first at ${describePlace(image, first.address)}` : '';
  return unusable(
    `Two runs of ${options.function} with the same secret differ${where}. It depends on a timer or an interrupt. Check a function that does not.`,
  );
}
