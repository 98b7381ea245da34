/** EliMAC, LightMAC and Chaskey as docs/macs.md defines them. Full AES is Node's. */
import { createCipheriv } from 'node:crypto';
import { aesRounds, roundKeys, xor } from './aes.js';
import { rotl } from './mac611.js';

export function nodeAes(key: Uint8Array, blocks: Uint8Array) {
  return new Uint8Array(createCipheriv('aes-128-ecb', key, null).update(blocks));
}

const be32 = (n: number) => [n >>> 24, (n >>> 16) & 255, (n >>> 8) & 255, n & 255];
const zeroKeys = roundKeys(new Uint8Array(16));

export function padded(rest: Uint8Array, marker = 0x80) {
  const block = new Uint8Array(16);
  block.set([...rest, marker]);
  return block;
}

export function elimacSubkey(keys: Uint8Array[], counter: number) {
  return aesRounds(keys, new Uint8Array(Array(4).fill(be32(counter)).flat()), 7);
}

/** For each AES MAC: the bytes in a piece, and what piece `i` adds to the sum under a key. */
export const counterSums = {
  elimac: {
    size: 16,
    termUnder(key: Uint8Array) {
      const keys = roundKeys(key);
      return (i, piece) => aesRounds(zeroKeys, xor(elimacSubkey(keys, i), piece), 4);
    },
  },
  lightmac: {
    size: 12,
    termUnder(key: Uint8Array) {
      const cipher = createCipheriv('aes-128-ecb', key, null);
      return (i, piece) => cipher.update(new Uint8Array([...be32(i), ...piece]));
    },
  },
};

/** The XOR of the terms of a message's whole pieces, which follow `done` others. */
export function sumOfTerms(name: string, key: Uint8Array, message: Uint8Array, done = 0) {
  const { size, termUnder } = counterSums[name];
  const term = termUnder(key.subarray(0, 16));
  let sum = new Uint8Array(16);
  for (let i = 1; i * size <= message.length; i++) {
    sum = xor(sum, term(done + i, message.subarray((i - 1) * size, i * size)));
  }
  return sum;
}

const counterSumModel = (name: string) => (key: Uint8Array, message: Uint8Array) => {
  const rest = message.subarray(message.length - (message.length % counterSums[name].size));
  return nodeAes(key.subarray(16), xor(sumOfTerms(name, key, message), padded(rest)));
};

/** Chaskey's permutation, in place. */
export function permuteWords(v: Int32Array) {
  let a = v[0],
    b = v[1],
    c = v[2],
    d = v[3];
  for (let round = 0; round < 12; round++) {
    a = (a + b) | 0;
    b = rotl(b, 5) ^ a;
    c = (c + d) | 0;
    d = rotl(d, 8) ^ c;
    a = (rotl(a, 16) + d) | 0;
    d = rotl(d, 13) ^ a;
    c = (c + b) | 0;
    b = rotl(b, 7) ^ c;
    c = rotl(c, 16);
  }
  v[0] = a;
  v[1] = b;
  v[2] = c;
  v[3] = d;
}

function permute(block: Uint8Array) {
  const copy = new Uint8Array(block);
  permuteWords(new Int32Array(copy.buffer));
  return copy;
}

function double(block: Uint8Array) {
  return block.map(
    (byte, i) => (byte << 1) ^ (i > 0 ? block[i - 1] >> 7 : (block[15] >> 7) * 0x87),
  );
}

export function chaskeyModel(key: Uint8Array, message: Uint8Array, start = key) {
  let [state, rest] = [start, message];
  for (; rest.length > 16; rest = rest.subarray(16)) state = permute(xor(state, rest));
  const [last, mask] =
    rest.length === 16 ? [rest, double(key)] : [padded(rest, 0x01), double(double(key))];
  return xor(permute(xor(xor(state, last), mask)), mask);
}

export const models = {
  elimac: counterSumModel('elimac'),
  lightmac: counterSumModel('lightmac'),
  chaskey: chaskeyModel,
};

/** PMAC on AES-128, the AES-NI benchmark's rival. Block i's offset is L times the Gray code of i. */
export function pmacModel(key: Uint8Array, message: Uint8Array) {
  const modulus = (1n << 128n) | 0x87n;
  const toBlock = (x: bigint) => Buffer.from(x.toString(16).padStart(32, '0'), 'hex');
  const l = BigInt(`0x${Buffer.from(nodeAes(key, new Uint8Array(16))).toString('hex')}`);
  const timesL = (factor: number): bigint => {
    const twice = factor > 1 ? timesL(factor >> 1) << 1n : 0n;
    return (twice >> 128n ? twice ^ modulus : twice) ^ (factor & 1 ? l : 0n);
  };
  let sum = new Uint8Array(16);
  let i = 1;
  for (; 16 * i < message.length; i++) {
    const block = message.subarray(16 * i - 16, 16 * i);
    sum = xor(sum, nodeAes(key, xor(block, toBlock(timesL(i ^ (i >> 1))))));
  }
  const last = message.subarray(16 * i - 16);
  const lOverX = toBlock((l & 1n ? l ^ modulus : l) >> 1n);
  return nodeAes(key, xor(sum, last.length === 16 ? xor(last, lOverX) : padded(last)));
}
