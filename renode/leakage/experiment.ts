/** Every attack, on every device that it bears on, at rising noise. */
import {
  type Attack,
  LINES,
  onChecksum,
  onConversions,
  onHalves,
  onLines,
  onOneLine,
  recordPairings,
  recordSavings,
} from './attacks.js';
import type { Images } from './devices.js';
import { forges } from './forge.js';
import { attackMerkle } from './merkle.js';
import { NOISES, seededNoise, sum, TRIALS, upTo } from './power.js';
import type { Point, Results, Run } from './results.js';
import { attackSamplers } from './samplers.js';
import { Search } from './search.js';

export const DEFAULT_TRACES = 48;
/** The lines of each pairing that the attack on many traces pools. */
const POOLED_LINES = 4;

/**
 * How many predicted values a step of the search may hold. Hundreds of products leave few rivals, so
 * those attacks run at every noise. The others get a wide search, and stop once it fails.
 */
const budgets = { narrow: 2 ** 18, wide: 2 ** 22 };
type Effort = keyof typeof budgets;

export async function tryAttack(attack: Attack, effort: Effort, noises = NOISES): Promise<Point[]> {
  const { pieces } = attack;
  const searches = pieces.map((piece) =>
    'solve' in piece
      ? { run: piece.solve, rivals: (): number[][] => [] }
      : new Search(piece.stages, piece.truths),
  );
  const words = sum(pieces.map(({ truths }) => truths[0].length));
  // Where the secret changes from one product to the next, the model is wrong, and so is its estimate.
  const fits = pieces.every((piece) => 'stages' in piece && piece.truths.length === 1);

  async function trial(noise: number, number: number): Promise<[right: number, forged: boolean]> {
    const guesses: Int32Array[] = [];
    let right = 0;
    for (const [i, search] of searches.entries()) {
      const guess = search.run(
        noise,
        seededNoise(`noise ${number} ${i}`),
        budgets[effort] * (noise === 0 ? TRIALS : 1),
      );
      right += guess.filter((word, at) =>
        pieces[i].truths.some((truth) => truth[at] === word),
      ).length;
      if (guess.length === pieces[i].truths[0].length) guesses.push(guess);
      else if (effort === 'wide') break;
    }
    return [
      right,
      guesses.length === pieces.length && (await forges(attack.shares(guesses), attack.victim)),
    ];
  }

  const points: Point[] = [];
  for (const noise of noises) {
    const outcomes: [number, boolean][] = [];
    // With no noise every trial is the same, so one runs, on the budget of all.
    for (const number of upTo(TRIALS))
      outcomes.push(noise === 0 && number > 0 ? outcomes[0] : await trial(noise, number));
    const forgeries = outcomes.filter(([, forged]) => forged).length;
    const limbs = Math.round((100 * sum(outcomes.map(([right]) => right))) / (TRIALS * words));
    const searchBits = Math.round(
      Math.max(...searches.flatMap((search) => search.rivals(noise).flat())),
    );
    points.push({ noise, limbs, forgeries, ...(fits && { searchBits }) });
    if (effort === 'wide' && forgeries === 0 && noise >= 1) break;
  }
  return points;
}

const order: Run['attack'][] = ['lines', 'pooled', 'leaked-blind', 'conversions', 'checksum'];

type Planned = [Pick<Run, 'attack' | 'operation' | 'device' | 'traces'>, Attack, Effort];

async function* planPairings(images: Images, traces: number): AsyncGenerator<Planned> {
  for (const [attack, operation, size] of [
    ['lines', 'tag', [1, LINES]],
    ['lines', 'decapsulate', [1, LINES]],
    ['pooled', 'tag', [traces, POOLED_LINES]],
  ] as const) {
    const fixed = await recordPairings(images, 'fixed', operation, [...size]);
    for (const device of ['fixed', 'refresh', 'shipped'] as const) {
      const seen =
        device === 'fixed' ? fixed : await recordPairings(images, device, operation, [...size]);
      const run = { attack, operation, device, traces: size[0] };
      yield [run, onLines(seen, fixed), 'narrow'];
      if (device === 'shipped' && attack === 'lines' && operation === 'tag') {
        yield [{ ...run, attack: 'leaked-blind' }, onOneLine(seen), 'wide'];
      }
    }
  }
}

async function* planSavings(images: Images): AsyncGenerator<Planned> {
  const control = await recordSavings(images, 'refresh', 'save');
  yield [
    { attack: 'checksum', operation: 'save', device: 'refresh', traces: 1 },
    onChecksum(control),
    'wide',
  ];
  for (const operation of ['save', 'load'] as const) {
    const traces = await recordSavings(images, 'shipped', operation);
    const run = { operation, device: 'shipped', traces: 1 } as const;
    yield [{ attack: 'checksum', ...run }, onChecksum(traces), 'wide'];
    yield [{ attack: 'conversions', ...run }, onConversions(images, traces, operation), 'wide'];
  }
  yield [
    { attack: 'checksum', operation: 'save-halves', device: 'shipped', traces: 2 },
    await onHalves(images),
    'wide',
  ];
}

export async function runExperiment(
  images: Images,
  traces: number,
  log: (line: string) => void,
): Promise<Results> {
  const runs: Run[] = [];
  for (const plan of [planPairings(images, traces), planSavings(images)]) {
    for await (const [run, attack, effort] of plan) {
      log(`Attack '${run.attack}' on '${run.operation}', device '${run.device}'`);
      const points = await tryAttack(attack, effort);
      const greatestNoise = points.filter(({ forgeries }) => forgeries > 0).at(-1)?.noise ?? null;
      runs.push({ ...run, greatestNoise, points });
    }
  }
  runs.sort((a, b) => order.indexOf(a.attack) - order.indexOf(b.attack));
  log("The papers' experiments");
  const papers = { ...(await attackSamplers(images)), merkle: await attackMerkle(images.engine) };
  return { version: 2, trials: TRIALS, runs, papers };
}
