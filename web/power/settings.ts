import { integer, real, seed } from '../lib/kinds.js';
import { urlSettings } from '../lib/settings.js';
import { aes, comparisons } from './recording.js';

export const settings = urlSettings('power', {
  /** The byte in the register. */
  value: integer(178, { min: 0, max: 255 }),
  /** Which trace the viewer shows. */
  trace: integer(0, { min: 0, max: aes.traces.length - 1 }),
  /** The standard deviation of the noise, where one bit draws 1. */
  noise: real(1.5, { min: 0, max: 10 }),
  /** How many traces the attacker has. */
  traces: integer(120, { min: 5, max: aes.traces.length }),
  /** The byte of the key that is attacked. */
  byte: integer(0, { min: 0, max: 15 }),
  /** The guess at that byte. */
  guess: integer(42, { min: 0, max: 255 }),
  /** How many leading bytes of a forged tag are right. */
  right: integer(3, { min: 0, max: comparisons.earlyExit.length - 1 }),
  /** Chooses the noise, and the exercises' numbers. */
  seed: seed(),
});
