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
  const refresh = async ({ first, second }: PairingShares): Promise<PairingShares> => {
    const points = Array.from({ length: REFRESH.draws }, () => sampler.draw().point);
    const next = toShares(await student.call([first, second, points]));
    if (hex(add(next.first, next.second)) === hex(key)) return next;
    throw new Fault(
      'The new shares do not add up to the key, so the device’s tags would no longer verify.',
    );
  };
  const calls = [shares];
  while (calls.length <= CALLS) calls.push(await refresh(calls[calls.length - 1]));
  attack(calls, key);
  if (hex((await refresh(shares)).first) === hex(calls[1].first)) {
    throw new Fault(
      'The same shares were refreshed twice, with the same result. An attacker can work out such a refresh too: use random().',
    );
  }
  return {
    message: `The sum was kept on all ${CALLS} calls. The attacker read every position of both shares, and the bits do not make the key.`,
  };
};
