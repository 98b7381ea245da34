/** MAC611 and Noekeon, written from their definitions with no regard for speed. */
const P = 2n ** 61n - 1n;

export const rotl = (x: number, n: number) => (x << n) | (x >>> (32 - n));
const mix = (t: number) => t ^ rotl(t, 8) ^ rotl(t, 24);
const words = (bytes: Uint8Array) => [0, 4, 8, 12].map((i) => Buffer.from(bytes).readInt32BE(i));

export const littleEndian = (bytes: Uint8Array) =>
  bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);

export const le64 = (value: bigint) => new Uint8Array(BigUint64Array.of(value).buffer);

export function noekeon(key: Uint8Array, block: Uint8Array) {
  const k = words(key);
  let a = words(block);
  const halfTheta = (from: number) => {
    const t = mix(a[from] ^ a[from + 2]);
    a[1 - from] ^= t;
    a[3 - from] ^= t;
  };
  const nonlinear = () => {
    a[1] ^= ~(a[2] | a[3]);
    a[0] ^= a[1] & a[2];
  };
  for (let round = 0, constant = 0x80; ; round++) {
    a[0] ^= constant;
    constant = (constant << 1) ^ (constant & 0x80 ? 0x11b : 0);
    halfTheta(0);
    a = a.map((word, i) => word ^ k[i]);
    halfTheta(1);
    if (round === 16) break;
    a = [a[0], rotl(a[1], 1), rotl(a[2], 5), rotl(a[3], 2)];
    nonlinear();
    [a[0], a[3]] = [a[3], a[0]];
    a[2] ^= a[0] ^ a[1] ^ a[3];
    nonlinear();
    a = [a[0], rotl(a[1], 31), rotl(a[2], 27), rotl(a[3], 30)];
  }
  return new Uint8Array(Buffer.from(Int32Array.from(a).buffer).swap32());
}

export function subkey(key: Uint8Array, segment: number) {
  const block = Buffer.concat([le64(0n), le64(BigInt(segment))]);
  return littleEndian(noekeon(key, block).subarray(0, 8)) % P;
}

/** Horner's rule over the 7-byte words of `bytes`, fully reduced. */
export function horner(sum: bigint, bytes: Uint8Array, h: bigint) {
  for (let i = 0; i < bytes.length; i += 7) {
    sum = ((sum + littleEndian(bytes.subarray(i, i + 7))) * h) % P;
  }
  return sum % P;
}

export function mac611Model(key: Uint8Array, message: Uint8Array, nonce: Uint8Array) {
  const padding = new Uint8Array((7 - (message.length % 7)) % 7);
  const all = Buffer.concat([message, padding, le64(BigInt(message.length)).subarray(0, 7)]);
  let sum = 0n;
  for (let segment = 0; segment * 7168 < all.length; segment++) {
    sum = horner(sum, all.subarray(segment * 7168, (segment + 1) * 7168), subkey(key, segment));
  }
  return noekeon(key, Buffer.concat([le64(sum + 2n ** 63n), nonce])).slice(0, 8);
}
