/** The Merkle slides' two attacks on an unprotected AES, which engine.c links in. */
import { createCipheriv } from 'node:crypto';
import { simulateTraversal, type Traversal } from 'cofferdam/merkle';
import { checkSame, filler, input } from '../measure/bytes.js';
import { leakAt, locate, record, seededNoise, sum, type Trace, upTo, weight } from './power.js';
import type { MerkleResults } from './results.js';

const [BLOCK, ROUNDS] = [16, 10];
/** The slides' correlation attack needed 300 traces. */
const INPUTS = 300;
/** How many of the generator's secrets are attacked, each with this many draws of noise. */
const [SECRETS, REPEATS] = [40, 8];
/** Near the slides' chip, by the lab's model of it. A byte's weight has a deviation of 1.4. */
const TEMPLATE_NOISE = 8;
const HEIGHT = 16;

const traversals: Record<string, Traversal> = {
  'BDS, K = 4': { kind: 'bds', k: 4 },
  'Balanced, K = 4': { kind: 'balanced', k: 4 },
  'Banded, cuts 4, 8, 12': { kind: 'banded', cuts: [4, 8, 12] },
};

/** From FIPS 197's definition: the powers of 3 give the inverses. */
function makeSbox(): Uint8Array {
  const powers = [1];
  for (let a = 1; powers.length < 256; powers.push(a)) a ^= (a << 1) ^ ((a >> 7) * 0x11b);
  return Uint8Array.from(upTo(256), (a) => {
    const inverse = a === 0 ? 0 : powers[255 - powers.indexOf(a)];
    const spread = inverse ^ (inverse << 1) ^ (inverse << 2) ^ (inverse << 3) ^ (inverse << 4);
    return spread ^ (spread >> 8) ^ 0x63;
  });
}
const sbox = makeSbox();

/** The start of one encryption. */
interface Encryption extends Pick<Trace, 'values'> {
  key: Uint8Array;
  block: Uint8Array;
}

async function recordEngine(elf: string): Promise<Record<'many' | 'generator', Encryption[]>> {
  const [key, blocks] = [filler('engine key', BLOCK), filler('engine blocks', INPUTS * BLOCK)];
  const traces = await record({
    cpu: 'm4',
    elf,
    input: input(sbox, key, INPUTS, blocks, SECRETS),
    function: 'substitute',
    calls: upTo(INPUTS + 2 * SECRETS).map((block) => block * ROUNDS),
  });
  const output = Buffer.concat(traces.map(({ end }) => end.output));
  const blockAt = (bytes: Uint8Array, i: number): Uint8Array =>
    bytes.subarray(i * BLOCK, (i + 1) * BLOCK);
  const expected = createCipheriv('aes-128-ecb', key, null).update(blocks);
  checkSame("The engine's AES", output.subarray(0, blocks.length), expected);
  return {
    many: traces
      .slice(0, INPUTS)
      .map(({ values }, i) => ({ values, key, block: blockAt(blocks, i) })),
    generator: traces.slice(INPUTS).map(({ values }, i) => ({
      values,
      key: blockAt(output, INPUTS + (i >> 1)),
      block: new Uint8Array(BLOCK).fill(i % 2, -1),
    })),
  };
}

/** Scaled so that the sum of the products of two such lists is their correlation. */
function standardised(list: number[]): Float64Array {
  const mean = sum(list) / list.length;
  const length = Math.hypot(...list.map((x) => x - mean)) || 1;
  return Float64Array.from(list, (x) => (x - mean) / length);
}

/** How many key bytes are the guess whose S-box outputs correlate best with any sample. */
function correlate(encryptions: Encryption[], noise: number): number {
  const gaussian = seededNoise('correlation');
  const samples = upTo(encryptions[0].values.length).map((at) =>
    standardised(encryptions.map(({ values }) => weight(values[at]) + noise * gaussian())),
  );
  return upTo(BLOCK).filter((byte) => {
    const peaks = upTo(256).map((guess) => {
      const predicted = standardised(
        encryptions.map(({ block }) => weight(sbox[block[byte] ^ guess])),
      );
      let peak = 0;
      for (const sample of samples) {
        let correlation = 0;
        for (let i = 0; i < sample.length; i++) correlation += sample[i] * predicted[i];
        peak = Math.max(peak, correlation);
      }
      return peak;
    });
    return peaks.indexOf(Math.max(...peaks)) === encryptions[0].key[byte];
  }).length;
}

/** What one key byte decides: the S-box's output, its input, and itself. */
const valuesOf = (key: number, byte: number): number[] => [sbox[key ^ byte], key ^ byte, key];
/** The weight of each of those, for either byte that the generator's inputs have, and every key. */
const templates = [0, 1].map((byte) =>
  upTo(3).map((i) => Uint8Array.from(upTo(256), (key) => weight(valuesOf(key, byte)[i]))),
);

/**
 * The mean rank of the generator's key bytes, by likelihood, after each has met its two inputs so
 * many times. The slides' templates see one sample, of the S-box's output. With `all`, they see every
 * sample that depends on that byte alone.
 */
function guessingEntropy(
  generator: Encryption[],
  places: number[][],
  touches: number,
  all: boolean,
): number {
  const gaussian = seededNoise('templates');
  const ranks: number[] = [];
  for (let secret = 0; secret < generator.length; secret += 2) {
    for (const byte of upTo(BLOCK * REPEATS).map((i) => i % BLOCK)) {
      const misfits = new Float64Array(256);
      for (const { values, block } of generator.slice(secret, secret + 2)) {
        const chosen = all ? places.slice(3 * byte, 3 * byte + 3) : [places[3 * byte].slice(0, 1)];
        for (const [i, samples] of chosen.entries()) {
          const leak = leakAt(values, samples);
          const count = leak.repeats * touches;
          const measured = leak.weight + (TEMPLATE_NOISE / Math.sqrt(count)) * gaussian();
          const predicted = templates[block[byte]][i];
          for (let guess = 0; guess < 256; guess++) {
            misfits[guess] += count * (measured - predicted[guess]) ** 2;
          }
        }
      }
      const own = misfits[generator[secret].key[byte]];
      // A guess that ties is ahead half of the time.
      let rank = 0.5;
      for (let guess = 0; guess < 256; guess++) rank += (Math.sign(own - misfits[guess]) + 1) / 2;
      ranks.push(rank);
    }
  }
  return Math.round(sum(ranks) / ranks.length);
}

export async function attackMerkle(elf: string): Promise<MerkleResults> {
  const { many, generator } = await recordEngine(elf);
  const places = locate(
    [...many.slice(0, 8), ...generator.slice(0, 8)].map(({ values, key, block }) => ({
      values,
      predicted: upTo(BLOCK).flatMap((byte) => valuesOf(key[byte], block[byte])),
    })),
  );
  const counts: MerkleResults['traversals'] = [];
  for (const [name, traversal] of Object.entries(traversals)) {
    const { perLeaf, perSeed } = await simulateTraversal({ height: HEIGHT, traversal });
    const most = (list: Uint8Array): number => list.reduce((a, b) => Math.max(a, b));
    // Key generation, signing and the left nodes touch a leaf up to three times more.
    counts.push({ name, leaf: most(perLeaf) + 3, seed: most(perSeed) });
  }
  const touches = new Set([1, 4, 10, 50, ...counts.flatMap(({ leaf, seed }) => [leaf, seed])]);
  return {
    correlation: [1, 4, TEMPLATE_NOISE].map((noise) => ({
      noise,
      traces: INPUTS,
      bytes: correlate(many, noise),
    })),
    noise: TEMPLATE_NOISE,
    keyBytes: SECRETS * BLOCK * REPEATS,
    entropy: [...touches]
      .sort((a, b) => a - b)
      .map((count) => ({
        touches: count,
        sbox: guessingEntropy(generator, places, count, false),
        all: guessingEntropy(generator, places, count, true),
      })),
    traversals: counts,
  };
}
