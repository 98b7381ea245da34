/** One attack, run on a fixed key and on refreshed shares, with more and more traces. */
import { recoverCoordinate } from './attack.js';
import { capture, COORDINATES, LIMBS, PRODUCTS_PER_TAG, type Capture } from './capture.js';
import { forges } from './forge.js';
import { observe } from './power.js';
import type { Results, Success } from './results.js';

export const DEFAULT_TRACES = 48;
const SIGMAS = [2, 4];
/** Each is the same firmware run, with noise of its own. */
const TRIALS = 4;

export async function runExperiment(
  elf: string,
  most: number,
  log: (line: string) => void,
): Promise<Results> {
  log(`Tagging ${most} messages on each of two emulated devices`);
  const devices = await capture(elf, most);
  const counts = [...new Set([1, 2, 4, 6, 8, 12, 16, 24].map((n) => Math.ceil((most * n) / 24)))];
  const rows: Results['rows'] = [];
  for (const sigma of SIGMAS) {
    log(`Attacking both, with noise of ${sigma} bits`);
    for (const traces of counts) {
      const fixed = await attack(devices.fixed, sigma, traces);
      rows.push({
        sigma,
        traces,
        fixed,
        refreshed: await attack(devices.refreshed, sigma, traces),
      });
    }
  }
  return { version: 1, trials: TRIALS, limbs: TRIALS * COORDINATES * LIMBS, rows };
}

/** To be generous, a guess counts if the limb had that value in any of the tags. */
async function attack(device: Capture, sigma: number, traces: number): Promise<Success> {
  const seen = device.products.map((products) => products.slice(0, traces * PRODUCTS_PER_TAG));
  const success = { limbs: 0, forgeries: 0 };
  for (let trial = 0; trial < TRIALS; trial++) {
    const guesses = seen.map((products, coordinate) =>
      recoverCoordinate(observe(products, sigma, `noise ${trial} ${coordinate}`)),
    );
    const right = guesses.flatMap((limbs, coordinate) =>
      limbs.filter((limb, i) => seen[coordinate].some(({ secret }) => secret[i] === limb)),
    );
    success.limbs += right.length;
    success.forgeries += Number(await forges(guesses, device.verifier));
  }
  return success;
}
