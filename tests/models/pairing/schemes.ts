/** The pairing MAC, the KEM and the samplers, with the whole key and no blinding. */
import { FpIsSquare } from '@noble/curves/abstract/modular.js';
import { concatBytes } from '@noble/curves/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { CurveModel, G1, G2 } from './curves.js';

function labelledHash(label: string, ...parts: Uint8Array[]): Uint8Array {
  return sha256(concatBytes(new TextEncoder().encode(label), ...parts));
}

export function digestPoint({ definition }: CurveModel, digest: Uint8Array): G2 {
  return definition.hashToG2(digest, `COFFERDAM-PAIRING-MAC-V01-with-${definition.suite}`);
}

export function messagePoint(curve: CurveModel, message: Uint8Array): G2 {
  return digestPoint(curve, sha256(message));
}

export function digestTag(element: Uint8Array): Uint8Array {
  return labelledHash('COFFERDAM-PAIRING-MAC-V01-TAG', element);
}

export function elementTag(curve: CurveModel, key: G1, message: Uint8Array): Uint8Array {
  return curve.encodeGt(curve.pairing(key, messagePoint(curve, message)));
}

function sharedSecret(x: Uint8Array, ciphertext: Uint8Array, y: Uint8Array): Uint8Array {
  return labelledHash('COFFERDAM-KEM-V01-SECRET', x, ciphertext, y);
}

export function publicElement(curve: CurveModel, key: G1): Uint8Array {
  return curve.encodeGt(curve.pairing(key, curve.definition.generator));
}

export function encapsulate(
  curve: CurveModel,
  x: Uint8Array,
  s: bigint,
): { ciphertext: Uint8Array; sharedSecret: Uint8Array } {
  const ciphertext = curve.encodeG2(curve.definition.generator.multiplyUnsafe(s));
  const y = curve.encodeGt(curve.fields.Fp12.pow(curve.decodeGt(x), s));
  return { ciphertext, sharedSecret: sharedSecret(x, ciphertext, y) };
}

export function isOnCurve(curve: CurveModel, x: bigint): boolean {
  return FpIsSquare(curve.fields.Fp, curve.ySquared(x));
}

/** The point with this x whose y has the quadratic character of `sign`. */
export function pointAt(curve: CurveModel, x: bigint, sign: bigint): G1 {
  const { Fp } = curve.fields;
  const root = Fp.pow(curve.ySquared(x), (curve.p + 1n) / 4n);
  return curve.G1.fromAffine({ x, y: FpIsSquare(Fp, sign) ? root : Fp.neg(root) });
}

/** Algorithm 1 of the KEM paper. It divides by zero at t = 0 and t^2 = -(1 + b). */
export function fouqueTibouchi(curve: CurveModel, t: bigint): G1 {
  const { Fp } = curve.fields;
  const s = Fp.pow(Fp.neg(3n), (curve.p + 1n) / 4n);
  const w = Fp.div(Fp.mul(s, t), Fp.add(curve.ySquared(1n), Fp.sqr(t)));
  const x1 = Fp.sub(Fp.div(s - 1n, 2n), Fp.mul(t, w));
  const x3 = Fp.add(1n, Fp.inv(Fp.sqr(w)));
  const x = [x1, Fp.create(-1n - x1)].find((candidate) => isOnCurve(curve, candidate)) ?? x3;
  return pointAt(curve, x, t);
}
