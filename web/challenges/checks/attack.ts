import { inspectPairingMac } from 'cofferdam/inspect';
import { bitAt } from '../../lib/bits.js';
import { plural } from '../../lib/format.js';
import { Fault } from '../../sandbox/protocol.js';
import { freshMessage, toBytes, wrongType, type Check } from '../checking.js';
import { ATTACK } from '../limits.js';

const SHARE_BITS = 384;
const TAG_BYTES = 32;

function toPositions(question: unknown): number[] {
  const listed = Array.isArray(question) || (ArrayBuffer.isView(question) && 'length' in question);
  if (!listed) throw wrongType('What you give to leak', 'an array of bit positions', question);
  const { length } = question as ArrayLike<unknown>;
  if (length > SHARE_BITS)
    throw new Fault(`One call leaks at most ${SHARE_BITS} bits, but you asked for ${length}.`);
  return Array.from(question as ArrayLike<unknown>, (at) => {
    if (typeof at === 'number' && Number.isInteger(at) && at >= 0 && at < 2 * SHARE_BITS) return at;
    throw wrongType('A position', `a whole number from 0 to ${2 * SHARE_BITS - 1}`, at);
  });
}

export const check: Check = async (student) => {
  const device = await inspectPairingMac();
  const message = freshMessage('open valve');
  let calls = 0;
  const result = await student.call([message], (question) => {
    const positions = toPositions(question);
    if (calls === ATTACK.calls) throw new Fault(`You may watch only ${ATTACK.calls} calls.`);
    const { before, offset } = device.tag(new TextEncoder().encode(`reading ${++calls}`));
    const memory = Uint8Array.of(...before.first, ...before.second);
    return { bits: positions.map((position) => bitAt(memory, position)), r: offset };
  });
  if (!device.verifier.verify(message, toBytes(result, 'The tag', TAG_BYTES))) {
    throw new Fault(
      'The verifier rejected your tag. Two shares add up to the key only if they belong to the same moment.',
    );
  }
  return { message: `The real verifier accepted your tag, after ${plural(calls, 'call')}.` };
};
