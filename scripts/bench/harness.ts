import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Bench } from 'tinybench';

/** What a suite in `scripts/bench/suites` returns: tables for the terminal and the manual. */
export type Tables = Record<string, string[][]>;

const ROUNDS = 9;

/**
 * Nanoseconds per call of each contender. They take turns, so that all meet the same machine, and
 * each one's figure is the median of its turns.
 */
export function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  turnMilliseconds = 60,
): Record<Name, number> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, call]) => ({
    name,
    call,
    batch: batchSize(call),
    turns: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { call, batch, turns } of entries) turns.push(turn(call, batch, turnMilliseconds));
  }
  const medians = entries.map(({ name, turns }) => [name, median(turns)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Warms a call up, and finds how many in a row take long enough that the clock does not count. */
function batchSize(call: () => unknown): number {
  return Math.ceil(200_000 / turn(call, 1, 150));
}

function turn(call: () => unknown, batch: number, time: number): number {
  const bench = new Bench({ time, iterations: 3, warmup: false, throws: true });
  bench.add(
    'turn',
    () => {
      for (let i = 0; i < batch; i++) call();
    },
    { async: false },
  );
  const [{ result }] = bench.runSync();
  if (result.state !== 'completed') throw new Error(`A benchmark ended as ${result.state}.`);
  return (result.latency.p50 * 1e6) / batch;
}

/** Nanoseconds for each of some calls that take up to seconds: the median of five turns each. */
export async function raceSlow(...calls: (() => unknown)[]): Promise<number[]> {
  const turns = calls.map((): number[] => []);
  for (let round = 0; round < 5; round++) {
    for (const [i, call] of calls.entries()) turns[i].push(await nanoseconds(call));
  }
  return turns.map(median);
}

/** How long one call takes. */
export async function nanoseconds(call: () => unknown): Promise<number> {
  const start = performance.now();
  await call();
  return (performance.now() - start) * 1e6;
}

export async function inTemporaryFolder<Result>(
  use: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'cofferdam-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A time in nanoseconds, with three digits and a fitting unit. */
export function duration(time: number): string {
  const unit = Math.min(3, Math.max(0, Math.floor(Math.log10(time + 0.5) / 3)));
  return `${Number((time / 1000 ** unit).toPrecision(3))} ${['ns', 'µs', 'ms', 's'][unit]}`;
}

export function ratio(numerator: number, denominator: number): string {
  return (numerator / denominator).toFixed(2);
}
