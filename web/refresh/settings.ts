import { choice, flag, integer, optional, real, seed, text } from '../lib/kinds.js';
import { urlSettings } from '../lib/settings.js';

export const settings = urlSettings('refresh', {
  /** The call that is stepped through: a tag or a decapsulation. */
  scheme: choice('mac', { mac: 'Tag', kem: 'Decapsulate' }),
  /** The message that is tagged. */
  message: text('open valve 7', 256),
  /** Whether that call's key refreshes its shares. */
  refresh: flag(true),
  /** The position in that call: 0 is before the first call, and each call has 8 steps. */
  step: integer(0, { min: 0, max: 32 }),
  /** The curve of every real key. */
  curve: choice('bls12-381', { 'bls12-381': 'BLS12-381', bn254n: 'bn254n' }),
  /** Fixes every key and random draw in the chapter. */
  seed: seed(),
  /** How many refreshes the clock and the toy curve show. */
  hop: integer(1, { min: 0, max: 300 }),
  /** How many bits of each share the attacker reads on each call. */
  bits: {
    ...integer(16, { min: 2, max: 384 }, { bit: 1, bits: 1 }),
    // A released address that names a call counts on the first default.
    formerly: (query: URLSearchParams) => (query.has('call') ? 32 : undefined),
  },
  /** How many calls the attacker has watched. */
  call: integer(7, { min: 0, max: 200 }),
  /** Which draw the samplers' traces show. */
  draw: integer(0, { min: 0, max: 20 }),
  /** The standard deviation of the noise in the traces, where a pulse has height 1. */
  noise: real(0.08, { min: 0, max: 1 }),
  /** Whether the trace to be read names its operations. */
  labels: flag(false),
  /** Which trace is to be read. */
  trace: integer(0, { min: 0, max: 2 ** 32 }),
  /** The scalar that the reader has read off it. */
  reading: optional(integer(1, { min: 1, max: 96 })),
});
