/**
 * Computes how likely an attack on a scheme is, and how much a key may be used before that chance
 * is too high. Start with `bounds`.
 *
 * @module cofferdam/bounds
 */
import { ewcdm, hashThenPrf, wegmanCarter, wegmanCarterShoup, wmac } from './constructions.js';
import type { ConstructionBound } from './constructions.js';
import { elihash, sumOfPolynomials, xpoly } from './hashes.js';
import type { ElihashUsage, HashBound, PolynomialHashUsage } from './hashes.js';
import { kem, kemKiltzPietrzak, pairingMac } from './leakage.js';
import type { LeakageBound, PairingMacUsage } from './leakage.js';
import type { MacBound, TruncatedMacUsage } from './mac-bound.js';
import { gmac, mac611, poly1305, type Mac611Bound } from './nonce-macs.js';
import {
  cbcMac,
  chaskey,
  elimac,
  lightmac,
  pcMac,
  pcMacOriginal,
  type PcMacUsage,
} from './prf-macs.js';

export type { ConstructionBound, ConstructionUsage } from './constructions.js';
export { curves, type CurveLevel, type CurveName } from './curves.js';
export type { BoundDescription, Formula } from './description.js';
export type { ElihashUsage, HashBound, PolynomialHashUsage } from './hashes.js';
export type { LeakageBound, LeakageUsage, PairingMacUsage } from './leakage.js';
export type { MacBound, MacUsage, TruncatedMacUsage } from './mac-bound.js';
export type { Mac611Bound, Mac611Usage } from './nonce-macs.js';
export type { PcMacUsage } from './prf-macs.js';

/**
 * The security bound of each scheme. A bound is a proven upper limit on the attacker's chance of
 * success, unless it is marked `heuristic`. That chance is called the advantage, and is given as a
 * base-2 logarithm, so -40 means one in 2^40. `log2Advantage` computes it for a given use, and
 * `maxQueries` finds how much use keeps it below a given risk. Each bound also carries its formula,
 * source and assumptions.
 *
 * @example
 * bounds.mac611.log2Advantage({ queries: 2 ** 32, messageBytes: 7168 }); // about -50
 * bounds.chaskey.maxQueries({ log2Risk: -32, messageBytes: 1024 }); // rekey after this many
 */
export const bounds: {
  /** MAC611, as in `cofferdam/mac`. */
  readonly mac611: Mac611Bound;
  /** EliMAC, as in `cofferdam/mac`. This bound is a reconstruction, with no published proof. */
  readonly elimac: MacBound<TruncatedMacUsage>;
  /** LightMAC on AES, as in `cofferdam/mac`. */
  readonly lightmac: MacBound<TruncatedMacUsage>;
  /** Chaskey, as in `cofferdam/mac`. */
  readonly chaskey: MacBound<TruncatedMacUsage>;
  /** GMAC, for comparison. */
  readonly gmac: MacBound<TruncatedMacUsage>;
  /** Poly1305-AES, for comparison. */
  readonly poly1305: MacBound;
  /** CBC-MAC on AES, for comparison. */
  readonly cbcMac: MacBound<TruncatedMacUsage>;
  /** PC-MAC, with the better bound from MAC611's paper. */
  readonly pcMac: MacBound<PcMacUsage>;
  /** PC-MAC, with its designers' own bound. */
  readonly pcMacOriginal: MacBound<PcMacUsage>;
  /** The MAC in `cofferdam/pairing`. */
  readonly pairingMac: LeakageBound<PairingMacUsage>;
  /**
   * The KEM in `cofferdam/pairing`, when a leak of any length reveals at most `leakedBits` bits.
   */
  readonly kem: LeakageBound;
  /** The same KEM, with the older bound for a leak that is at most `leakedBits` bits long. */
  readonly kemKiltzPietrzak: LeakageBound;
  /** A MAC that masks a hash with a random function of a nonce. */
  readonly wegmanCarter: ConstructionBound;
  /** A MAC that masks a hash with a block cipher's encryption of a nonce. */
  readonly wegmanCarterShoup: ConstructionBound;
  /** A MAC that passes a hash through a random function, and needs no nonce. */
  readonly hashThenPrf: ConstructionBound;
  /** A MAC that passes a hash and a nonce through a random function, as MAC611 does. */
  readonly wmac: ConstructionBound;
  /** A MAC that masks a hash with a nonce and its encryption, and then encrypts the result. */
  readonly ewcdm: ConstructionBound;
  /** MAC611's hash, which feeds the polynomial hash of each chunk into the next. */
  readonly xpoly: HashBound<PolynomialHashUsage>;
  /** A hash that adds up the polynomial hashes of a message's chunks. */
  readonly sumOfPolynomials: HashBound<PolynomialHashUsage>;
  /** EliMAC's hash. */
  readonly elihash: HashBound<ElihashUsage>;
} = {
  mac611,
  elimac,
  lightmac,
  chaskey,
  gmac,
  poly1305,
  cbcMac,
  pcMac,
  pcMacOriginal,
  pairingMac,
  kem,
  kemKiltzPietrzak,
  wegmanCarter,
  wegmanCarterShoup,
  hashThenPrf,
  wmac,
  ewcdm,
  xpoly,
  sumOfPolynomials,
  elihash,
};
