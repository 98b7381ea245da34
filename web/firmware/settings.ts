import { formatNumber } from '../lib/format.js';
import { choice, integer, real, seed } from '../lib/kinds.js';
import { megahertz } from '../lib/parse.js';
import { urlSettings } from '../lib/settings.js';
import { cores, largeSchemes, lengths } from './data.js';

export const settings = urlSettings('firmware', {
  /** How many instructions of the inner loop have run before the one on show. */
  instruction: integer(3, { min: 0, max: 1000 }),
  /** The processor. */
  core: choice('m4', cores),
  /** Its clock, in MHz. */
  clock: real(48, { min: 0.01, max: 1000 }, megahertz),
  /** The message length, among those that were measured. */
  bytes: choice<string>(
    '896',
    Object.fromEntries(lengths.map((length) => [length, formatNumber(length)])),
  ),
  /** The pairing or Merkle scheme that is shown. */
  scheme: choice('pairing-mac', largeSchemes),
  /** The paper whose figures stand beside ours. */
  paper: choice('mac611', {
    mac611: 'MAC611',
    'pairing-mac': 'Pairing MAC',
    kem: 'BEG-KEM',
    merkle: 'Merkle',
  }),
  /** Chooses the numbers in the exercises. */
  seed: seed(),
});
