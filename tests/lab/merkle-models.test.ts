import { traceTraversal } from 'cofferdam/inspect';
import { expect, test } from 'vitest';
import { sbox } from '../../web/lib/aes.js';
import { pathStory, recomputed, workStory } from '../../web/merkle/story.js';
import { attackOneKey, guessingEntropy } from '../../web/merkle/template-attack.js';

test('the model uses the AES S-box', () => {
  expect([sbox[0], sbox[1], sbox[0x53], sbox[0xff]]).toEqual([0x63, 0x7c, 0xed, 0x16]);
  expect(new Set(sbox).size).toBe(256);
});

test('guessing entropy matches an independent simulation, within sampling error', () => {
  const entropies = guessingEntropy(8, 1);
  for (const [touches, expected] of [
    [1, 113],
    [4, 99],
    [10, 82],
    [50, 44],
  ]) {
    expect(Math.abs(entropies[touches] - expected)).toBeLessThan(3);
  }
});

test('with little noise, only the guesses that tie with the key remain', () => {
  const { key, rank, probabilities } = attackOneKey(0.1, 7, 50);
  const leak = (guess: number) =>
    String([0, 1].map((x) => sbox[guess ^ x].toString(2).split('1').length));
  const ties = sbox.filter((_, guess) => leak(guess) === leak(key)).length;
  expect(rank).toBe((ties + 1) / 2);
  expect(probabilities[0]).toBeCloseTo(1 / ties);
  expect(probabilities[ties]).toBeCloseTo(0);
});

test.each([
  { kind: 'bds', k: 2 },
  { kind: 'balanced', k: 2 },
  { kind: 'balanced', k: 3 },
  { kind: 'banded', cuts: [1, 3, 4] },
] as const)(
  'the story of each round names every leaf that it recomputed: %j',
  async (traversal) => {
    for (const round of await traceTraversal({ height: 6, traversal })) {
      const work = workStory(round, traversal.kind).join(' ');
      const named = [...work.matchAll(/recomputes lea\w+ ((?:\d+(?:, | and )?)+)/g)].flatMap(
        ([, leaves]) => leaves.match(/\d+/g),
      );
      expect(named.sort()).toEqual(recomputed(round).map(String).sort());
      expect(work + pathStory(round).join()).not.toMatch(/undefined|NaN/);
    }
  },
);
