import { seededRandom } from '../../lib/random.js';
import { powerTrace } from '../../refresh/models/power-trace.js';
import { multiplyNaively } from '../../refresh/models/toy-samplers.js';
import { Fault } from '../../sandbox/protocol.js';
import { secretBelow, wrongType, type Check } from '../checking.js';
import { READ_SCALAR } from '../limits.js';

function compare(scalar: number, given: number): string {
  const [truth, reading] = [scalar, given].map((value) => value.toString(2));
  const lengths =
    reading.length > truth.length
      ? ' You found too many pulses: does noise split some, or make some up?'
      : '';
  return `was ${truth} in binary, and you read ${reading.slice(0, 64)}.${lengths}`;
}

export const check: Check = async (student) => {
  const { traces, maxBits, noise } = READ_SCALAR;
  const mistakes: string[] = [];
  for (let i = 0; i < traces; i++) {
    const top = 2 ** (maxBits - 1 - secretBelow(8));
    const scalar = top + secretBelow(top);
    const { operations } = multiplyNaively(scalar);
    const { samples } = powerTrace(operations, noise, seededRandom(secretBelow(2 ** 32)));
    const given = await student.call([samples]);
    if (typeof given !== 'bigint' && !Number.isInteger(given))
      throw wrongType('The scalar', 'a whole number', given);
    if (Number(given) !== scalar) mistakes.push(compare(scalar, Number(given)));
  }
  if (mistakes.length === 0) return { message: `You read all ${traces} scalars.` };
  throw new Fault(
    `You read ${traces - mistakes.length} of ${traces} scalars. The first that you missed ${mistakes[0]}`,
  );
};
