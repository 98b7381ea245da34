/**
 * `tangents`. The firmware has no room to keep the lines, so both pairings of a call compute them,
 * from the same blinded point. Each of those reductions is thus seen twice. Every tangent squares
 * the coordinates of a multiple of the point, and any one of them gives the tangents that follow.
 */
import {
  type Attempt,
  type Chain,
  type Complex,
  each,
  GaveUp,
  lineSearch,
  tangent,
  times,
} from './chains.js';
import { Fp, fromMontgomery, p, toMontgomery } from './curve.js';
import type { M4 } from './m4.js';
import { type Trace, upTo } from './power.js';

/** After 8 tangents and 3 chords, the loop has 54 tangents in a row. */
export const FIRST_LINE = 11;
export const TANGENTS = 54;
/** A tangent has six squarings, of y, z, y + z and x first. A chord has two. */
const SQUARINGS = 6;
const FIRST_SQUARING = 8 * SQUARINGS + 3 * 2;
const MOST_ROOTS = 256;

/** The elements whose squaring has these low halves, from their lowest bits up. */
function roots([real, imaginary]: bigint[]): Complex[] {
  // The firmware adds p to re - im if that is negative.
  return [0n, p].flatMap((wrap) => {
    let found: Complex[] = [[0n, 0n]];
    for (let bit = 0; bit < 256 && found.length <= MOST_ROOTS; bit++) {
      const steps = [0n, 1n << BigInt(bit)];
      const fits = (error: bigint): boolean => BigInt.asUintN(bit + 1, error) === 0n;
      found = found
        .flatMap(([re, im]) => steps.flatMap((a) => steps.map((b): Complex => [re + a, im + b])))
        .filter(([re, im]) => re < p && im < p && fits(2n * re * im - imaginary))
        .filter(([re, im]) => fits((re + im) * (re - im + wrap) - real));
    }
    return found.filter(([re, im]) => re < im === (wrap === p));
  });
}

/** Of elements as the firmware holds them. */
const product = (...factors: Complex[]): Complex =>
  factors.reduce((a, b) => each(times(a, b), fromMontgomery));

function quotient(a: Complex, [re, im]: Complex): Complex {
  const norm = Fp.create(re * re + im * im);
  return each(times(a, [re, -im]), (part) => toMontgomery(Fp.div(Fp.create(part), norm)));
}

/** The first of these attempts that does not give up. */
function firstOf<Result>(attempts: (() => Result)[]): Result {
  for (const attempt of attempts) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof GaveUp)) throw error;
    }
  }
  throw new GaveUp();
}

export function onTangents(core: M4, starts: Trace[], lines: Trace[][]): Chain {
  const squarings = core.repeatedSquarings(starts).slice(FIRST_SQUARING);
  const steps = upTo(TANGENTS).map((i) => {
    const [y, z, both, x] = squarings.slice(SQUARINGS * i);
    // Multiples of the public point are public. It is quickest to read them from here.
    const affine = ({ number }: typeof z): Complex => quotient(number, z.number);
    return {
      x: affine(x),
      y: affine(y),
      chances: [y, z, both, x].map((own) => ({
        step: i,
        ratio: affine(own),
        lows: own.reductions,
      })),
      searches: lines.map((own) => lineSearch(core, [own[i]])),
    };
  });

  const chances = steps.flatMap((step) => step.chances);

  /** From one squaring, the known factors of its tangent and of each later one. */
  function predict(attempt: Attempt, { step, ratio, lows }: (typeof chances)[0]): bigint[][] {
    const found = roots(lows.map((secret) => attempt.recover(secret)));
    if (found.length !== 1) throw new GaveUp();
    let z = quotient(found[0], ratio);
    return steps.slice(step).map(({ x, y }) => {
      const known = tangent(x, y, z);
      z = each(product(y, y, y, z, z, z, z), (part) => Fp.create(8n * part));
      return known;
    });
  }

  function shares(attempt: Attempt): bigint[] {
    const known = firstOf(chances.map((chance) => () => predict(attempt, chance)));
    const rest = steps.slice(-known.length);
    return lines.flatMap((_, share) =>
      firstOf(
        rest.map(
          ({ searches }, i) =>
            () =>
              searches[share](attempt, known[i]),
        ),
      ),
    );
  }
  return { links: 6, shares, victim: starts[0].end.output };
}
