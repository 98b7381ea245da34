/** Points of G1 on BLS12-381, in the library's 48-byte encoding. The library exports no addition. */
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { show } from '../sandbox/show.js';

const { Point } = bls12_381.G1;
export const POINT_BYTES = 48;

function decode(bytes: unknown): typeof Point.BASE | undefined {
  if (!(bytes instanceof Uint8Array) || bytes.length !== POINT_BYTES) return undefined;
  try {
    return Point.fromBytes(bytes);
  } catch {
    return undefined;
  }
}

function toPoint(bytes: unknown): typeof Point.BASE {
  const point = decode(bytes);
  if (point) return point;
  throw new TypeError(`Expected the ${POINT_BYTES} bytes of a point, but found ${show(bytes)}.`);
}

export function isPoint(bytes: unknown): bytes is Uint8Array {
  return decode(bytes) !== undefined;
}

export function add(a: Uint8Array, b: Uint8Array): Uint8Array {
  return toPoint(a).add(toPoint(b)).toBytes();
}

export function subtract(a: Uint8Array, b: Uint8Array): Uint8Array {
  return toPoint(a).subtract(toPoint(b)).toBytes();
}
