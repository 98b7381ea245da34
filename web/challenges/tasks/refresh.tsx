import { REFRESH } from '../limits.js';
import type { Task } from '../task.js';

export const task: Task = {
  story: (
    <>
      <p>
        A device holds its key as two shares, S₁ and S₂. They are points on the curve BLS12-381, and
        the key is their sum. On every call, an attacker reads the next {REFRESH.bitsPerCall} of
        each share’s 384 bits, and keeps notes.
      </p>
      <p>
        Write the step that the device runs between calls. The key and the random points come from
        the real library.
      </p>
    </>
  ),
  passes:
    'the sum is kept on every call, the attacker’s notes do not give the key, and no share or step can be foreseen',
  stub: `import { add, subtract } from 'lab/points';

// A point is a Uint8Array of 48 bytes. add(a, b) and subtract(a, b)
// give a new point, and so does random().
// Return the next two shares.
function refresh(s1, s2, random) {
  return [s1, s2];
}
`,
  hints: [
    'Both shares must change, and their sum must not. Whatever one gains, the other must lose.',
    'Each call of random() gives a different point. How many do you need?',
    'Draw one point R. Add it to the first share, and subtract it from the second. Never add the shares to each other: on a real chip, that sum would leak too.',
  ],
};
