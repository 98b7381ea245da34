import { ATTACK } from '../limits.js';
import type { Task } from '../task.js';

export const task: Task = {
  story: (
    <>
      <p>
        This device runs the real pairing MAC. After each tag it draws a random point R, adds it to
        the share S₁, and subtracts it from S₂.
      </p>
      <p>
        You may watch {ATTACK.calls} calls. On each, you choose up to 384 of the 768 bits that the
        two shares hold as the call begins. That is far more than the security proof allows, yet no
        call shows you both shares.
      </p>
      <p>But the device draws R carelessly, so each call also gives away the whole of its R.</p>
    </>
  ),
  passes: 'the real verifier accepts your tag on a message that the device never tagged',
  stub: `import { verifierFromShares } from 'cofferdam/inspect';
import { add, subtract } from 'lab/points';

// await leak(positions) watches one call, and gives { bits, r }.
// Positions 0 to 383 are S1, and 384 to 767 are S2. In each share,
// the first position is the highest bit of the first byte.
// A point, such as r, is a Uint8Array of 48 bytes.
// Return the tag of the message.
async function attack(leak, message) {
  const { bits, r } = await leak([0, 1, 2, 3, 4, 5, 6, 7]);
  console.log(bits, r);

  // Whoever holds two matching shares can tag. These are not they.
  const forger = await verifierFromShares({ first: r, second: r });
  return forger.tag(message);
}
`,
  hints: [
    'Bits from different calls belong to different points, and R does not tell you how single bits changed. Spend a whole call on one share.',
    <>
      To pack bits into bytes, use <code>bytes[i &gt;&gt; 3] |= bit &lt;&lt; (7 - (i % 8))</code>.
    </>,
    'Read S₁ on the first call and S₂ on the second. One refresh lies between them. Apply its R to your S₁, as the device did.',
  ],
};
