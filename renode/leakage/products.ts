/**
 * The attacker's model of the M4's field multiplication, wasm/pairing/field/products_armv7m.S: both
 * words of every multiply in the product and in its reduction. A value belongs to a column, and
 * follows from the factors' limbs up to that one. So the limbs of a secret fall one after another.
 */
import { readFirmware, type FirmwareInstruction } from 'cofferdam/emulator';
import { LIMBS, limbsOf, p } from './curve.js';
import { leakAt, locate, sum, upTo, type Trace } from './power.js';
import type { Stage } from './search.js';

const MODULUS = limbsOf(p);
/** -1 / p mod 2^32. */
const INVERSE = 0xd79435e5 | 0;
const BLOCK = 4;

/** One call of `cofferdam_fp_mul`. */
export interface Product {
  a: Int32Array;
  b: Int32Array;
  values: Uint32Array;
}

export const isInProduct = ({ function: name }: FirmwareInstruction): boolean =>
  name === 'cofferdam_fp_mul_wide' || name === 'cofferdam_wide_reduce' || name === 'add_row';

/** Cuts traces of this firmware into their products. */
export function productCutter(elf: string): (trace: Trace) => Product[] {
  const firmware = readFirmware(elf);
  const inside = new Set(firmware.instructions.filter(isInProduct).map(({ address }) => address));
  const entry = firmware.functionAddress('cofferdam_fp_mul_wide');
  return ({ addresses, targets, values }) => {
    const pieces: number[][] = [];
    for (const [at, address] of addresses.entries()) {
      if (address === entry && addresses[at - 1] !== entry) pieces.push([]);
      if (inside.has(address)) pieces.at(-1)?.push(at);
    }
    // The routine streams `a` through r3, and holds `b` in r4 to r7.
    const loaded = (piece: number[], least: number, most: number): Int32Array =>
      Int32Array.from(
        piece.filter((at) => targets[at] >= least && targets[at] <= most).slice(0, LIMBS),
        (at) => values[at],
      );
    return pieces.map((piece) => ({
      a: loaded(piece, 3, 3),
      b: loaded(piece, 4, 7),
      values: Uint32Array.from(piece, (at) => values[at]),
    }));
  };
}

/** Each modelled value's column, and whether it is a high word, which needs whole limbs. */
const layout: { column: number; high: boolean }[] = [];
const model = new Int32Array(512);
/** The routine's registers: the column, and the four words that are pending above it. */
const registers = new Int32Array(BLOCK + 1);
const [wide, multipliers] = [new Int32Array(2 * LIMBS), new Int32Array(BLOCK)];
let next = 0;

function note(value: number, column: number, high = false): void {
  if (next === layout.length) layout.push({ column, high });
  model[next++] = value;
}

/** Four UMAALs, which add `word` times a block to column `at`. Columns past `last` are left out. */
function multiplyColumn(
  word: number,
  block: Int32Array,
  from: number,
  at: number,
  last: number,
): void {
  registers[0] = wide[at];
  for (let i = 0; i < BLOCK; i++) {
    if (at + i > last) {
      next += 2;
      continue;
    }
    const addends = (registers[i] >>> 0) + (registers[i + 1] >>> 0);
    const low = (Math.imul(word, block[from + i]) + addends) | 0;
    // A double holds the sum to within 2^12, which leaves no doubt about its high word.
    const whole = (word >>> 0) * (block[from + i] >>> 0) + addends;
    registers[i] = low;
    registers[i + 1] = (whole - (low >>> 0)) / 2 ** 32 + 0.5;
    note(low, at + i);
    note(registers[i + 1], at + i, true);
  }
  wide[at] = registers[0];
}

function storePending(at: number): void {
  for (let i = 0; i < BLOCK; i++) wide[at + i] = registers[i + 1];
}

/** Fills `model`, up to the column `last`. It starts with the limbs of the secret. */
function simulate(known: Int32Array, secret: Int32Array, last: number): Int32Array {
  next = 0;
  wide.fill(0);
  for (let i = 0; i < LIMBS; i++) note(secret[i], i);
  for (let start = 0; start < LIMBS; start += BLOCK) {
    registers.fill(0);
    for (let i = 0; i < LIMBS; i++) multiplyColumn(known[i], secret, start, start + i, last);
    storePending(start + LIMBS);
  }
  for (let start = 0; start < LIMBS; start += BLOCK) {
    registers.fill(0);
    for (let i = 0; i < BLOCK; i++) {
      const column = (wide[start + i] + registers[1]) | 0;
      multipliers[i] = Math.imul(column, INVERSE);
      note(column, start + i);
      note(multipliers[i], start + i);
      multiplyColumn(multipliers[i], MODULUS, 0, start + i, last);
    }
    for (let i = BLOCK; i < LIMBS; i++) {
      multiplyColumn(MODULUS[i], multipliers, 0, start + i, last);
    }
    storePending(start + LIMBS);
  }
  return model;
}

/** For each modelled value, the samples of a product that hold it. The secret is its factor `b`. */
export function profileProducts(products: Product[]): number[][] {
  return locate(
    products.map(({ a, b, values }) => ({
      values,
      predicted: simulate(a, b, Infinity).slice(0, layout.length),
    })),
  );
}

/** What the attacker has of one product: its samples, and what it takes the other factor to be. */
export interface Observed {
  known: Int32Array;
  values: Uint32Array;
}

/**
 * The stages of a search for one secret, from its products with known factors. Each value waits
 * for its column. That is quick for many products; one_product.c gets more out of a single one.
 */
export function productStages(products: Observed[], places: number[][]): Stage[] {
  const turnOf = (i: number): number => Math.min(layout[i].column, LIMBS - 1);
  return upTo(LIMBS).map((limb) => {
    const last = limb === LIMBS - 1 ? 2 * LIMBS : limb;
    const own = upTo(layout.length).filter(
      (i) => i >= LIMBS && places[i].length > 0 && turnOf(i) === limb,
    );
    const isEarly = (i: number): boolean => layout[i].column === limb && !layout[i].high;
    const parts = [own.filter(isEarly), own.filter((i) => !isEarly(i))];
    const early = 1 + products.length * parts[0].length;

    function open(earlierWords: Int32Array): ReturnType<Stage['open']> {
      const secret = new Int32Array(LIMBS);
      secret.set(earlierWords);
      function all(guess: number, out: Int32Array): void {
        out[0] = secret[limb] = guess;
        let [low, rest] = [1, early];
        for (const { known } of products) {
          const values = simulate(known, secret, last);
          for (const i of parts[0]) out[low++] = values[i];
          for (const i of parts[1]) out[rest++] = values[i];
        }
      }
      // A low word in the limb's own column is linear in that limb, so two points give its line.
      const [offsets, slopes] = [0, 1].map((guess) => {
        const out = new Int32Array(1 + products.length * own.length);
        all(guess, out);
        return out;
      });
      for (let i = 0; i < early; i++) slopes[i] -= offsets[i];
      function linear(guess: number, out: Int32Array): void {
        for (let i = 0; i < early; i++) out[i] = Math.imul(slopes[i], guess) + offsets[i];
      }
      return { early: linear, all };
    }

    const leaks = parts.flatMap((part) =>
      products.flatMap(({ values }) => part.map((i) => leakAt(values, places[i]))),
    );
    // Every product loads the limb itself, which is one value however often it is seen.
    const loads = products.map(({ values }) => leakAt(values, places[limb]));
    const itself = {
      weight: sum(loads.map((load) => load.weight)) / loads.length,
      repeats: sum(loads.map((load) => load.repeats)),
    };
    return { leaks: [itself, ...leaks], early, open };
  });
}
