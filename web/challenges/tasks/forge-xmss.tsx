import { formatNumber } from '../../lib/format.js';
import { FORGE_XMSS } from '../limits.js';
import type { Task } from '../task.js';

export const task: Task = {
  story: (
    <>
      <p>
        An XMSS signer was restored from one backup again and again, so one leaf has signed a dozen
        or so messages. You have those signatures and the public key. Each signature holds:
      </p>
      <ul>
        <li>the leaf’s index, in 4 bytes;</li>
        <li>a randomiser of 32 bytes, which is hashed with the message to give 67 digits;</li>
        <li>for each digit, the 32-byte value at that step of a hash chain;</li>
        <li>the leaf’s path up the tree.</li>
      </ul>
      <p>
        Anyone can walk a chain up, and nobody can walk it down. You are given enough signatures
        that a forger expects to try at most {formatNumber(2 ** FORGE_XMSS.log2Work)} randomisers.
      </p>
    </>
  ),
  passes: 'the real verifier accepts your signature on the message that you are given',
  stub: `const RANDOMISER_AT = 4;
const chainAt = (chain) => 36 + 32 * chain;

// signatures: an array of { message, signature }, each a Uint8Array.
// chains.digits(message, { index, randomiser }) gives the 67 digits.
// chains.walk(value, { index, chain, from, to }) gives a later value.
// Return a signature of the message.
function forgeXmss(signatures, message, chains) {
  const [{ signature }] = signatures;
  const index = BigInt(new DataView(signature.buffer).getUint32(0));
  const randomiser = signature.slice(RANDOMISER_AT, chainAt(0));
  console.log(...chains.digits(message, { index, randomiser }));

  return signature;
}
`,
  hints: [
    'Work out the digits of every signature. For each chain, remember the lowest step that any of them reveals, and the value there.',
    'You cannot choose the message, but you can choose the randomiser. Count through randomisers until none of the 67 digits lies below your lowest step.',
    'Copy any signature, for its index and its path. Write in your randomiser. Then walk each remembered value up to the step that its new digit names, and write that in.',
  ],
};
