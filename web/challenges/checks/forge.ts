import { hex, plural } from '../../lib/format.js';
import { Fault } from '../../sandbox/protocol.js';
import type { Student } from '../../sandbox/student.js';
import { secretBytes, toBytes, wrongType, type Check } from '../checking.js';
import { FORGE } from '../limits.js';
import { newHash, P } from '../polynomial.js';

const DEVICES = 3;

async function attackOneDevice(student: Student): Promise<number> {
  const hash = newHash();
  // One nonce gives one pad, however often it is used.
  const pad = BigInt(`0x${hex(secretBytes(16))}`) % P;
  const tagOf = async (bytes: Uint8Array): Promise<bigint> => ((await hash(bytes)).hash + pad) % P;
  const toMessage = (value: unknown): Uint8Array => toBytes(value, 'A message', 0, FORGE.maxBytes);
  const asked: string[] = [];
  const result = await student.call([], (question) => {
    const message = toMessage(question);
    if (asked.length === FORGE.queries)
      throw new Fault(`The device tags only ${FORGE.queries} messages, and you asked for more.`);
    asked.push(hex(message));
    return tagOf(message);
  });
  if (typeof result !== 'object' || !result || !('message' in result) || !('tag' in result))
    throw wrongType('The result', 'an object with a message and a tag', result);
  const message = toMessage(result.message);
  if (typeof result.tag !== 'bigint') throw wrongType('The tag', 'a BigInt', result.tag);
  if (asked.includes(hex(message)))
    throw new Fault('The device tagged that very message for you. A forgery needs a new one.');
  const tag = await tagOf(message);
  if (result.tag === tag) return asked.length;
  throw new Fault(
    (result.tag - tag) % P === 0n
      ? 'Your tag is right modulo p, but must lie between 0 and p − 1. In JavaScript, % can give a negative result.'
      : 'The verifier rejected your tag. Try your formula on a key and a pad of your own.',
  );
}

export const check: Check = async (student) => {
  let most = 0;
  for (let device = 0; device < DEVICES; device++)
    most = Math.max(most, await attackOneDevice(student));
  return {
    message: `Your forgery verified under each of ${DEVICES} new keys, after ${plural(most, 'tag')} from the device.`,
  };
};
