import { FpIsSquare } from '@noble/curves/abstract/modular.js';
import { numberToBytesBE } from '@noble/curves/utils.js';
import { inspectSampler } from 'cofferdam/inspect';
import { pairingMac } from 'cofferdam/pairing';
import { describe, expect, test } from 'vitest';
import type { CurveModel } from '../models/pairing/curves.js';
import { fouqueTibouchi, isOnCurve, pointAt } from '../models/pairing/schemes.js';
import { failure } from '../support/errors.js';
import { describeVectors } from '../support/vectors.js';
import {
  curvesAndSamplers,
  models,
  seededElement,
  sharesOf,
  wholeKey,
  withDraws,
} from './support.js';

/** A point of G1 from the front of a list of draws, which it consumes. */
const fromDraws = {
  encoding(model: CurveModel, draws: bigint[]) {
    // Four blinding factors follow each t.
    const encode = () => fouqueTibouchi(model, draws.splice(0, 5)[0] % model.p);
    return encode().add(encode()).multiplyUnsafe(model.definition.cofactor);
  },
  random(model: CurveModel, draws: bigint[]) {
    while (!isOnCurve(model, draws[0])) draws.splice(0, 2);
    const [x, blind] = draws.splice(0, 2).map((draw) => draw % model.p);
    return pointAt(model, x, blind).multiplyUnsafe(model.definition.cofactor);
  },
  increment(model: CurveModel, draws: bigint[]) {
    while (!isOnCurve(model, draws[0])) draws.splice(0, 2, draws[0] + 1n);
    return fromDraws.random(model, draws);
  },
  scalar: (model: CurveModel, draws: bigint[]) =>
    model.G1.BASE.multiply(1n + (draws.shift() % (model.r - 1n))),
};

test.each(curvesAndSamplers)(
  "$curve, $sampler: K, S1 and each R are the model's",
  async (options) => {
    const model = models[options.curve];
    const [{ tagger }, keyDraws] = await withDraws(() => pairingMac.generateKey(options));
    expect(wholeKey(tagger).equals(fromDraws.encoding(model, keyDraws))).toBe(true);
    let share = fromDraws.encoding(model, keyDraws);
    for (let i = 0; i < 5; i++) {
      const [, draws] = await withDraws(() => tagger.tag(new Uint8Array(0)));
      share = share.add(fromDraws[options.sampler](model, draws));
      expect(sharesOf(tagger)[0]).toEqual(model.encodeG1(share));
      // What is left blinds each of the two shares, and the public point.
      expect(draws).toHaveLength(2 + 4);
    }
  },
);

describe.each(['bls12-381', 'bn254n'] as const)('the encoding on %s', async (curve) => {
  const model = models[curve];
  const { Fp } = model.fields;
  const sampler = await inspectSampler({ curve });
  const encode = (t: bigint) => sampler.encode(numberToBytesBE(t, model.bytes));

  test("equals the model's", () => {
    const seeded = Array.from({ length: 40 }, (_, seed) => seededElement(model, seed));
    for (const t of [1n, 2n, 3n, model.p - 1n, ...seeded]) {
      expect(encode(t)).toEqual(model.encodeG1(fouqueTibouchi(model, t)));
    }
  });

  test('takes 1 for each t that would divide by zero', () => {
    const square = Fp.neg(model.ySquared(1n));
    const roots = FpIsSquare(Fp, square) ? [Fp.sqrt(square), Fp.neg(Fp.sqrt(square))] : [];
    for (const t of [0n, ...roots]) expect(encode(t)).toEqual(encode(1n));
    expect(() => encode(model.p)).toThrow(failure('INVALID_ARGUMENT', /modulus/));
  });
});

describeVectors('bn254n_encoding.json', ({ vectors, must_reject_t }) => {
  test('the encoding gives each point, and replaces each pole', async () => {
    const sampler = await inspectSampler({ curve: 'bn254n' });
    const encode = (t: string) => sampler.encode(numberToBytesBE(BigInt(t), 32));
    for (const { t, x, y } of vectors) {
      expect(models.bn254n.decodeG1(encode(t)).toAffine()).toEqual({ x: BigInt(x), y: BigInt(y) });
    }
    for (const t of must_reject_t) expect(encode(t)).toEqual(encode('1'));
  });
});
