import { bytes, choice, flag, integer, seed, someBytes, text } from '../lib/kinds.js';
import { macNames } from '../lib/macs.js';
import { parseHex } from '../lib/parse.js';
import { urlSettings } from '../lib/settings.js';
import { PRIME, threeWords } from './toy-hash.js';

export const settings = urlSettings('macs', {
  /** The toy hash's message: three numbers from 0 to 100. */
  words: threeWords([12, 45, 7]),
  /** The toy hash's secret. */
  h: integer(10, { min: 0, max: PRIME - 1 }),
  /** The forger's message for the toy hash. */
  other: threeWords([13, 69, 36]),
  /** The message that is followed through each MAC. */
  message: text('Meter 4471 read 0052.8 kWh at 06:00, battery at 81%', 128),
  /** The key of MAC611 and Chaskey, and the first key of EliMAC and LightMAC. */
  key: bytes(parseHex('000102030405060708090a0b0c0d0e0f')),
  /** The second key of EliMAC and LightMAC. */
  key2: bytes(parseHex('101112131415161718191a1b1c1d1e1f')),
  /** MAC611's nonce, as a counter. */
  nonce: integer(1, { min: 0, max: 2 ** 52 }),
  /** Whether EliMAC's subkeys are precomputed. */
  precompute: flag(false),
  /** The MAC in which a bit is flipped. */
  spread: choice('mac611', { mac611: 'MAC611', elimac: 'EliMAC', lightmac: 'LightMAC' }),
  /** The bit that is flipped: 0 is the first byte's highest. */
  bit: integer(79, { min: 0, max: 1023 }),
  /** The MAC that tags the file. */
  mac: choice('mac611', macNames),
  /** A tag to verify against the file. */
  tag: someBytes(16),
  /** Chooses the numbers in the exercises. */
  seed: seed(),
});
