import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { seededBytes } from './bytes.js';

const folder = process.env.COFFERDAM_VECTORS;

/**
 * Declares tests over one file of outside vectors. Those are not part of the project, so without
 * them the run says what it left out.
 */
export function describeVectors(file: string, declare: (data) => void) {
  describe(`outside vectors: ${file}`, () => {
    if (folder) {
      const text = readFileSync(join(folder, file), 'utf8');
      return declare(file.endsWith('.json') ? JSON.parse(text) : text);
    }
    console.warn(`Not run: the vectors in ${file}. Name their folder in COFFERDAM_VECTORS.`);
    test('need COFFERDAM_VECTORS', (context) => context.skip('COFFERDAM_VECTORS is not set'));
  });
}

/** The message that a vector describes by a pattern and a length. */
export function patternBytes(pattern: string, length: number) {
  if (pattern.startsWith('lcg:')) return seededBytes(Number(pattern.slice(4)), length);
  if (pattern.startsWith('mod')) {
    return new Uint8Array(length).map((_, i) => i % Number(pattern.slice(3)));
  }
  return new Uint8Array(length).fill(parseInt(pattern, 16));
}
