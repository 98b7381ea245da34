import { plural } from '../../lib/format.js';
import { Fault } from '../../sandbox/protocol.js';
import { show } from '../../sandbox/show.js';
import { secretBelow, secretBytes, wrongType, type Check } from '../checking.js';
import { newHash, P, type Hashed } from '../polynomial.js';

/** The simplest come first, so that a mistake shows on a message that can be worked by hand. */
const EDGE_LENGTHS = [1, 7, 8, 6, 14, 0, 255, 256];

function diagnose(given: bigint, { hash, steps }: Hashed): string {
  const beforeLength = steps.at(-2)?.sum ?? 0n;
  const equal = (value: bigint): boolean => (given - value) % P === 0n;
  if (equal(hash)) return 'It is right modulo p, but must lie between 0 and p − 1.';
  if (equal(beforeLength)) return 'It lacks the last word, which is the length.';
  if (equal(beforeLength + steps[steps.length - 1].word))
    return 'The length is a word like any other, so it too must be multiplied by h.';
  const words = steps.slice(0, 4).map(({ word }) => `0x${word.toString(16)}`);
  return `The library’s words are ${words.join(', ')}${steps.length > 4 ? ' and so on' : ''}.`;
}

export const check: Check = async (student) => {
  const lengths = [...EDGE_LENGTHS, ...Array.from({ length: 12 }, () => secretBelow(1000))];
  for (const length of lengths) {
    const message = secretBytes(length);
    const hashed = await newHash()(message);
    const given = await student.call([message, hashed.h]);
    if (typeof given !== 'bigint') throw wrongType('The hash', 'a BigInt', given);
    if (given === hashed.hash) continue;
    const shown = length <= 14 ? show(message) : `a message of ${plural(length, 'byte')}`;
    throw new Fault(
      `For ${shown} and h = ${hashed.h}n, the library’s hash is ${hashed.hash}n, and yours is ${show(given)}. ${diagnose(given, hashed)}`,
    );
  }
  return { message: `Your hash equals the library’s on ${lengths.length} messages and keys.` };
};
