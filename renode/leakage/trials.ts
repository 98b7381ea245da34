/** Tries one attack at rising noise. */
import type { Attack } from './attacks.js';
import { type Attempt, type Chain, GaveUp } from './chains.js';
import { forges } from './forge.js';
import { NOISES, seededNoise, sum, TRIALS } from './power.js';
import type { Point } from './results.js';
import { Search } from './search.js';

/** The part of the secrets that a trial got right, and the shares if it came to the end. */
type Trial = (noise: number, number: number) => { right: number; shares?: bigint[] };

/** How many predicted values a step of a search may hold. Hundreds of products leave few rivals. */
const budgets = { narrow: 2 ** 18, wide: 2 ** 22 };

function searchTrial({ pieces, shares }: Attack, effort: keyof typeof budgets): Trial {
  const searches = pieces.map(({ stages, truths }) => new Search(stages, truths));
  const words = sum(pieces.map(({ stages }) => stages.length));
  return (noise, number) => {
    const guesses: Int32Array[] = [];
    let right = 0;
    for (const [i, { stages, truths }] of pieces.entries()) {
      const budget = budgets[effort] * (noise === 0 ? TRIALS : 1);
      const guess = searches[i].run(noise, seededNoise(`noise ${number} ${i}`), budget);
      right += guess.filter((word, at) => truths.some((truth) => truth[at] === word)).length;
      if (guess.length === stages.length) guesses.push(guess);
      else if (effort === 'wide') break;
    }
    const isWhole = guesses.length === pieces.length;
    return { right: right / words, ...(isWhole && { shares: shares(guesses) }) };
  };
}

function chainTrial(chain: Chain): Trial {
  return (noise, number) => {
    const gaussian = seededNoise(`noise ${number}`);
    let right = 0;
    const recover: Attempt['recover'] = (secret, known = 1n) => {
      // A wrong guess leads nowhere, so to stop at one only saves time.
      const guess = secret.search(noise, gaussian, known);
      if (guess !== secret.truth) throw new GaveUp();
      right++;
      return guess;
    };
    try {
      const shares = chain.shares({ noise, gaussian, recover });
      return { right: 1, shares };
    } catch (error) {
      if (!(error instanceof GaveUp)) throw error;
      // An attack that has several chances may recover secrets that it cannot use.
      return { right: Math.min(right, chain.links - 1) / chain.links };
    }
  };
}

export interface Effort {
  /** Gives search.ts its larger budget. */
  wide?: boolean;
  /** Goes on to every noise, for a chart. Otherwise the first noise with no forgery is the last. */
  charted?: boolean;
  noises?: number[];
}

export async function tryAttack(attack: Attack | Chain, effort: Effort = {}): Promise<Point[]> {
  const { wide = false, charted = false, noises = NOISES } = effort;
  const trial =
    'links' in attack ? chainTrial(attack) : searchTrial(attack, wide ? 'wide' : 'narrow');
  const points: Point[] = [];
  for (const noise of noises) {
    let [trials, recovered, forged] = [0, 0, false];
    // With no noise every trial is the same. Once nothing is recovered, one trial draws the chart.
    const most = noise === 0 || (charted && points.at(-1)?.limbs === 0) ? 1 : TRIALS;
    while (trials < most && !forged) {
      const { right, shares } = trial(noise, trials++);
      recovered += right;
      forged = shares !== undefined && (await forges(shares, attack.victim));
    }
    points.push({ noise, limbs: Math.round((100 * recovered) / trials), trials, forged });
    if (!charted && !forged) break;
  }
  return points;
}
