/** A replaced `crypto.getRandomValues` runs in the middle of a C call. */
import { pairingMac } from 'cofferdam/pairing';
import { afterEach, expect, test, vi } from 'vitest';
import { loadCurve } from '../../dist/pairing/module.js';
import { utf8 } from '../support/bytes.js';
import { failure } from '../support/errors.js';

const message = utf8('valve 3: open');
const generate = () => pairingMac.generateKey({ curve: 'bn254n' });
const getRandomValues = crypto.getRandomValues.bind(crypto);

/** Runs `act` inside the next draw. */
function duringDraw(act: (out: Uint8Array) => unknown) {
  vi.spyOn(crypto, 'getRandomValues').mockImplementationOnce((out) => {
    getRandomValues(out);
    act(out);
    return out;
  });
}

afterEach(() => vi.restoreAllMocks());

test('a call back into the module is refused, and the keys stay whole', async () => {
  const { tagger, verifier } = await generate();
  const stream = tagger.stream().update(message);
  for (const inner of [
    () => verifier.tag(message),
    () => tagger.tag(message),
    () => tagger.export(),
    () => tagger.split(),
    () => tagger.stream(),
    () => stream.update(message),
  ]) {
    duringDraw(inner);
    expect(() => tagger.tag(message)).toThrow(failure('RANDOM_FAILED', /call back/));
    duringDraw(() => expect(inner).toThrow(failure('OUT_OF_ORDER', /call back/)));
    expect(verifier.verify(message, tagger.tag(message))).toBe(true);
  }
  expect(verifier.verify(message, stream.tag())).toBe(true);
});

test('a key that is destroyed during its own call is wiped once the call ends', async () => {
  const { heap } = await loadCurve.bn254n();
  const { verifier } = await generate();
  verifier.tag(message);
  const before = Buffer.from(heap.bytes);
  const tagger = verifier.createTagger();
  duringDraw(() => tagger.destroy());
  expect(verifier.verify(message, tagger.tag(message))).toBe(true);
  expect(() => tagger.tag(message)).toThrow(failure('DESTROYED'));
  expect(before.equals(heap.bytes)).toBe(true);
});

test("the source cannot reach the module's memory, or leave its bytes unfilled", async () => {
  const { tagger } = await generate();
  duringDraw((out) => expect(out.buffer.byteLength).toBe(out.length));
  tagger.tag(message);
  duringDraw(({ buffer }) => structuredClone(buffer, { transfer: [buffer] }));
  expect(() => tagger.tag(message)).toThrow(failure('RANDOM_FAILED', /transferred/));
});
