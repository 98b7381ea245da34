/** Runs one_factor.c, the search for a secret that meets a single known factor. */
import { execFileSync } from 'node:child_process';
import { leakAt } from './power.js';
import type { Product } from './products.js';

/** The millions of limbs that one search may try. */
const BUDGET = 1500;
/** Stands in for the variance of no noise. */
const LEAST_VARIANCE = 0.03;

/** Gives the secret's limbs from its noisy samples, or none. */
export type Solver = (noise: number, gaussian: () => number) => Int32Array;

/** The solver sees the known factor `a` and noisy weights, and nothing else of the product. */
export function oneFactorSolver(
  program: string,
  { a, values }: Product,
  places: number[][],
): Solver {
  return (noise, gaussian) => {
    const samples = places.flatMap((at) => {
      if (at.length === 0) return [0, 0];
      const { weight, repeats } = leakAt(values, at);
      const variance = noise ** 2 / repeats;
      return [weight + Math.sqrt(variance) * gaussian(), variance + LEAST_VARIANCE];
    });
    const input = [BUDGET, ...Uint32Array.from(a), ...samples].join(' ');
    const output = execFileSync(program, { input, encoding: 'utf8' });
    return Int32Array.from(output.match(/\d+/g) ?? [], Number);
  };
}
