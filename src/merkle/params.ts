import { describe, invalid, isBytes } from '../runtime/arguments.js';
import { cleanName, type Family, type Scheme } from './families/family.js';
import { hss, lms, type LmsParams } from './families/lms.js';
import { mss, type MssParams } from './families/mss.js';
import { xmss, type XmssParams } from './families/xmss.js';

/** @internal */
export type { Scheme } from './families/family.js';

/** A parameter set, which is all that a verifier must know besides the public key. */
export type MerkleParams = XmssParams | LmsParams | MssParams;

/** @internal */
export const SCHEME_BYTES = 5;

/** @internal The family that must make sense of `params`. */
export function familyNamedBy(params: unknown): Family {
  if (typeof params === 'string') {
    return [lms, hss].find(({ name }) => cleanName(params).startsWith(name)) ?? xmss;
  }
  if (typeof params === 'object' && params !== null && !isBytes(params)) return mss;
  const expected = "a name such as 'XMSS-SHA2_10_256', or { hash, height, winternitzBits }";
  throw invalid('params', expected, describe(params));
}

/** @internal `scheme` must be one that the C has accepted. */
export function familyOf(scheme: Scheme): Family {
  return [lms, hss, mss].find(({ codes }) => codes.has(scheme.family)) ?? xmss;
}

/** @internal Throws unless a key can be made with `params`. */
export function toScheme(params: unknown): Scheme {
  return familyNamedBy(params).toScheme(params);
}

/** @internal */
export function paramsOf(scheme: Scheme): MerkleParams {
  return familyOf(scheme).paramsOf(scheme);
}

/** @internal The height of one layer's trees. */
export function treeHeight(scheme: Scheme): number {
  return scheme.height / scheme.layers;
}

/** @internal */
export function encodeScheme(scheme: Scheme): number[] {
  return [scheme.family, scheme.nodeBytes, scheme.height, scheme.layers, scheme.winternitzBits];
}

/** @internal */
export function decodeScheme(bytes: Uint8Array): Scheme {
  const [family, nodeBytes, height, layers, winternitzBits] = bytes;
  return { family, nodeBytes, height, layers, winternitzBits };
}
