/** The groups and their encodings, as docs/formats.md defines them, on @noble/curves. */
import type { BlsCurvePair } from '@noble/curves/abstract/bls.js';
import type { Fp12, Fp2 } from '@noble/curves/abstract/tower.js';
import type { WeierstrassPoint } from '@noble/curves/abstract/weierstrass.js';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bytesToNumberBE, concatBytes, numberToBytesBE } from '@noble/curves/utils.js';
import { bnCurve } from './bn.js';

export type G1 = WeierstrassPoint<bigint>;
export type G2 = WeierstrassPoint<Fp2>;

interface Definition {
  /** In stored formats. */
  number: number;
  noble: BlsCurvePair;
  u: bigint;
  suite: string;
  flags: { always: number; identity: number; larger: number };
  /** What takes a point of the curve into G1. */
  cofactor: bigint;
  generator: G2;
  hashToG2: (message: Uint8Array, label: string) => G2;
}

function bn(number: number, name: string, u: bigint): Definition {
  const flags = { always: 0, identity: 0x40, larger: 0x80 };
  return { ...bnCurve(u), number, u, suite: `${name}G2_XMD:SHA-256_SVDW_RO_`, flags, cofactor: 1n };
}

const definitions = {
  'bls12-381': (): Definition => ({
    number: 1,
    noble: bls12_381,
    u: -0xd201000000010000n,
    suite: 'BLS12381G2_XMD:SHA-256_SSWU_RO_',
    flags: { always: 0x80, identity: 0x40, larger: 0x20 },
    cofactor: 0xd201000000010001n,
    generator: bls12_381.G2.Point.BASE,
    hashToG2: (message, DST) => bls12_381.G2.hashToCurve(message, { DST }),
  }),
  bn254n: () => bn(2, 'BN254N', -(2n ** 62n + 2n ** 55n + 1n)),
  bn766: () => bn(3, 'BN766', -(2n ** 190n + 0xabbb5n)),
};

export class CurveModel {
  readonly definition: Definition;
  readonly fields: BlsCurvePair['fields'];
  readonly G1: BlsCurvePair['G1']['Point'];
  readonly G2: BlsCurvePair['G2']['Point'];
  readonly p: bigint;
  readonly r: bigint;
  /** The length of an element of Fp. */
  readonly bytes: number;

  constructor(name: keyof typeof definitions) {
    this.definition = definitions[name]();
    const { fields, G1, G2 } = this.definition.noble;
    [this.fields, this.G1, this.G2] = [fields, G1.Point, G2.Point];
    [this.p, this.r, this.bytes] = [fields.Fp.ORDER, fields.Fr.ORDER, fields.Fp.BYTES];
  }

  pairing(p: G1, q: G2): Fp12 {
    return p.is0() ? this.fields.Fp12.ONE : this.definition.noble.pairing(p, q);
  }

  /** x^3 + b */
  ySquared(x: bigint): bigint {
    return this.fields.Fp.create(x ** 3n + this.G1.CURVE().b);
  }

  encodeG1(point: G1): Uint8Array {
    const { x, y } = point.toAffine();
    return this.compress([x], y, point.is0());
  }

  encodeG2(point: G2): Uint8Array {
    const { x, y } = point.toAffine();
    return this.compress([x.c1, x.c0], y.c1 || y.c0, point.is0());
  }

  encodeGt(element: Fp12): Uint8Array {
    return this.fields.Fp12.toBytes(element);
  }

  /** Each of these decoders trusts its input. */
  decodeG1(bytes: Uint8Array): G1 {
    if (bytes[0] & this.definition.flags.identity) return this.G1.ZERO;
    const [x] = this.#coordinates(bytes);
    const point = this.G1.fromAffine({ x, y: this.fields.Fp.sqrt(this.ySquared(x)) });
    return this.encodeG1(point)[0] === bytes[0] ? point : point.negate();
  }

  decodeG2(bytes: Uint8Array): G2 {
    const [c1, c0] = this.#coordinates(bytes);
    const point = this.liftG2({ c0, c1 });
    return this.encodeG2(point)[0] === bytes[0] ? point : point.negate();
  }

  decodeGt(bytes: Uint8Array): Fp12 {
    return this.fields.Fp12.fromBytes(bytes);
  }

  /** A point of the twist with this x. Throws if there is none. */
  liftG2(x: Fp2): G2 {
    const F = this.fields.Fp2;
    return this.G2.fromAffine({ x, y: F.sqrt(F.add(F.pow(x, 3n), this.G2.CURVE().b)) });
  }

  /** Checks nothing, so it can also make bad encodings. */
  compress(x: bigint[], y = 0n, isIdentity = false): Uint8Array {
    const { always, identity, larger } = this.definition.flags;
    const bytes = concatBytes(...x.map((part) => numberToBytesBE(part, this.bytes)));
    bytes[0] |= always | (isIdentity ? identity : 0) | (2n * y > this.p ? larger : 0);
    return bytes;
  }

  #coordinates(encoded: Uint8Array): bigint[] {
    const { always, identity, larger } = this.definition.flags;
    const bytes = Uint8Array.from(encoded);
    bytes[0] &= ~(always | identity | larger);
    return Array.from({ length: bytes.length / this.bytes }, (_, i) =>
      bytesToNumberBE(bytes.subarray(i * this.bytes, (i + 1) * this.bytes)),
    );
  }
}
