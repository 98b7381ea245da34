/**
 * The attacks that take secrets from single products, one after another. What one search recovers
 * is often the known factor of the next.
 */
import { invert } from '@noble/curves/abstract/modular.js';
import { numberToBytesBE } from '@noble/curves/utils.js';
import { inspectSampler } from 'cofferdam/inspect';
import type { Core, Secret } from './core.js';
import { decode, Fp, fromMontgomery, G1, p, type Point, ratio, toMontgomery } from './curve.js';
import type { M4 } from './m4.js';
import { GCD_STEPS, gcdInput, gcdSteps, learn, turnsOf } from './masks.js';
import type { Trace } from './power.js';

/** One attempt at one noise. */
export interface Attempt {
  noise: number;
  gaussian: () => number;
  /** Searches for a secret, given its known factor if it has one. It may throw `GaveUp`. */
  recover(secret: Secret, known?: bigint): bigint;
}

export class GaveUp extends Error {}

export interface Chain {
  /** How many secrets it must recover. */
  links: number;
  /** The x of each share. */
  shares(attempt: Attempt): bigint[];
  /** The export of the verifier or the public key. */
  victim: Uint8Array;
}

/** A number enters Montgomery's form by a product with this. */
const R_SQUARED = toMontgomery(toMontgomery(1n));
const SHARES = [0, 1];

/** `conversions`. The traces are of reading each share's x in turn, in one or more loads. */
export function onLoads(core: Core, traces: Trace[]): Chain {
  const secrets = SHARES.map((share) =>
    core.factor(
      traces.filter((_, i) => i % 2 === share),
      0,
    ),
  );
  return {
    links: 2,
    shares: (attempt) => secrets.map((x) => attempt.recover(x, R_SQUARED)),
    victim: traces[0].end.output,
  };
}

/** Saving a share multiplies its projective x by 1 / z, which is a known factor once z is found. */
function savedX(core: Core, trace: Trace): (attempt: Attempt, z: bigint) => bigint {
  const x = core.factor([trace], core.factors(trace).length - 3);
  return (attempt, z) => ratio(fromMontgomery(attempt.recover(x, ratio(1n, z))), z);
}

/** The traces are of encoding points: some to profile on, and last the two shares. */
export interface Saves {
  own: Trace[];
  shares: Trace[];
  victim: Uint8Array;
}

/** `squarings`. The power that inverts z begins by squaring it. */
export function onSquarings(core: M4, { shares, victim }: Saves): Chain {
  const steps = shares.map((trace) => ({ z: core.squaring(trace, 0), x: savedX(core, trace) }));
  return {
    links: 4,
    shares: (attempt) => steps.map(({ z, x }) => x(attempt, fromMontgomery(attempt.recover(z)))),
    victim,
  };
}

/** `inversion`. If the GCD inverts z, its masks spell z out. */
export function onInversion(core: Core, { own, shares, victim }: Saves): Chain {
  const read = learn(
    own.flatMap((trace) => turnsOf(trace, GCD_STEPS)),
    own.flatMap((trace) => gcdSteps(fromMontgomery(core.factors(trace)[0][1]))),
  );
  const steps = shares.map((trace) => ({
    rows: turnsOf(trace, GCD_STEPS),
    x: savedX(core, trace),
  }));
  return {
    links: 2,
    shares: (attempt) =>
      steps.map(({ rows, x }) => x(attempt, gcdInput(read(rows, attempt.noise, attempt.gaussian)))),
    victim,
  };
}

/** A sum of points begins with the products of the two x, of the two y, and of the two z. */
const [SUM_PRODUCTS, XX, ZZ] = [12, 0, 2];

/**
 * `chain`. The sampler's draws meet a known factor, and give the t of each encoding. That is a known
 * factor of the denominator from which the encoding's z is made. Those fix R and its coordinates,
 * which are known factors of each share as R is added to it, unless R is blinded.
 */
export async function onRefresh(core: Core, sampling: Trace, moves: Trace[]): Promise<Chain> {
  const sampler = await inspectSampler({ curve: 'bn254n' });
  const length = (core.factors(sampling).length - SUM_PRODUCTS) / 2;
  const encodings = [0, length].map((start) =>
    [0, 3, length - 3].map((at) => core.factor([sampling], start + at)),
  );
  const sums = moves.map((move) =>
    [XX, ZZ].map((at) => core.factor([move], core.factors(move).length - SUM_PRODUCTS + at)),
  );

  function encoded(attempt: Attempt, [high, low, bottom]: Secret[]): Point {
    const [top, rest] = [high, low].map((part) => attempt.recover(part, R_SQUARED));
    const t = Fp.create((top << 128n) + rest);
    const z = Fp.create(t * fromMontgomery(attempt.recover(bottom, toMontgomery(t))) ** 2n);
    const { x, y } = decode(sampler.encode(numberToBytesBE(t, 32))).toAffine();
    return new G1(Fp.mul(x, z), Fp.mul(y, z), z);
  }

  function shares(attempt: Attempt): bigint[] {
    // Noble adds by the same formulas as the firmware, so it gets the same coordinates.
    const { X, Z } = encoded(attempt, encodings[0]).add(encoded(attempt, encodings[1]));
    return sums.map(([x, z]) =>
      ratio(attempt.recover(x, toMontgomery(X)), attempt.recover(z, toMontgomery(Z))),
    );
  }
  return { links: 10, shares, victim: sampling.end.output };
}

/** Where a line's real parts multiply the share's x, and its z. */
const LINE_PRODUCTS = [4, 0];

/** Takes each share from one line of its pairing, given the two known factors. */
export function lineSearch(
  core: Core,
  lines: Trace[],
): (attempt: Attempt, known: bigint[]) => bigint[] {
  const secrets = lines.map((line) => LINE_PRODUCTS.map((at) => core.factor([line], at)));
  return (attempt, known) =>
    secrets.map(([x, z]) => ratio(attempt.recover(x, known[0]), attempt.recover(z, known[1])));
}

/** `one-line`. The attacker expects the first line of a device of its own that does not blind. */
export function onOneLine(core: Core, lines: Trace[], expected: bigint[]): Chain {
  const search = lineSearch(core, lines);
  const known = LINE_PRODUCTS.map((at) => expected[at]);
  return { links: 4, shares: (attempt) => search(attempt, known), victim: lines[0].end.output };
}

/** re + im i, as whole numbers. */
export type Complex = [re: bigint, im: bigint];

export const times = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];
export const each = ([re, im]: Complex, change: (part: bigint) => bigint): Complex => [
  change(re),
  change(im),
];
const BLIND_BITS = 253;

/** The blind s for which s q is `product` modulo 2^256, if there is one. */
function divide(product: Complex, q: Complex): Complex[] {
  const norm = q[0] ** 2n + q[1] ** 2n;
  const twos = norm & -norm;
  const modulus = 2n ** 256n / twos;
  const inverse = invert(norm / twos, modulus);
  const blind = each(
    times(product, [q[0], -q[1]]),
    (part) => ((BigInt.asUintN(256, part) / twos) * inverse) % modulus,
  );
  const fits = times(blind, q).every((part, i) => BigInt.asUintN(256, part - product[i]) === 0n);
  return fits && blind.every((part) => part < 2n ** BigInt(BLIND_BITS)) ? [blind] : [];
}

/** The factors of x and z in the tangent at the point (x, y, 1) times `scale`: 3x^2 and 3b' - y^2. */
export function tangent(...held: [x: Complex, y: Complex, scale: Complex]): bigint[] {
  const [x, y, scale] = held.map((number) => each(number, fromMontgomery));
  const [xx, yy] = [times(x, x), times(y, y)];
  const line: Complex[] = [each(xx, (part) => 3n * part), [3n - yy[0], -3n - yy[1]]];
  return line.map((part) => toMontgomery(times(part, times(scale, scale))[0]));
}

/**
 * `reductions`. The public point is blinded as (x + mask) scale - mask scale. No factor there is
 * known, but each reduction shows the low half of its product, and those differ by x scale. That
 * gives the scale, so the first line, which is a known factor of each share.
 */
export function onReductions(core: Core, blinding: Trace, lines: Trace[]): Chain {
  const search = lineSearch(core, lines);
  const secrets = [0, 1, 2, 3].map((index) => core.reduction(blinding, index));
  // The point is public: a message's hash, or the ciphertext. It is quickest to read it from here.
  const factors = core.factors(blinding).map(([first]) => first);
  const [x, y] = [4, 7].map((at): Complex => [
    Fp.sub(factors[at], factors[1]),
    Fp.sub(factors[at + 1], factors[2]),
  ]);
  // Either part of x + mask may have passed p.
  const multiples = [0n, p].flatMap((re) => [0n, p].map((im): Complex => [x[0] - re, x[1] - im]));

  function shares(attempt: Attempt): bigint[] {
    const [excessRe, excessIm, re, im] = secrets.map((secret) => attempt.recover(secret));
    for (const scale of multiples.flatMap((q) => divide([re - excessRe, im - excessIm], q))) {
      try {
        return search(attempt, tangent(x, y, scale));
      } catch (error) {
        if (!(error instanceof GaveUp)) throw error;
      }
    }
    throw new GaveUp();
  }
  return { links: 8, shares, victim: blinding.end.output };
}
