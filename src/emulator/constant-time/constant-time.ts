import { createHash } from 'node:crypto';
import { CofferdamError } from '../../runtime/errors.js';
import { checkCount, grouped, pastLimit, unusable } from '../errors.js';
import { readImage, type Image } from '../image.js';
import type { CheckOptions } from '../job.js';
import { describePlace, locator, type Place } from '../places.js';
import { neverRead, record } from '../recording.js';
import { findWritable } from '../symbols.js';
import { Comparison, Findings, type LeakKind } from './compare.js';
import { trials, usualRuns } from './secrets.js';

/** What `constantTime` checks. */
export interface ConstantTimeOptions extends CheckOptions {
  /**
   * How many times to run the call. The first two runs have the firmware's own secret. The default
   * covers every crafted secret: 84 runs for a key of 16 bytes.
   */
  runs?: number;
}

/** An instruction whose timing can depend on a secret. */
export interface TimingLeak extends Place {
  kind: LeakKind;
  /** The calls that led there when it first showed, innermost first. */
  callers: Place[];
  /** The secret with which it first showed, in words. */
  secret: string;
}

export interface ConstantTimeResult {
  runs: number;
  /** In the order in which they showed. */
  leaks: TimingLeak[];
}

/** So many instructions of a run are stored, at 16 bytes each. A hash covers the whole of it. */
const MOST_STORED = 8_000_000;
/** A leak inside a branch that the first run skips shows only between two runs that take it. */
const MOST_REFERENCES = 4;

/**
 * Runs a call with random and crafted secrets, and finds each instruction whose branch, address or
 * timing differs between them. A leak that none of those secrets brings out is not found.
 */
export async function constantTime(options: ConstantTimeOptions): Promise<ConstantTimeResult> {
  checkCount('The number of secrets', options.secrets.length, 1);
  const image = readImage(options.elf);
  const variables = findWritable(image, options.secrets);
  const total = checkCount('runs', options.runs ?? usualRuns(variables), 3, 1e9);
  /** Of the runs that have been sent and have not ended. */
  const labels: string[] = [];
  function* runs(own: Uint8Array[]): Generator<Uint8Array[]> {
    const all = trials(variables, own, options.seed ?? 1);
    for (let run = 0; run < total; run++) {
      const { label, values } = all.next().value;
      labels.push(label);
      yield values;
    }
  }

  const check = new Check(image, options.function);
  const unread = new Set(variables);
  const plan = { function: options.function, variables, runs, timing: true };
  for await (const event of naming(record(options, image, plan), labels)) {
    if (event instanceof Uint32Array) {
      check.add(event, labels[0]);
      continue;
    }
    labels.shift();
    check.endRun();
    for (const [i, variable] of variables.entries()) if (event.read[i]) unread.delete(variable);
    options.onProgress?.({ done: check.runs, total });
  }
  for (const variable of unread) throw neverRead(options.function, variable);
  return { runs: total, leaks: check.leaks() };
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

class Check {
  runs = 0;
  private readonly findings: Findings;
  private readonly references: Uint32Array[] = [];
  private readonly digests = new Set<string>();
  private comparisons?: Comparison[];
  private stored: Uint32Array[] = [];
  private room = MOST_STORED;
  private hash = createHash('sha1');

  constructor(
    private readonly image: Image,
    private readonly name: string,
  ) {
    this.findings = new Findings(image.program);
  }

  add(records: Uint32Array, label: string): void {
    this.comparisons ??= this.references.map((each) => new Comparison(each, this.findings, label));
    for (const comparison of this.comparisons) comparison.add(records);
    this.hash.update(records);
    if (this.room <= 0) return;
    this.stored.push(records);
    this.room -= records.length / 4;
  }

  endRun(): void {
    if (
      this.comparisons?.every(({ branched }) => branched) &&
      this.references.length < MOST_REFERENCES
    ) {
      this.references.push(joined(this.stored));
    }
    if (this.digests.size < 2) this.digests.add(this.hash.digest('hex'));
    [this.comparisons, this.stored, this.hash] = [undefined, [], createHash('sha1')];
    this.room = MOST_STORED / MOST_REFERENCES;
    if (++this.runs === 2 && this.digests.size > 1) throw this.unrepeatable();
  }

  leaks(): TimingLeak[] {
    const found = [...this.findings.all.values()];
    if (found.length === 0 && this.digests.size > 1) {
      throw pastLimit(
        `${this.name} is not constant-time, but its runs differ only after ${grouped(MOST_STORED)} instructions, which is the limit for naming the place. Check the functions that it calls last.`,
      );
    }
    const place = locator(
      this.image,
      found.flatMap(({ address, callers }) => [address, ...callers]),
    );
    return found.map(({ kind, address, callers, label }) => ({
      kind,
      ...place(address),
      callers: callers.map(place),
      secret: label,
    }));
  }

  private unrepeatable(): Error {
    const first = [...this.findings.all.values()].at(0);
    const where = first ? `, first at ${describePlace(this.image, first.address)}` : '';
    return unusable(
      `Two runs of ${this.name} with the same secret differ${where}. It depends on a timer or an interrupt. Check a function that does not.`,
    );
  }
}

function joined(pieces: Uint32Array[]): Uint32Array {
  const whole = new Uint32Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) whole.set(piece, (at += piece.length) - piece.length);
  return whole;
}
