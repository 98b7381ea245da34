import { choice, flag, integer, seed, text } from '../lib/kinds.js';
import { urlSettings } from '../lib/settings.js';
import { LAST_STEP, MAX_USES } from './winternitz.js';

export const settings = urlSettings('rollback', {
  /** The digit that one chain signs. */
  digit: integer(6, { min: 0, max: LAST_STEP }),
  /** The digit that a forger wants from that chain. */
  forged: integer(11, { min: 0, max: LAST_STEP }),
  /** Whether a second chain signs the digit's checksum. */
  checksum: flag(false),
  /** The first message that the throwaway key signs. */
  message: text('Release 1.0', 200),
  /** The message that the attacker wants signed. */
  wanted: text('Install my backdoor', 200),
  /** Which randomiser the attacker tries against one signature. */
  attempt: integer(1, { min: 1, max: 2 ** 32 - 1 }),
  /** Signatures that the throwaway key has made with one leaf. */
  uses: integer(1, { min: 1, max: MAX_USES }),
  /** Chooses the throwaway key. */
  seed: seed(),
  /** The parameter set for the key that is kept in this browser. */
  params: choice('XMSS-SHA2_10_256', {
    'XMSS-SHA2_10_256': '1,024',
    'XMSS-SHA2_16_256': '65,536 (slow to make)',
    'XMSSMT-SHA2_20/2_256': '1,048,576, in two layers',
  }),
  /** The message for that key to sign. */
  note: text('Hello from this browser', 200),
});
