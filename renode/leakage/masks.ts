/** Reads masks: words of all zeros or all ones, each of which stands for a secret bit. */
import { Fp, p } from './curve.js';
import { sum, type Trace, upTo, weight } from './power.js';

/** A row of weights for each turn of a loop, from the instructions that run in every turn. */
export function turnsOf({ addresses, values }: Trace, turns: number): number[][] {
  const counts = new Map<number, number>();
  for (const address of addresses) counts.set(address, (counts.get(address) ?? 0) + 1);
  const inLoop = values.filter((_, at) => (counts.get(addresses[at]) ?? 0) % turns === 0);
  const width = inLoop.length / turns;
  return upTo(turns).map((turn) =>
    Array.from(inLoop.subarray(turn * width, (turn + 1) * width), weight),
  );
}

/** A template attack: learns what each label looks like, and then names the labels of noisy rows. */
export function learn(
  rows: number[][],
  labels: number[],
): (rows: number[][], noise: number, gaussian: () => number) => number[] {
  const templates = upTo(Math.max(...labels) + 1).map((label) => {
    const own = rows.filter((_, i) => labels[i] === label);
    return upTo(rows[0].length).map((at) => {
      const mean = sum(own.map((row) => row[at])) / own.length;
      return { mean, variance: 0.25 + sum(own.map((row) => (row[at] - mean) ** 2)) / own.length };
    });
  });
  // A sample whose mean hardly depends on the label would add only noise, and chance patterns.
  const telling = upTo(rows[0].length).filter((at) => {
    const means = templates.map((template) => template[at].mean);
    return Math.max(...means) - Math.min(...means) > 12;
  });
  return (victim, noise, gaussian) =>
    victim.map((row) => {
      const measured = telling.map((at) => row[at] + noise * gaussian());
      const misfits = templates.map((template) =>
        sum(
          telling.map((at, i) => {
            const variance = template[at].variance + noise ** 2;
            return (measured[i] - template[at].mean) ** 2 / variance + Math.log(variance);
          }),
        ),
      );
      return misfits.indexOf(Math.min(...misfits));
    });
}

export const GCD_STEPS = 510;
export const [EVEN, ODD, SWAP] = [0, 1, 2];

/** What the binary GCD of wasm/pairing/field/gcd.c does at each step. */
export function gcdSteps(input: bigint): number[] {
  let [a, b] = [input, p];
  return upTo(GCD_STEPS).map(() => {
    const step = a % 2n === 0n ? EVEN : a < b ? SWAP : ODD;
    if (step === SWAP) [a, b] = [b, a];
    a = (step === EVEN ? a : a - b) / 2n;
    return step;
  });
}

/** Runs those steps backwards, from where every GCD ends to its input. */
export function gcdInput(steps: number[]): bigint {
  let [a, b] = [0n, 1n];
  for (const step of [...steps].reverse()) {
    a = step === EVEN ? 2n * a : 2n * a + b;
    if (step === SWAP) [a, b] = [b, a];
  }
  return Fp.create(a);
}
