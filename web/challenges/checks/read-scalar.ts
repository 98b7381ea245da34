import { seededRandom } from '../../lib/random.js';
import { powerTrace } from '../../refresh/models/power-trace.js';
import { multiplyNaively } from '../../refresh/models/toy-samplers.js';
import { Fault } from '../../sandbox/protocol.js';
import { rounded, secretBelow, wrongType, type Check } from '../checking.js';
import { READ_SCALAR } from '../limits.js';

const WINDOW = 5;
const MAX_DRIFT = 0.3;

/**
 * A long run of noise in one direction can hide a pulse from any sensible reader. Such traces are
 * drawn again, so that code which passes at home does not fail by bad luck when it is graded.
 */
function readableTrace(scalar: number): number[] {
  const { operations } = multiplyNaively(scalar);
  const random = seededRandom(secretBelow(2 ** 32));
  const clean = powerTrace(operations, 0, random).samples;
  for (;;) {
    const { samples } = powerTrace(operations, READ_SCALAR.noise, random);
    const noise = samples.map((sample, i) => sample - clean[i]);
    const drift = (i: number): number =>
      noise.slice(i, i + WINDOW).reduce((a, b) => a + b) / WINDOW;
    if (noise.every((_, i) => Math.abs(drift(i)) < MAX_DRIFT)) return samples;
  }
}

function compare(scalar: number, given: number): string {
  const [truth, reading] = [scalar, given].map((value) => value.toString(2));
  const lengths =
    reading.length > truth.length
      ? ' You found too many pulses: does noise split some, or make some up?'
      : '';
  return `was ${truth} in binary, and you read ${reading.slice(0, 64)}.${lengths}`;
}

export const check: Check = async (student) => {
  const { traces, maxBits } = READ_SCALAR;
  const mistakes: string[] = [];
  for (let i = 0; i < traces; i++) {
    const top = 2 ** (maxBits - 1 - secretBelow(8));
    const scalar = top + secretBelow(top);
    const given = await student.call([readableTrace(scalar).map(rounded)]);
    if (typeof given !== 'bigint' && !Number.isInteger(given))
      throw wrongType('The scalar', 'a whole number', given);
    if (Number(given) !== scalar) mistakes.push(compare(scalar, Number(given)));
  }
  if (mistakes.length === 0) return { message: `You read all ${traces} scalars.` };
  throw new Fault(
    `You read ${traces - mistakes.length} of ${traces} scalars. The first that you missed ${mistakes[0]}`,
  );
};
