import { FORGE } from '../limits.js';
import type { Task } from '../task.js';

export const task: Task = {
  story: (
    <>
      <p>
        A Wegman-Carter MAC hashes the message, and hides the hash by adding a pad. The pad is a
        secret number that the key and the nonce decide. This device uses{' '}
        <a href="#/challenges/hash611">MAC611’s hash</a>, so with p = 2<sup>61</sup> − 1:
      </p>
      <p>
        <code>tag = (hash611(message, h) + pad) mod p</code>
      </p>
      <p>
        Its counter is stuck, so every tag has the same nonce. You know neither h nor the pad, but
        the device will tag {FORGE.queries} messages of your choice.
      </p>
      <p>
        GMAC and Poly1305 have this shape, and this weakness. MAC611 itself does not: it encrypts
        the hash, and adds nothing to it.
      </p>
    </>
  ),
  passes: 'the verifier accepts your tag on a message that the device never tagged',
  stub: `const P = 2n ** 61n - 1n;

// await oracle(message) gives the tag of a Uint8Array, as a BigInt.
// Return a new message and its tag.
async function forge(oracle) {
  const message = Uint8Array.of(1);
  const tag = await oracle(message);
  console.log(tag);

  return { message, tag };
}
`,
  hints: [
    'The pad is the same in every tag. What is left when you subtract one tag from another?',
    'Write out the tag of a message of one byte, m. It is m · h² + 1 · h + pad.',
    'So each time m grows by 1, the tag grows by the same amount, modulo p. Two tags tell you that amount.',
  ],
};
