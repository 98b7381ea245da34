import { hex } from '../../lib/format.js';
import { seededRandom } from '../../lib/random.js';
import { aes } from '../../power/recording.js';
import { Fault } from '../../sandbox/protocol.js';
import { rounded, secretBelow, secretBytes, toBytes, type Check } from '../checking.js';
import { CPA } from '../limits.js';

/**
 * Every recorded sample depends on input XOR key alone. So the same traces are exactly those of
 * another key, once one mask is XORed into both the key and the inputs.
 */
function newInstance(): { key: Uint8Array; inputs: Uint8Array[]; traces: number[][] } {
  const mask = secretBytes(aes.key.length);
  const masked = (bytes: Uint8Array): Uint8Array => bytes.map((byte, i) => byte ^ mask[i]);
  const random = seededRandom(secretBelow(2 ** 32));
  const unused = [...aes.traces.keys()];
  const chosen = Array.from({ length: CPA.traces }).flatMap(() =>
    unused.splice(secretBelow(unused.length), 1),
  );
  return {
    key: masked(aes.key),
    inputs: chosen.map((i) => masked(aes.inputs[i])),
    traces: chosen.map((i) =>
      Array.from(aes.traces[i], (power) => rounded(power + CPA.noise * random.gaussian())),
    ),
  };
}

export const check: Check = async (student) => {
  const { key, inputs, traces } = newInstance();
  const given = toBytes(await student.call([traces, inputs]), 'The key', key.length);
  const right = key.filter((byte, i) => byte === given[i]).length;
  if (right === key.length)
    return { message: `You recovered the key ${hex(key)} from ${CPA.traces} traces.` };
  const advice =
    right > 2
      ? 'You are close. Do you use every trace, and divide by each sample’s spread?'
      : 'That is no better than guessing. Do you predict the weight of sbox[input ^ guess], and try every sample?';
  throw new Fault(
    `You found ${right} of the key’s ${key.length} bytes. It was ${hex(key)}, and you gave ${hex(given)}. ${advice}`,
  );
};
