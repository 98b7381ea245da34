import { createHash } from 'node:crypto';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { importFirstHalf, importSecondHalf, kem, pairingMac } from 'cofferdam/pairing';
import { expect } from 'vitest';
import { CurveModel } from '../models/pairing/curves.js';
import { shareChecks } from '../models/pairing/formats.js';
import { hex, seededBytes, utf8 } from '../support/bytes.js';

export const curves = ['bls12-381', 'bn254n', 'bn766'] as const;
/** For the tests that make many calls, of code that is the same on every curve. */
export const fastCurves = curves.filter((curve) => curve !== 'bn766');
export const samplers = ['encoding', 'random', 'increment', 'scalar'] as const;
export const curvesAndSamplers = curves.flatMap((curve) =>
  samplers.map((sampler) => ({ curve, sampler })),
);

export const models = Object.fromEntries(curves.map((curve) => [curve, new CurveModel(curve)]));

/** Each stored format, by the name of its fixture. */
export const importers = {
  tagger: pairingMac.importTagger,
  verifier: pairingMac.importVerifier,
  'public-key': kem.importPublicKey,
  'secret-key': kem.importSecretKey,
  'first-half': importFirstHalf,
  'second-half': importSecondHalf,
};

/** Where the fields of docs/formats.md begin. */
export const offsets = { publicElement: 6, key: 8, shares: 16, halfShare: 24, handoffPoint: 38 };

export const seededElement = ({ p }: CurveModel, seed: number) =>
  bytesToNumberBE(seededBytes(seed, 64)) % p;

export function field(bytes: Uint8Array, offset: number, length: number) {
  return bytes.slice(offset, offset + length);
}

/** The encoded shares of a tagger or a secret key. */
export function sharesOf(key) {
  const { bytes } = models[key.curve];
  const exported = key.export();
  return [0, bytes].map((offset) => field(exported, offsets.shares + offset, bytes));
}

/** K, added up by the model. */
export function wholeKey(key) {
  const [first, second] = sharesOf(key).map((share) => models[key.curve].decodeG1(share));
  return first.add(second);
}

/** A copy with `part` written at `offset`, and a checksum to match. */
export function patched(envelope: Uint8Array, offset: number, part: ArrayLike<number>) {
  const copy = envelope.slice();
  copy.set(part, offset);
  const covered = copy.subarray(0, -8);
  const checksum =
    copy[4] === 2 && /^CD(pt|ks)/.test(String.fromCharCode(...copy.subarray(0, 4)))
      ? shareChecks(covered, models[curves[envelope[5] - 1]].bytes)
      : createHash('sha256').update(covered).digest();
  copy.set(checksum.subarray(0, 8), copy.length - 8);
  return copy;
}

export async function splitKey(key) {
  const [first, second] = key.split();
  return { first: await importFirstHalf(first), second: await importSecondHalf(second) };
}

export function runHalves({ first, second }, input: Uint8Array) {
  const result = second.finish(first.begin(input));
  first.acknowledge(second.receipt);
  return result;
}

/** Runs `call`, and lets `intercept` see, change or fail each draw of the platform's randomness. */
export async function withRandom<Result>(
  intercept: (out: Uint8Array, index: number) => void,
  call: () => Result,
) {
  const real = crypto.getRandomValues.bind(crypto);
  let draws = 0;
  crypto.getRandomValues = (out) => {
    intercept(real(out), draws++);
    return out;
  };
  try {
    return await call();
  } finally {
    delete crypto.getRandomValues;
  }
}

/** The result of `call`, and each of its random draws as a number. */
export async function withDraws<Result>(call: () => Result) {
  const draws: bigint[] = [];
  return [await withRandom((out) => draws.push(bytesToNumberBE(out)), call), draws] as const;
}

/** The tag stays the same, and no share ever repeats. */
export async function expectSteadyTags(curve, refreshes) {
  const { tagger, verifier } = await pairingMac.generateKey({ curve });
  const message = utf8('open the valve');
  const tag = verifier.tag(message);
  const seen = new Set(sharesOf(tagger).map(hex));
  for (let i = 0; i < refreshes; i++) {
    expect(tagger.tag(message)).toEqual(tag);
    for (const share of sharesOf(tagger)) seen.add(hex(share));
  }
  expect([tagger.refreshes, seen.size]).toEqual([refreshes, 2 * (refreshes + 1)]);
}
