import { readFileSync } from 'node:fs';
import { merkle } from 'cofferdam/merkle';
import { expect } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.js';
import { seededBytes, unhex, utf8 } from '../support/bytes.js';

const sequence = (...parts) => {
  const contents = Buffer.concat(parts);
  return Buffer.concat([
    Uint8Array.of(0x30, 0x82, contents.length >> 8, contents.length),
    contents,
  ]);
};

/** The outline of a certificate: a version, a serial number, four empty fields, and the key. */
export function certificateOf(spki: Uint8Array) {
  return sequence(sequence(unhex('a0030201020201013000300030003000'), spki), unhex('3000030100'));
}

/** Changes, inserts, removes and cuts bytes of valid files. Each must open, or get our own error. */
export async function fuzzKeyFiles(count: number) {
  const files = [];
  for (const name of ['xmss', 'xmss-legacy', 'xmssmt', 'hss-mixed']) {
    const pem = readFileSync(fromRoot('tests/fixtures/merkle', `${name}-public-key.pem`));
    const key = await merkle.parsePublicKey(pem);
    files.push(pem, utf8(key.toText()), key.toDer(), certificateOf(key.toDer()));
  }
  const outcomes = new Set();
  for (let seed = 0; seed < count; seed++) {
    const bytes = [...files[seed % files.length]];
    for (let edit = 0; edit <= seed % 3; edit++) {
      const [kind, at, value] = seededBytes(3 * seed + edit, 3);
      // Half of the edits fall in the first 48 bytes, where the structure is.
      const place = at % (kind & 4 ? 48 : bytes.length || 1);
      bytes.splice(place, [1, 0, 1, bytes.length][kind & 3], ...(kind & 2 ? [] : [value]));
    }
    const opening = merkle.parsePublicKey(Uint8Array.from(bytes));
    outcomes.add(
      await opening.then(
        () => 'opened',
        (error) => error.code ?? error.stack,
      ),
    );
  }
  expect(outcomes).toEqual(new Set(['opened', 'INVALID_ENCODING', 'INVALID_ARGUMENT']));
}
