/** A traversal as people type it. The library checks the values. */
import type { Traversal } from '../merkle/index.js';
import { invalid } from '../runtime/arguments.js';

export function parseTraversal(text: string): Traversal {
  const typed = text
    .toLowerCase()
    .replace(/\s*([:,])\s*/g, '$1')
    .trim();
  const [kind, numbers = ''] = typed.split(':');
  if (/^(bds|balanced):\d+$/.test(typed)) return { kind, k: Number(numbers) } as Traversal;
  if (/^banded:(none|\d+(,\d+)*)$/.test(typed)) {
    return { kind: 'banded', cuts: numbers === 'none' ? [] : numbers.split(',').map(Number) };
  }
  throw invalid('--traversal', 'like bds:4, balanced:4, banded:4,8 or banded:none', `"${text}"`);
}
