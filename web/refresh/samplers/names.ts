import type { Sampler } from 'cofferdam/pairing';

/** What the lab calls each sampler, in every chapter. */
export const names: Record<Sampler, string> = {
  scalar: 'Multiply',
  increment: 'Count upwards',
  random: 'Try afresh',
  encoding: 'Use a formula',
};
