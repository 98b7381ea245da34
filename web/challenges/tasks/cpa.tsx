import { CPA } from '../limits.js';
import type { Task } from '../task.js';

export const task: Task = {
  story: (
    <>
      <p>
        A Cortex-M4 encrypts {CPA.traces} inputs with AES, under a key that you do not know. For
        each you have the input, and a power trace of the first round.
      </p>
      <p>
        For each of the 16 bytes, that round computes <code>sbox[input[i] ^ key[i]]</code>. At some
        sample of the trace, the power follows the Hamming weight of that value: how many of its
        bits are 1. You are not told which sample.
      </p>
      <p>
        The traces were recorded from real firmware under an emulator. A sample is the weight of a
        value that an instruction wrote, plus noise with a standard deviation of {CPA.noise}.
      </p>
    </>
  ),
  passes: `you recover all 16 bytes of a new key from those ${CPA.traces} traces`,
  stub: `import { sbox, weight } from 'lab/aes';

// traces[n]: an array of samples. inputs[n]: the 16 bytes encrypted.
// Return the key, as a Uint8Array of 16 bytes.
function cpa(traces, inputs) {
  console.log(traces.length, 'traces of', traces[0].length, 'samples');
  console.log('If key[0] is 7:', weight(sbox[inputs[0][0] ^ 7]));
  const key = new Uint8Array(16);

  return key;
}
`,
  hints: [
    'Attack one key byte at a time. For each of its 256 guesses, predict the weight in every trace. The right guess agrees with the traces at one sample, and the others agree nowhere.',
    'Measure agreement by correlation. Subtract its mean from each list, and divide it by the square root of its sum of squares. The correlation of two such lists is the sum of their products.',
    'Prepare each sample’s column across the traces once, before you start guessing. Score a guess by its greatest correlation with any column, and keep the best guess.',
  ],
};
