import { traceTraversal } from 'cofferdam/inspect';
import { expect, test } from 'vitest';
import { sbox } from '../../web/lib/aes.js';
import { leavesDue, nameOf, pathStory, recomputed, workStory } from '../../web/merkle/story.js';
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
      const work = workStory(round, {
        kind: traversal.kind,
        shape: { height: 6, ...traversal },
      }).join(' ');
      const named = [...work.matchAll(/recomputes lea\w+ ((?:\d+(?:, | and )?)+)/g)].flatMap(
        ([, leaves]) => leaves.match(/\d+/g),
      );
      expect(named.sort()).toEqual(recomputed(round).map(String).sort());
      expect(work + pathStory(round).join()).not.toMatch(/undefined|NaN/);
    }
  },
);

test.each([
  [5, [3]],
  [4, [1]],
  [6, [2, 4]],
  [6, [1, 3, 4]],
])(
  'in every round, a band’s words and bar agree with its events: height %i, cuts %j',
  async (height, cuts) => {
    const rounds = await traceTraversal({ height, traversal: { kind: 'banded', cuts } });
    for (const round of rounds.slice(1)) {
      const story = workStory(round, { kind: 'banded', shape: { height, cuts, k: 2 } });
      for (const builder of round.builders) {
        const { owner } = builder;
        const words = story.find((each) => each.startsWith(`The band from height ${owner} `)) ?? '';
        const ever = rounds.flatMap((each) => recomputed(each, owner));
        const soFar = rounds.slice(0, round.leaf + 1).flatMap((each) => recomputed(each, owner));
        const [first, last] = leavesDue(builder, 'banded') ?? [0, -1];
        for (let leaf = first; leaf <= last; leaf++) {
          expect([ever.includes(leaf), soFar.includes(leaf)]).toEqual([
            true,
            leaf < builder.nextLeaf,
          ]);
        }
        if (recomputed(round, owner).length === 0) {
          expect(words).toMatch(/^$|skips/);
          expect(ever).not.toContain(Number(/skips leaf (\d+)/.exec(words)?.[1]));
          continue;
        }
        const start = Number(/under node (\d+)–/.exec(words)[1]);
        expect(words).toContain(
          start === round.leaf ? 'just as the signer arrives' : `arrives in round ${start}`,
        );
        expect(start).toBeGreaterThanOrEqual(round.leaf);
        const made = round.events.filter(({ to }) => to?.role === 'band' && to.owner === owner);
        const named = /finishes (.*), and has/.exec(words)[1].match(/(leaf|node) [\d–]+/g) ?? [];
        expect(named).toEqual(made.map(({ node }) => nameOf(node)));
        const held = round.nodes.filter((node) => node.role === 'band' && node.owner === owner);
        expect(words).toContain(`has ${held.length || 'none'} in store`);
      }
    }
  },
);
