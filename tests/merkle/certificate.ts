import { unhex } from '../support/bytes.js';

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
