import {
  describe,
  invalid,
  isBytes,
  toChoice,
  toInteger,
  toOptions,
} from '../runtime/arguments.js';
import { MAX_TREE_HEIGHT } from './traversal.js';

/** A parameter set of SP 800-208, such as `'XMSS-SHA2_10_256'` or `'XMSSMT-SHAKE256_20/2_192'`. */
export type XmssParams =
  | `XMSS-${'SHA2' | 'SHAKE256'}_${10 | 16 | 20}_${256 | 192}`
  | `XMSSMT-${'SHA2' | 'SHAKE256'}_${`20/${2 | 4}` | `40/${2 | 4 | 8}` | `60/${3 | 6 | 12}`}_${256 | 192}`;

/**
 * Eisenbarth, von Maurich and Ye's scheme on AES-128, with this project's constants. It has about
 * 121 - `height` bits of security with 2 Winternitz bits, and at most 80 with `mjh-160`: it is for
 * study, and for chips with an AES engine.
 */
export interface MssParams {
  hash: 'mjh-256' | 'mjh-160';
  /** From 3 to 20. The key makes 2^height signatures. */
  height: number;
  /** The bits that one chain signs, from 1 to 8. More make signatures shorter and slower. */
  winternitzBits: number;
}

/** All that a verifier must know besides the public key. */
export type MerkleParams = XmssParams | MssParams;

/** @internal `cofferdam_merkle_params`, in the order of its bytes. */
export interface Scheme {
  family: number;
  nodeBytes: number;
  height: number;
  layers: number;
  winternitzBits: number;
}

/** @internal */
export const SCHEME_BYTES = 5;
const [SHA2, SHAKE256, MSS] = [1, 2, 3];
const singleTrees = ['10', '16', '20'];
const multiTrees = ['20/2', '20/4', '40/2', '40/4', '40/8', '60/3', '60/6', '60/12'];

/** @internal */
export function toScheme(value: unknown): Scheme {
  if (typeof value === 'string') return toXmss(value);
  if (typeof value !== 'object' || value === null || isBytes(value)) {
    const expected = "a name such as 'XMSS-SHA2_10_256', or { hash, height, winternitzBits }";
    throw invalid('params', expected, describe(value));
  }
  const { hash, height, winternitzBits } = toOptions(
    value,
    ['hash', 'height', 'winternitzBits'],
    'params',
  );
  return {
    family: MSS,
    nodeBytes: toChoice(hash, 'params.hash', ['mjh-256', 'mjh-160']) === 'mjh-256' ? 32 : 20,
    height: toInteger(height, 'params.height', 3, MAX_TREE_HEIGHT),
    layers: 1,
    winternitzBits: toInteger(winternitzBits, 'params.winternitzBits', 1, 8),
  };
}

function toXmss(name: string): Scheme {
  const [, multi, hash, shape = '', bits] =
    /^XMSS(MT)?-(SHA2|SHAKE256)_([\d/]+)_(256|192)$/.exec(name.trim().toUpperCase()) ?? [];
  if (!(multi ? multiTrees : singleTrees).includes(shape)) {
    const tail = (shapes: string[]): string => `<SHA2|SHAKE256>_<${shapes.join('|')}>_<256|192>`;
    const expected = `XMSS-${tail(singleTrees)} or XMSSMT-${tail(multiTrees)}`;
    throw invalid('params', expected, `'${name.slice(0, 40)}'`);
  }
  const [height, layers = 1] = shape.split('/').map(Number);
  const family = hash === 'SHA2' ? SHA2 : SHAKE256;
  return { family, nodeBytes: Number(bits) / 8, height, layers, winternitzBits: 4 };
}

/** @internal */
export function isMss(scheme: Scheme): boolean {
  return scheme.family === MSS;
}

/** @internal The height of one layer's trees. */
export function treeHeight(scheme: Scheme): number {
  return scheme.height / scheme.layers;
}

/** @internal The size of a seed, and of a chain's values. */
export function secretBytes(scheme: Scheme): number {
  return isMss(scheme) ? 16 : scheme.nodeBytes;
}

/** @internal */
export function paramsOf(scheme: Scheme): MerkleParams {
  const { family, nodeBytes, height, layers, winternitzBits } = scheme;
  if (isMss(scheme)) {
    return { hash: nodeBytes === 32 ? 'mjh-256' : 'mjh-160', height, winternitzBits };
  }
  const hash = family === SHA2 ? 'SHA2' : 'SHAKE256';
  const start = layers === 1 ? `XMSS-${hash}_${height}` : `XMSSMT-${hash}_${height}/${layers}`;
  return `${start}_${nodeBytes * 8}` as XmssParams;
}

/** @internal For messages. Equal schemes have equal names. */
export function nameOf(scheme: Scheme): string {
  const params = paramsOf(scheme);
  return typeof params === 'string' ? params : JSON.stringify(params);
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
