import { expect } from 'vitest';

const scale = Number(process.env.COFFERDAM_FUZZ_SCALE ?? 1);

/** `COFFERDAM_FUZZ_SCALE` multiplies every count of inputs. The floors are set for 1 or more. */
export const scaled = (inputs: number) => Math.ceil(inputs * scale);
export const MILLION = 1_000_000;

export interface Outcome {
  inputs: number;
  /** How many got past the parser. */
  accepted: number;
  covered: number;
  total: number;
}

/** Prints a run's figures, and fails if it was short, shallow, or below its floor in percent. */
export function judge(name: string, outcome: Outcome, wanted: number, floor: number) {
  const { inputs, accepted, covered, total } = outcome;
  const percent = Math.floor((100 * covered) / total);
  console.log(`${name}: ${inputs} inputs, ${accepted} accepted, ${percent}% (${covered}/${total})`);
  expect(inputs).toBeGreaterThanOrEqual(wanted);
  // The short runs are those without stubs, where a changed element is hardly ever in its group.
  expect(accepted, 'accepted inputs').toBeGreaterThan(wanted < 10_000 ? 0 : wanted / 200);
  expect(accepted).toBeLessThan(inputs);
  expect(percent, 'coverage').toBeGreaterThanOrEqual(floor);
}
