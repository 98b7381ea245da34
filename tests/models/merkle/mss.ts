/** MSS from docs/formats.md, on Node's AES, with the whole tree in memory. */
import { createCipheriv } from 'node:crypto';
import { bigEndian, digitsOf, generator, levelsOver, pathOf, range, xor } from './tree.js';

const aes = (key: Buffer, block: Buffer) => createCipheriv('aes-128-ecb', key, null).update(block);
const mmo = (key: Buffer, block: Buffer) => xor(aes(key, block), block);
const chainFrom = (start: Buffer) => generator(start, (link, bit) => aes(link, bigEndian(bit, 16)));

function double(block: Buffer) {
  const value = BigInt(`0x${block.toString('hex')}`) * 2n;
  return bigEndian(value >> 128n ? value ^ ((1n << 128n) | 0x87n) : value, 16);
}

function mjh(use: number, n: number, data: Uint8Array) {
  const zeros = (16 - ((data.length + 9) % 16)) % 16;
  const padded = Buffer.concat([data, Buffer.of(0x80), bigEndian(data.length, zeros + 8)]);
  let v1 = Buffer.alloc(16);
  let v2 = Buffer.concat([Buffer.from('Cofferdam MJH'), Buffer.of(0, use, n)]);
  for (let offset = 0; offset < padded.length; offset += 16) {
    const block = padded.subarray(offset, offset + 16);
    const x = xor(v1, block);
    [v1, v2] = [mmo(v2, x), xor(xor(double(mmo(v2, xor(x, bigEndian(1, 16)))), x), block)];
  }
  return Buffer.concat([v1, v2]).subarray(0, n);
}

export function mssModel(seed: Uint8Array, { hash, height, winternitzBits }) {
  const n = hash === 'mjh-256' ? 32 : 20;
  const first = chainFrom(chainFrom(Buffer.from(seed)).output(0));
  const walk = (leaf: number, steps: number[]) => {
    const second = chainFrom(first.output(leaf));
    const step = (value: Buffer) => mmo(Buffer.from('Cofferdam chains'), value);
    return Buffer.concat(steps.map((count, i) => range(count).reduce(step, second.output(i))));
  };
  const toTheEnd = digitsOf(Buffer.alloc(n), winternitzBits).fill(2 ** winternitzBits - 1);
  const levels = levelsOver(
    range(2 ** height).map((leaf) => mjh(1, n, walk(leaf, toTheEnd))),
    (left, right) => mjh(2, n, Buffer.concat([left, right])),
  );
  return {
    root: levels.at(-1)[0],
    /** The secrets from which a leaf's one-time key derives. */
    secretsOf: (leaf: number) => [first.link(leaf), first.output(leaf)],
    sign(index: number, message: Uint8Array) {
      const chains = walk(index, digitsOf(mjh(0, n, message), winternitzBits));
      return Buffer.concat([bigEndian(index, 4), chains, ...pathOf(levels, index)]);
    },
  };
}
