import { choice, integer, real, seed, type Kind } from '../lib/kinds.js';
import { InputError } from '../lib/parse.js';
import { urlSettings } from '../lib/settings.js';
import { MAX_TOUCHES } from './template-attack.js';
import { names, type Cuts } from './traversals.js';

/** Heights such as `4, 8, 12`, in any order; or `none`, or `auto`. */
function cuts(): Kind<Cuts> {
  const parse = (typed: string): Cuts => {
    const text = typed.trim().toLowerCase();
    if (text === 'auto') return text;
    if (text === 'none' || text === '') return [];
    const heights = text.split(/[\s,]+/).filter(Boolean);
    if (!heights.every((height) => /^0*[1-9]\d*$/.test(height))) {
      throw new InputError('Expected heights from 1 up, such as 2, 4; or none, or auto.');
    }
    return [...new Set(heights.map(Number))].sort((a, b) => a - b);
  };
  return { initial: 'auto', parse, format: (value) => String(value) || 'none' };
}

export const settings = urlSettings('merkle', {
  /** The leaf whose path the tree of eight leaves shows. */
  leaf: integer(2, { min: 0, max: 7 }),
  /** The leaf that the treehash figure has reached. */
  hashed: integer(2, { min: 0, max: 7 }),
  /** The traversal that the tree shows. */
  traversal: choice('bds', names),
  /** The tree's height. */
  height: integer(5, { min: 3, max: 6 }),
  /** The tree's K, for BDS and balanced. */
  k: integer(2, { min: 2, max: 6 }),
  /** The heights at which the tree's bands meet: a list, `none` or `auto`. */
  cuts: cuts(),
  /** The round that the tree shows, which is the leaf that signs. */
  round: integer(10, { min: 0, max: 63 }),
  /** The height for the charts. */
  chartHeight: integer(10, { min: 3, max: 16 }),
  /** K for the charts. */
  chartK: integer(2, { min: 2, max: 16 }),
  /** The cuts for the charts. */
  chartCuts: cuts(),
  /** The standard deviation of the template attack's noise. */
  noise: real(8, { min: 0.5, max: 16 }),
  /** Touches of the one key byte whose attack is shown. */
  touches: integer(10, { min: 1, max: MAX_TOUCHES }),
  /** Chooses the attacked keys and the noise. */
  seed: seed(),
});
