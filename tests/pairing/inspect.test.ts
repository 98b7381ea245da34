import {
  inspectKem,
  inspectPairingMac,
  inspectProvenKem,
  inspectSampler,
  verifierFromShares,
} from 'cofferdam/inspect';
import { kem, pairingMac } from 'cofferdam/pairing';
import { describe, expect, test } from 'vitest';
import { messagePoint } from '../models/pairing/schemes.js';
import { utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';
import { badG1 } from './bad-elements.js';
import { models, samplers } from './support.js';

const message = utf8('open the valve');

describe.each(['bls12-381', 'bn254n'] as const)('%s', (curve) => {
  const model = models[curve];
  const sum = (a, b) => model.encodeG1(model.decodeG1(a).add(model.decodeG1(b)));

  /** `paired` are the shares that the scheme's two pairings take. */
  function expectConsistent(key, step, paired) {
    const pair = (share) =>
      model.encodeGt(model.pairing(model.decodeG1(share), model.decodeG2(step.point)));
    expect(sum(step.before.first, step.before.second)).toEqual(key.key);
    expect(sum(step.before.first, step.offset)).toEqual(step.after.first);
    expect(sum(step.after.second, step.offset)).toEqual(step.before.second);
    expect([step.firstFactor, step.secondFactor, step.product]).toEqual(
      [paired.first, paired.second, key.key].map(pair),
    );
    expect(key.shares).toEqual(step.after);
  }

  test('a tag pairs each share, and then refreshes it', async () => {
    const key = await inspectPairingMac({ curve });
    const step = key.tag(message);
    expectConsistent(key, step, step.before);
    expect(step.point).toEqual(model.encodeG2(messagePoint(model, message)));
    expect(key.verifier.verify(message, step.result)).toBe(true);
    expect((await pairingMac.importTagger(key.export())).tag(message)).toEqual(step.result);
  });

  test('a decapsulation refreshes each share, and then pairs it', async () => {
    const key = await inspectKem({ curve });
    const { ciphertext, sharedSecret } = (await kem.importPublicKey(key.publicKey)).encapsulate();
    const step = key.decapsulate(ciphertext);
    expectConsistent(key, step, step.after);
    expect(step).toMatchObject({ point: ciphertext, result: sharedSecret, tries: 1 });
  });

  test("the proven BEG-KEM hands over R's logarithm, and cannot be stored", async () => {
    const key = await inspectProvenKem({ curve });
    const { ciphertext, sharedSecret } = (await kem.importPublicKey(key.publicKey)).encapsulate();
    const step = key.decapsulate(ciphertext);
    expectConsistent(key, step, step.after);
    expect(step.result).toEqual(sharedSecret);
    expect(step.offset).toEqual(model.encodeG1(model.G1.BASE.multiply(step.logarithm)));
    expect(() => key.decapsulate(ciphertext.map(() => 0xff))).toThrow(failure('INVALID_ENCODING'));
    expect(key.shares).toEqual(step.after);
    expect('export' in key).toBe(false);
  });

  test('two shares forge only if they belong together', async () => {
    const key = await inspectPairingMac({ curve, tagFormat: 'element' });
    const { before, after } = key.tag(message);
    const forges = async (shares) => {
      const forger = await verifierFromShares(shares, { curve, tagFormat: 'element' });
      return key.verifier.verify(message, forger.tag(message));
    };
    expect([await forges(before), await forges(after)]).toEqual([true, true]);
    expect(await forges({ first: before.first, second: after.second })).toBe(false);
    const opposite = model.encodeG1(model.decodeG1(after.first).negate());
    for (const second of [...Object.values(badG1(model)), opposite, message]) {
      await expect(forges({ ...after, second })).rejects.toThrow(failure('INVALID_ENCODING'));
    }
  });
});

test('a seed fixes the key and every draw, whatever other keys do meanwhile', async () => {
  const [one, same, other] = await Promise.all([7, 7, 8].map((seed) => inspectKem({ seed })));
  const use = (key) => key.decapsulate(key.encapsulate().ciphertext);
  const step = use(one);
  expect(use(other).product).not.toEqual(step.product);
  expect(use(same)).toEqual(step);
  expect((await inspectKem()).key).not.toEqual((await inspectKem()).key);
});

test('a stream shows the same step as one call, and a seed the same key with refresh off', async () => {
  const [whole, streamed] = await Promise.all([1, 1].map((seed) => inspectPairingMac({ seed })));
  const stream = streamed.stream().update(message.subarray(0, 4)).update(message.subarray(4));
  expect(stream.tag()).toEqual(whole.tag(message));
  expect((await inspectPairingMac({ seed: 1, refresh: false })).key).toEqual(whole.key);
});

test('refresh can be turned off and on, for one key alone', async () => {
  const [frozen, normal] = [await inspectPairingMac({ refresh: false }), await inspectPairingMac()];
  const step = frozen.tag(message);
  expect(step).toMatchObject({ after: step.before, offset: undefined });
  normal.tag(message);
  expect([frozen.refreshes, normal.refreshes]).toEqual([0, 1]);
  frozen.refresh = true;
  expect(frozen.tag(message).result).toEqual(step.result);
  expect(frozen.shares).not.toEqual(step.before);
});

test.each(samplers)('%s shows its tries', async (name) => {
  const sampler = await inspectSampler({ curve: 'bn254n', sampler: name, seed: 1 });
  const tries = Array.from({ length: 200 }, () => sampler.draw().tries);
  const mean = tries.reduce((sum, count) => sum + count) / tries.length;
  if (name === 'encoding' || name === 'scalar') expect(mean).toBe(1);
  else expect(mean).toBeCloseTo(2, 0);
});

test.each([{ seed: -1 }, { seed: '7' }, { refresh: 'no' }, { curve: 'bn766' }, { sede: 1 }])(
  'the option %o is refused',
  (options) => expect(inspectKem(options as never)).rejects.toThrow(failure('INVALID_ARGUMENT')),
);
