/** `bn254n`, as far as an attacker needs it to turn recovered words into points. */
import { Field } from '@noble/curves/abstract/modular.js';
import { weierstrass } from '@noble/curves/abstract/weierstrass.js';
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';

const u = -(2n ** 62n + 2n ** 55n + 1n);
export const p = 36n * u ** 4n + 36n * u ** 3n + 24n * u ** 2n + 6n * u + 1n;
export const r = p - 6n * u ** 2n;
export const B = 2n;
/** The 32-bit words of a field element. */
export const LIMBS = 8;

export const Fp = Field(p);
export const G1 = weierstrass({ p, n: r, h: 1n, a: 0n, b: B, Gx: p - 1n, Gy: 1n });
export type Point = typeof G1.BASE;

/** From words, the least significant first. */
export const numberOf = (limbs: Int32Array): bigint =>
  limbs.reduceRight((value, limb) => (value << 32n) | BigInt(limb >>> 0), 0n);

export const limbsOf = (value: bigint): Int32Array =>
  Int32Array.from({ length: LIMBS }, (_, i) => Number(BigInt.asIntN(32, value >> BigInt(32 * i))));

/** The firmware holds an element a as a * 2^256 mod p. */
export const fromMontgomery = (held: bigint): bigint => Fp.div(Fp.create(held), toMontgomery(1n));

export const toMontgomery = (a: bigint): bigint => Fp.create(a << 256n);

/** x / z, and 0 if a wrong guess has made z zero. */
export const ratio = (x: bigint, z: bigint): bigint => Fp.create(x * Fp.pow(Fp.create(z), p - 2n));

export function squareRoots(a: bigint): bigint[] {
  const root = Fp.pow(a, (p + 1n) / 4n);
  return Fp.sqr(root) === a ? [root, Fp.neg(root)] : [];
}

export const ySquared = (x: bigint): bigint => Fp.create(x ** 3n + B);

/** The two points with this x, or none. */
export const pointsAt = (x: bigint): Point[] =>
  squareRoots(ySquared(x)).map((y) => G1.fromAffine({ x: Fp.create(x), y }));

const SIGN = 1n << 255n;

export function encode(point: Point): Uint8Array {
  const { x, y } = point.toAffine();
  return numberToBytesBE(x | (2n * y > p ? SIGN : 0n), 4 * LIMBS);
}

export function decode(bytes: Uint8Array): Point {
  const number = bytesToNumberBE(bytes);
  return pointsAt(number % SIGN).filter((point) => bytesToNumberBE(encode(point)) === number)[0];
}
