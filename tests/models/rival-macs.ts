/** Poly1305, GMAC and CCM's CBC-MAC over any block cipher, with a 12-byte nonce and 16-byte tags. */
import { poly1305 } from '@noble/ciphers/_poly1305.js';
import { ghash } from '@noble/ciphers/_polyval.js';

type Cipher = (block: Uint8Array) => Uint8Array;

const xor = (a: Uint8Array, b: Uint8Array) => Uint8Array.from(a, (byte, i) => byte ^ b[i]);
const padded = (bytes: Uint8Array) => Buffer.concat([bytes], 16 * Math.ceil(bytes.length / 16));

export const rivalModels = {
  poly1305(encrypt: Cipher, nonce: Uint8Array, message: Uint8Array, r: Uint8Array) {
    return poly1305(message, Buffer.concat([r, encrypt(padded(nonce))]));
  },

  gmac(encrypt: Cipher, nonce: Uint8Array, message: Uint8Array) {
    const lengths = Buffer.alloc(16);
    lengths.writeUInt32BE(8 * message.length, 4);
    const hash = ghash(Buffer.concat([padded(message), lengths]), encrypt(new Uint8Array(16)));
    return xor(hash, encrypt(Uint8Array.of(...nonce, 0, 0, 0, 1)));
  },

  'cbc-mac'(encrypt: Cipher, nonce: Uint8Array, message: Uint8Array) {
    const framed = padded(Uint8Array.of(message.length >> 8, message.length, ...message));
    let state = encrypt(Uint8Array.of(0x7a, ...nonce, 0, 0, 0));
    for (let i = 0; i < framed.length; i += 16) state = encrypt(xor(state, framed.subarray(i)));
    return xor(state, encrypt(Uint8Array.of(2, ...nonce, 0, 0, 0)));
  },
};
