/**
 * A model of a template attack on one key byte. The byte meets the inputs 0 and 1, and each touch
 * leaks the Hamming weight of the AES S-box's output, plus Gaussian noise.
 */
import { sbox, weight } from '../lib/aes.js';
import { seededRandom, type Random } from '../lib/random.js';
import { range } from '../lib/range.js';

export const KEYS = 5000;
export const MAX_TOUCHES = 50;

const BYTES = range(0, 255);

const weights = sbox.map(weight);

/** Guesses with the same pair of weights always tie, so one can stand for all. */
const pairOf = (guess: number): number => 9 * weights[guess] + weights[guess ^ 1];
const classes = [...new Set(BYTES.map(pairOf))].map((pair) => {
  const members = BYTES.filter((guess) => pairOf(guess) === pair);
  return { guess: members[0], size: members.length };
});

/** One key byte under attack. The means of its two series of measurements are all that matters. */
class Victim {
  readonly key: number;
  #touches = 0;
  readonly #sums = [0, 0];

  constructor(
    private readonly random: Random,
    private readonly noise: number,
  ) {
    this.key = random.below(256);
  }

  touch(): void {
    this.#touches++;
    for (const input of [0, 1]) {
      this.#sums[input] += weights[this.key ^ input] + this.noise * this.random.gaussian();
    }
  }

  /** The logarithm of a guess's likelihood, apart from a term that all guesses share. */
  score(guess: number): number {
    const first = this.#sums[0] / this.#touches - weights[guess];
    const second = this.#sums[1] / this.#touches - weights[guess ^ 1];
    return (-this.#touches * (first * first + second * second)) / (2 * this.noise * this.noise);
  }

  /** The true key's place, from 1, with ties tried in a random order. */
  rank(): number {
    const own = this.score(this.key);
    let rank = 0.5;
    for (const { guess, size } of classes) {
      const score = this.score(guess);
      rank += size * (Number(score > own) + Number(score === own) / 2);
    }
    return rank;
  }
}

/** The true key's mean rank after 0, 1, 2 … `MAX_TOUCHES` touches of each input. */
export function guessingEntropy(noise: number, seed: number): number[] {
  const random = seededRandom(seed);
  const victims = Array.from({ length: KEYS }, () => new Victim(random, noise));
  const means = range(1, MAX_TOUCHES).map(() => {
    for (const victim of victims) victim.touch();
    return victims.reduce((sum, victim) => sum + victim.rank(), 0) / KEYS;
  });
  return [(1 + 256) / 2, ...means];
}

export interface Attack {
  key: number;
  rank: number;
  /** The attacker's belief in each of the 256 guesses, the likeliest first. */
  probabilities: number[];
}

/** One attack. With the same seed, more touches add to the same measurements. */
export function attackOneKey(noise: number, seed: number, touches: number): Attack {
  const victim = new Victim(seededRandom(seed), noise);
  for (let i = 0; i < touches; i++) victim.touch();
  const scores = BYTES.map((guess) => victim.score(guess)).sort((a, b) => b - a);
  const odds = scores.map((score) => Math.exp(score - scores[0]));
  const total = odds.reduce((sum, each) => sum + each);
  return { key: victim.key, rank: victim.rank(), probabilities: odds.map((each) => each / total) };
}
