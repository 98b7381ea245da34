import { toChoice } from '../runtime/arguments.js';
import { HEADER_BYTES } from '../runtime/format.js';

/**
 * An elliptic curve for the pairing schemes. `bls12-381` is the default, and the widely deployed
 * one. `bn254n` is the papers' curve, which is faster and weaker, and is not Ethereum's bn254.
 * `bn766` is the slowest, and has the largest margin for leakage.
 */
export type Curve = 'bls12-381' | 'bn254n' | 'bn766';

/**
 * How each refresh draws the random point that it moves from one share to the other. The choice
 * changes no tag or shared secret. Only `encoding`, the default, and `scalar` take constant time,
 * and one power trace of `scalar` can give its point away.
 */
export type Sampler = 'encoding' | 'random' | 'increment' | 'scalar';

/**
 * The form of a pairing MAC's tags. An `element` tag is the pairing's whole result, as in the
 * paper. A `digest` tag is a 32-byte hash of that.
 */
export type TagFormat = 'digest' | 'element';

/** @internal What a key computes: a tag in one of the formats, or the KEM's shared secret. */
export type Output = TagFormat | 'secret';

/** @internal */
export interface KeyParameters {
  curve: Curve;
  output: Output;
  sampler: Sampler;
}

// C and the stored formats number each of these lists from 1.
const curves: Curve[] = ['bls12-381', 'bn254n', 'bn766'];
const outputs = ['digest', 'element', 'secret'] as const;
const samplers = ['encoding', 'random', 'increment', 'scalar'] as const;

/** @internal */
export const outputNumber = (output: Output): number => outputs.indexOf(output) + 1;
/** @internal */
export const samplerNumber = (sampler: Sampler): number => samplers.indexOf(sampler) + 1;

/** @internal */
export function toCurve(curve: unknown = 'bls12-381'): Curve {
  return toChoice(curve, 'curve', curves);
}

/** @internal */
export function toSampler(sampler: unknown = 'encoding'): Sampler {
  return toChoice(sampler, 'sampler', samplers);
}

/** @internal */
export function toTagFormat(tagFormat: unknown = 'digest'): TagFormat {
  return toChoice(tagFormat, 'tagFormat', ['digest', 'element']);
}

/** @internal The curve that an export names, if this release knows it. */
export function curveOf(exported: Uint8Array): Curve | undefined {
  return curves[exported[HEADER_BYTES] - 1];
}

/** @internal The parameters of a secret export that C has accepted. */
export function parametersOf(exported: Uint8Array): KeyParameters {
  const [curve, output, sampler] = exported.subarray(HEADER_BYTES);
  return { curve: curves[curve - 1], output: outputs[output - 1], sampler: samplers[sampler - 1] };
}
