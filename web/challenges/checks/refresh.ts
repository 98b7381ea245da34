import { inspectPairingMac, inspectSampler, type PairingShares } from 'cofferdam/inspect';
import { hex } from '../../lib/format.js';
import { takeNotes } from '../../refresh/models/bounded-leakage.js';
import { Fault } from '../../sandbox/protocol.js';
import { wrongType, type Check } from '../checking.js';
import { REFRESH } from '../limits.js';
import { add, isPoint, POINT_BYTES, subtract } from '../points.js';

/** The calls that the attacker needs to read every position once. */
const CALLS = (8 * POINT_BYTES) / REFRESH.bitsPerCall;

function toShares(result: unknown): PairingShares {
  const [first, second] = Array.isArray(result) && result.length === 2 ? (result as unknown[]) : [];
  if (isPoint(first) && isPoint(second)) return { first, second };
  throw wrongType('The result', 'an array of two points', result);
}

const repeats = (points: Uint8Array[]): boolean => new Set(points.map(hex)).size < points.length;

/** The bit-by-bit attacker, and then the attackers who would adapt to a weak refresh. */
function attack(calls: PairingShares[], key: Uint8Array): void {
  const { first, second } = takeNotes(calls.slice(1), REFRESH.bitsPerCall, POINT_BYTES);
  if (isPoint(first) && isPoint(second) && hex(add(first, second)) === hex(key)) {
    throw new Fault(
      `The sum is kept, but after ${CALLS} calls the attacker had read both shares, and added them up to the key.`,
    );
  }
  if (repeats(calls.flatMap(({ first, second }) => [first, second]))) {
    throw new Fault(
      'The sum is kept, but the same share came up twice. Each time it does, the attacker reads more of it.',
    );
  }
  if (repeats(calls.slice(1).map(({ first }, i) => subtract(first, calls[i].first)))) {
    throw new Fault(
      'The sum is kept, but two refreshes moved the shares by the same point. An attacker who learns it once can undo them all.',
    );
  }
}

export const check: Check = async (student) => {
  const { key, shares } = await inspectPairingMac();
  const sampler = await inspectSampler();
  const draw = (): Uint8Array[] =>
    Array.from({ length: REFRESH.draws }, () => sampler.draw().point);
  const live = async (draws: Uint8Array[][]): Promise<PairingShares[]> => {
    const calls = [shares];
    for (const points of draws) {
      const { first, second } = calls[calls.length - 1];
      const next = toShares(await student.call([first, second, points]));
      if (hex(add(next.first, next.second)) !== hex(key)) {
        throw new Fault(
          'The new shares do not add up to the key, so the device’s tags would no longer verify.',
        );
      }
      calls.push(next);
    }
    return calls;
  };
  const draws = Array.from({ length: CALLS }, draw);
  const calls = await live(draws);
  attack(calls, key);
  // The same life again, with new points on its last call alone. Only fresh randomness can differ.
  await student.restart();
  const again = await live([...draws.slice(0, -1), draw()]);
  if (hex(again[CALLS].first) === hex(calls[CALLS].first)) {
    throw new Fault(
      'The sum is kept, but a refresh follows from what came before it. An attacker can work out such a refresh too: use random() on every call.',
    );
  }
  return {
    message: `The sum was kept on all ${CALLS} calls. The attacker read every position of both shares, and the bits do not make the key.`,
  };
};
