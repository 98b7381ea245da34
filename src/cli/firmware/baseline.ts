/** Compares cycles with those that an earlier `cofferdam cycles --json` printed. */
import { readFileSync } from 'node:fs';
import { badInput } from '../command.js';
import { plural } from './text.js';

interface Figures {
  cpu: string;
  calls: { name: string; cycles: number }[];
}

/** The most cycles that are allowed, given the baseline's. */
export type Tolerance = (cycles: number) => number;

export function parseTolerance(typed: string): Tolerance {
  const [, amount = '', unit = ''] =
    /^(\d+(?:\.\d+)?|\.\d+) *(%|cycles?)?$/i.exec(typed.trim()) ?? [];
  if (!amount || (!unit && Number(amount) !== 0)) {
    throw badInput(`--tolerance needs a unit, as in 1% or 20cycles; got "${typed}".`);
  }
  return (cycles) => cycles + (unit === '%' ? (cycles * Number(amount)) / 100 : Number(amount));
}

function checkFigures(value: unknown): asserts value is Figures {
  const fieldsOf = (object: unknown): Record<string, unknown> => ({ ...(object as object) });
  const { cpu, calls } = fieldsOf(value);
  if (typeof cpu !== 'string') throw new Error('it names no core');
  if (!Array.isArray(calls)) throw new Error('it has no list of calls');
  for (const { name, cycles } of calls.map(fieldsOf)) {
    if (typeof name !== 'string' || !Number.isFinite(cycles)) {
      throw new Error('a call lacks its name or cycles');
    }
  }
}

export function readBaseline(path: string, cpu: string): Figures {
  let figures: unknown;
  try {
    figures = JSON.parse(readFileSync(path, 'utf8'));
    checkFigures(figures);
  } catch (cause) {
    throw badInput(`The baseline ${path} must hold the output of cofferdam cycles --json`, cause);
  }
  if (figures.cpu === cpu) return figures;
  throw badInput(
    `The baseline ${path} is for the ${figures.cpu}, not the ${cpu}. Record one for each core.`,
  );
}

/** Each call is held to the baseline's call of the same function and number. */
export function compare(
  now: Figures,
  baseline: Figures,
  allowed: Tolerance,
): { lines: string[]; regressed: boolean } {
  const lines = [];
  let slower = 0;
  for (const name of new Set(now.calls.map((call) => call.name))) {
    const [fresh, old] = [now, baseline].map(({ calls }) =>
      calls.filter((call) => call.name === name),
    );
    if (fresh.length !== old.length) {
      throw badInput(
        `The baseline has ${plural(old.length, 'call')} of ${name}, and this run has ${fresh.length}, so they cannot be compared. Record the baseline again.`,
      );
    }
    for (const [index, { cycles }] of fresh.entries()) {
      const before = old[index].cycles;
      if (cycles === before) continue;
      const past = cycles > allowed(before);
      slower += Number(past);
      const change = `${cycles > before ? '+' : ''}${((100 * (cycles - before)) / before).toFixed(2)}%`;
      lines.push(
        `${name}, call ${index + 1}: ${before} to ${cycles} cycles (${change})${past ? ', a regression' : ''}`,
      );
    }
  }
  lines.push(
    slower
      ? `Slower than the baseline, past the tolerance: ${plural(slower, 'call')}.`
      : 'No call is slower than the baseline and its tolerance allow.',
  );
  return { lines, regressed: slower > 0 };
}
