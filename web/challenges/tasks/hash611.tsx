import type { Task } from '../task.js';

export const task: Task = {
  story: (
    <>
      <p>
        MAC611 hashes a message with a polynomial modulo the prime p = 2<sup>61</sup> − 1. The
        secret multiplier h comes from the key.
      </p>
      <ol>
        <li>
          Cut the message into words of 7 bytes. Read each as a number with its lowest byte first.
          The last word may be shorter.
        </li>
        <li>Add one more word: the message’s length in bytes.</li>
        <li>Start from x = 0. For each word, replace x by (x + word) · h modulo p.</li>
      </ol>
      <p>Messages here are under 1,000 bytes. A real key takes a new h after every 1,024 words.</p>
    </>
  ),
  passes: 'your last x equals the library’s, on 20 messages, each under a new key',
  stub: `const P = 2n ** 61n - 1n;

// message: a Uint8Array. h: a BigInt below P.
// Return the hash, as a BigInt.
function hash611(message, h) {
  let x = 0n;

  return x;
}

// By hand: the word 5 gives (0 + 5) * 2, and the length 1 gives 22.
console.log(hash611(Uint8Array.of(5), 2n));
`,
  hints: [
    'An ordinary number is exact only up to 53 bits, and a word has 56. Turn each byte into a BigInt before you shift it.',
    <>
      Byte i of a word adds <code>BigInt(byte) &lt;&lt; BigInt(8 * i)</code> to it.
    </>,
    'Collect the words in an array first, and push the length last. The empty message then has one word, 0, and one loop does the rest.',
  ],
};
