/** Single products on the Cortex-M4, which one_product.c searches. */
import { execFileSync } from 'node:child_process';
import { type Core, LEAST_VARIANCE, type Secret } from './core.js';
import { limbsOf, numberOf } from './curve.js';
import { type Device, elfOf, type Images } from './devices.js';
import { meanLeak, type Trace } from './power.js';
import { type Product, productCutter, profileProducts } from './products.js';

/** What the attacker knows: one factor, that the two are equal, or only the modulus. */
const kinds = ['factor', 'squaring', 'reduction'] as const;

/** Traces from the attacker's own device, in which it finds where each value shows. */
export interface Profile {
  /** One that holds both products and squarings. */
  products: Trace;
  /** Several of the call whose reductions are attacked. */
  reductions: Trace[];
}

const isSquaring = ({ a, b }: Product): boolean => numberOf(a) === numberOf(b);

/** Each product in Fp2 is three by Karatsuba's method, and then a reduction of each part. */
function reduced(products: Product[], index: number): Int32Array {
  const start = 3 * (index >> 1);
  const [both, re, im] = products.slice(start).map(({ a, b }) => numberOf(a) * numberOf(b));
  return limbsOf(index % 2 === 0 ? re - im : both - re - im);
}

/** A squaring in Fp2 is (re + im)(re - im), then 2 re im, and then a reduction of each. */
export interface ComplexSquaring {
  /** What is squared. */
  number: [re: bigint, im: bigint];
  lowHalves: Int32Array[];
  values: Uint32Array;
}

function complexSquarings(products: Product[]): ComplexSquaring[] {
  return products.slice(1).flatMap((second, i) => {
    const first = products[i];
    const [sum, twiceRe, im] = [first.a, second.a, second.b].map(numberOf);
    if (twiceRe !== 2n * (sum - im) || im === 0n) return [];
    return {
      number: [sum - im, im],
      lowHalves: [first, second].map(({ a, b }) => limbsOf(numberOf(a) * numberOf(b))),
      values: Uint32Array.from([...first.values, ...second.values]),
    };
  });
}

export class M4 implements Core {
  private readonly program: string;
  private readonly cut: (trace: Trace) => Product[];
  private readonly places: Record<'factor' | 'squaring', number[][]>;
  private readonly ownReductions: Product[][];
  private readonly profile: Profile;

  constructor(images: Images, device: Device, profile: Profile) {
    const cutOwn = productCutter(images.shipped);
    const own = cutOwn(profile.products);
    this.program = images.solver;
    this.cut = productCutter(elfOf(images, device));
    this.profile = profile;
    this.ownReductions = profile.reductions.map(cutOwn);
    this.places = {
      factor: profileProducts(own.filter((product) => !isSquaring(product)).slice(0, 24)),
      squaring: profileProducts(own.filter(isSquaring).slice(0, 24)),
    };
  }

  factors(trace: Trace): [bigint, bigint][] {
    return this.cut(trace).map(({ a, b }) => [numberOf(a), numberOf(b)]);
  }

  factor(traces: Trace[], index: number): Secret {
    const products = traces.map((trace) => this.cut(trace)[index]);
    const samples = products.map(({ values }) => values);
    return this.secret('factor', products[0].b, samples, this.places.factor);
  }

  squaring(trace: Trace, index: number): Secret {
    const { b, values } = this.cut(trace)[index];
    return this.secret('squaring', b, [values], this.places.squaring);
  }

  /** A reduction of some number is all that shows of its product with 1. */
  reduction(trace: Trace, index: number): Secret {
    const places = profileProducts(
      this.ownReductions.map((products, i) => ({
        a: limbsOf(1n),
        b: reduced(products, index),
        values: this.profile.reductions[i].values,
      })),
    );
    return this.secret('reduction', reduced(this.cut(trace), index), [trace.values], places);
  }

  /** The squarings in Fp2 that these traces have in common, with their reductions averaged. */
  repeatedSquarings(traces: Trace[]): { number: [bigint, bigint]; reductions: Secret[] }[] {
    const all = traces.map((trace) => complexSquarings(this.cut(trace)));
    const places = [0, 1].map((part) =>
      profileProducts(
        all[0]
          .slice(0, 12)
          .map(({ lowHalves, values }) => ({ a: limbsOf(1n), b: lowHalves[part], values })),
      ),
    );
    return all[0].map(({ number, lowHalves }, i) => {
      const samples = all.map((each) => each[i].values);
      return {
        number,
        reductions: lowHalves.map((low, part) =>
          this.secret('reduction', low, samples, places[part]),
        ),
      };
    });
  }

  private secret(
    kind: (typeof kinds)[number],
    limbs: Int32Array,
    traces: Uint32Array[],
    places: number[][],
  ): Secret {
    const leaks = places.map((at) => meanLeak(traces, at));
    const search: Secret['search'] = (noise, gaussian, known) => {
      const samples = leaks.flatMap(({ weight, repeats }) => {
        if (repeats === 0) return [0, 0];
        const variance = noise ** 2 / repeats;
        return [weight + Math.sqrt(variance) * gaussian(), variance + LEAST_VARIANCE];
      });
      const numbers = Uint32Array.of(kinds.indexOf(kind), ...limbsOf(known), ...limbs);
      const input = [...numbers, ...samples].join(' ');
      const words = execFileSync(this.program, { input, encoding: 'utf8' }).match(/\d+/g);
      return words ? numberOf(Int32Array.from(words, Number)) : undefined;
    };
    return { truth: numberOf(limbs), search };
  }
}
