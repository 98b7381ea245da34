import { choice, flag, integer, real, seed } from '../lib/kinds.js';
import { macNames } from '../lib/macs.js';
import { byteUnits } from '../lib/parse.js';
import { urlSettings } from '../lib/settings.js';

export const settings = urlSettings('bounds', {
  /** The longest message, in bytes. */
  bytes: integer(2 ** 16, { min: 1, max: 2 ** 40 }, byteUnits),
  /** Forgery attempts. */
  attempts: integer(1, { min: 1, max: 2 ** 64 }),
  /** Tag length in bytes, for the MACs that allow a choice. */
  tag: integer(16, { min: 8, max: 16 }, byteUnits),
  /** Whether nonces repeat. */
  repeat: flag(false),
  /** Uses the MAC bounds as their papers print them. */
  printed: flag(false),
  /** The acceptable chance of a forgery. */
  risk: real(2 ** -32, { min: 2 ** -128, max: 0.5 }),
  /** Messages a second under each key, for the calculator. */
  rate: real(1000, { min: 1e-6, max: 1e12 }),
  /** Keys in use. */
  keys: integer(1, { min: 1, max: 2 ** 40 }),
  /** The bound that is shown both printed and corrected. */
  scheme: choice('mac611-repeat', {
    'mac611-repeat': 'MAC611, nonces repeated',
    ...macNames,
    gmac: 'GMAC',
    poly1305: 'Poly1305-AES',
    cbcMac: 'CBC-MAC',
  }),
  /** The curve of the leakage bounds. */
  curve: choice('bn254n', { bn254n: 'bn254n', 'bls12-381': 'bls12-381', bn766: 'bn766' }),
  /** Calls to a leaking key. */
  calls: integer(2 ** 20, { min: 1, max: 2 ** 80 }),
  /** Chooses the numbers in the exercises. */
  seed: seed(),
});
