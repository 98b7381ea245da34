/** The example of docs/formats.md, built from that page alone. */
import { bytesToNumberBE, concatBytes, numberToBytesBE } from '@noble/curves/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { CurveModel } from './curves.js';
import { digestTag, elementTag, encapsulate, messagePoint, publicElement } from './schemes.js';

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

function envelope(type: string, ...fields: ArrayLike<number>[]): Uint8Array {
  const covered = concatBytes(ascii(`${type}\x01`), ...fields.map((f) => Uint8Array.from(f)));
  return concatBytes(covered, sha256(covered).subarray(0, 8));
}

/** The two checks of version 2, for the bytes before them, with shares of `n` bytes. */
export function shareChecks(covered: Uint8Array, n: number): Uint8Array {
  const start = sha256(concatBytes(covered.subarray(0, 16), covered.subarray(16 + 2 * n)));
  const word = (bytes: Uint8Array, at: number): bigint => bytesToNumberBE(bytes.slice(at, at + 4));
  const check = (offset: number): Uint8Array => {
    let c = word(start, 0);
    for (let at = offset; at < offset + n; at += 4) {
      c ^= word(covered, at);
      c ^= BigInt.asUintN(32, c << 13n);
      c ^= c >> 17n;
      c ^= BigInt.asUintN(32, c << 5n);
    }
    return numberToBytesBE(c, 4);
  };
  return concatBytes(check(16), check(16 + n));
}

function version2(version1: Uint8Array, n: number): Uint8Array {
  const covered = version1.slice(0, -8).with(4, 2);
  return concatBytes(covered, shareChecks(covered, n));
}

/** K = g1, in shares 3 g1 and -2 g1. The halves are a KEM key's, with R = 4 g1 on its way. */
export function example(
  model: CurveModel,
): Record<'stored' | 'answers', Record<string, Uint8Array>> {
  const g1 = model.G1.BASE;
  const times = (n: bigint): Uint8Array => model.encodeG1(g1.multiply(model.fields.Fr.create(n)));
  const { number, generator } = model.definition;
  const [mac, kem] = [
    [number, 1, 1],
    [number, 3, 1],
  ];
  const shares = concatBytes(numberToBytesBE(258, 8), times(3n), times(-2n));
  const x = publicElement(model, g1);
  const { ciphertext, sharedSecret } = encapsulate(model, x, 5n);
  const [previousId, id] = [0xaa, 0xbb].map((byte) => new Uint8Array(16).fill(byte));
  const factor = model.encodeGt(model.pairing(g1.multiply(7n), model.decodeG2(ciphertext)));
  const handoff = envelope('CDho', [number], id, previousId, ciphertext, factor, times(4n));
  const [tagger, secretKey] = [envelope('CDpt', mac, shares), envelope('CDks', kem, shares, x)];
  return {
    stored: {
      tagger,
      'tagger-v2': version2(tagger, model.bytes),
      verifier: envelope('CDpv', mac, times(1n)),
      'public-key': envelope('CDkp', [number], x),
      'secret-key': secretKey,
      'secret-key-v2': version2(secretKey, model.bytes),
      'first-half': envelope('CDh1', kem, id, times(7n), handoff),
      'second-half': envelope('CDh2', kem, previousId, times(-2n), x),
      handoff,
      receipt: envelope('CDhr', id),
      ciphertext,
    },
    answers: {
      g1: times(1n),
      g2: model.encodeG2(generator),
      'H(m)': model.encodeG2(messagePoint(model, ascii('abc'))),
      tag: digestTag(elementTag(model, g1, ascii('abc'))),
      secret: sharedSecret,
    },
  };
}
