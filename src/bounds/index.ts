/**
 * Security bounds, and their inverses.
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
 * Computes how likely an attack on a scheme is after a given use, and how much use keeps that
 * chance below a given risk. Each bound also carries its formula, source and assumptions.
 *
 * @example
 * bounds.mac611.log2Advantage({ queries: 2 ** 32, messageBytes: 7168 }); // about -50
 * bounds.chaskey.maxQueries({ log2Risk: -32, messageBytes: 1024 }); // rekey after this many
 */
export const bounds: {
  readonly mac611: Mac611Bound;
  readonly elimac: MacBound<TruncatedMacUsage>;
  readonly lightmac: MacBound<TruncatedMacUsage>;
  readonly chaskey: MacBound<TruncatedMacUsage>;
  readonly gmac: MacBound<TruncatedMacUsage>;
  readonly poly1305: MacBound;
  readonly cbcMac: MacBound<TruncatedMacUsage>;
  readonly pcMac: MacBound<PcMacUsage>;
  readonly pcMacOriginal: MacBound<PcMacUsage>;
  readonly pairingMac: LeakageBound<PairingMacUsage>;
  readonly kem: LeakageBound;
  readonly kemKiltzPietrzak: LeakageBound;
  readonly wegmanCarter: ConstructionBound;
  readonly wegmanCarterShoup: ConstructionBound;
  readonly hashThenPrf: ConstructionBound;
  readonly wmac: ConstructionBound;
  readonly ewcdm: ConstructionBound;
  readonly xpoly: HashBound<PolynomialHashUsage>;
  readonly sumOfPolynomials: HashBound<PolynomialHashUsage>;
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
