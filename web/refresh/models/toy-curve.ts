/** y² = x³ + 5 over the integers modulo 103: a BN curve (u = 1) small enough to draw whole. */
import type { Random } from '../../lib/random.js';

export const P = 103;
export const B = 5;
export const ORDER = 97;

/** `null` is the point at infinity. */
export type ToyPoint = { x: number; y: number } | null;

export function mod(value: number): number {
  return ((value % P) + P) % P;
}

function power(base: number, exponent: number): number {
  return exponent === 0 ? 1 : mod(base * power(base, exponent - 1));
}

export const invert = (value: number): number => power(value, P - 2);
export const isSquare = (value: number): boolean => power(value, (P - 1) / 2) !== P - 1;
export const squareRoot = (value: number): number => power(value, (P + 1) / 4);
export const ySquared = (x: number): number => mod(x ** 3 + B);

function negate(point: ToyPoint): ToyPoint {
  return point && { x: point.x, y: mod(-point.y) };
}

/** The chord-and-tangent rule. */
export function add(a: ToyPoint, b: ToyPoint): ToyPoint {
  if (!a || !b) return a ?? b;
  if (a.x === b.x && a.y !== b.y) return null;
  const slope = a.x === b.x ? 3 * a.x ** 2 * invert(2 * a.y) : (b.y - a.y) * invert(b.x - a.x);
  const x = mod(slope ** 2 - a.x - b.x);
  return { x, y: mod(slope * (a.x - x) - a.y) };
}

export const G: ToyPoint = { x: 2, y: 42 };

/** Every point of the curve: `multiples[n]` is nG. */
export const multiples: ToyPoint[] = [null];
while (multiples.length < ORDER) multiples.push(add(multiples[multiples.length - 1], G));

/** The n for which the point is nG. Only a toy curve gives that away. */
export function logarithm(point: ToyPoint): number {
  return multiples.findIndex((each) => each?.x === point?.x && each?.y === point?.y);
}

export function formatPoint(point: ToyPoint): string {
  return point ? `(${point.x}, ${point.y})` : '∞';
}

export interface ToySharing {
  first: ToyPoint;
  second: ToyPoint;
  /** The R that led here. The first sharing has none. */
  offset?: ToyPoint;
}

/** A random key's first sharing, and the sharing after each of `count` refreshes. */
export function refreshToyKey(random: Random, count: number): ToySharing[] {
  const draw = (): ToyPoint => multiples[1 + random.below(ORDER - 1)];
  let second = draw();
  const key = draw();
  let first = add(key, negate(second));
  const sharings: ToySharing[] = [{ first, second }];
  while (sharings.length <= count) {
    const offset = draw();
    first = add(first, offset);
    second = add(second, negate(offset));
    sharings.push({ first, second, offset });
  }
  return sharings;
}
