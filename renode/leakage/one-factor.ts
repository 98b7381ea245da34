/** Runs one_factor.c, the search for a secret that meets a single known factor. */
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fromRoot } from '../../scripts/lib/paths.js';
import { gcc } from '../../scripts/toolchain/tools.js';
import { leakAt } from './power.js';
import type { Product } from './products.js';

/** The millions of limbs that one search may try. */
const BUDGET = 1500;
/** Stands in for the variance of no noise. */
const LEAST_VARIANCE = 0.03;

/** Gives the secret's limbs from its noisy samples, or none. */
export type Solver = (noise: number, gaussian: () => number) => Int32Array;

let program: string | undefined;

function compile(): string {
  const output = fromRoot('build/one_factor');
  const source = fromRoot('renode/leakage/one_factor.c');
  mkdirSync(fromRoot('build'), { recursive: true });
  execFileSync(gcc(), ['-O3', '-march=native', '-ffp-contract=off', source, '-o', output, '-lm']);
  return output;
}

/** The solver sees the known factor `a` and noisy weights, and nothing else of the product. */
export function oneFactorSolver({ a, values }: Product, places: number[][]): Solver {
  return (noise, gaussian) => {
    const samples = places.flatMap((at) => {
      if (at.length === 0) return [0, 0];
      const { weight, repeats } = leakAt(values, at);
      const variance = noise ** 2 / repeats;
      return [weight + Math.sqrt(variance) * gaussian(), variance + LEAST_VARIANCE];
    });
    const input = [BUDGET, ...Uint32Array.from(a), ...samples].join(' ');
    const output = execFileSync((program ??= compile()), { input, encoding: 'utf8' });
    return Int32Array.from(output.match(/\d+/g) ?? [], Number);
  };
}
