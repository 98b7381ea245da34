/** Every attack, on every device that it bears on. */
import {
  type Attack,
  LINES,
  onChecksum,
  onHalves,
  onLines,
  type Operation,
  recordSavings,
  type Use,
} from './attacks.js';
import {
  type Chain,
  onInversion,
  onLoads,
  onOneLine,
  onReductions,
  onRefresh,
  onSquarings,
} from './chains.js';
import { numberOf } from './curve.js';
import type { Device, Images } from './devices.js';
import { attackMerkle } from './merkle.js';
import { TRIALS } from './power.js';
import { Recordings } from './recordings.js';
import { type Results, type Run, successRow } from './results.js';
import { attackSamplers } from './samplers.js';
import { onTangents } from './tangents.js';
import { type Effort, tryAttack } from './trials.js';

export const DEFAULT_TRACES = 48;
/** The lines of each pairing that the attack on many traces pools. */
const POOLED_LINES = 4;
const USES: Use[] = ['tag', 'decapsulate'];

export interface Planned extends Pick<Run, 'attack' | 'operation' | 'device' | 'traces'> {
  /** Records what the attack needs. */
  prepare: () => Promise<Attack | Chain>;
  effort?: Effort;
}

/** One attack on one call, for each of some devices. */
function on(
  [attack, operation, traces = 1]: [Run['attack'], Run['operation'], number?],
  devices: Device[],
  prepare: (device: Device) => Promise<Attack | Chain>,
  effort?: Effort,
): Planned[] {
  return devices.map((device) => ({
    ...{ attack, operation, device, traces },
    prepare: () => prepare(device),
    effort,
  }));
}

function planLines(from: Recordings, traces: number): Planned[] {
  const three: Device[] = ['fixed', 'refresh', 'shipped'];
  const predicting = (use: Use, size: [number, number]) => async (device: Device) =>
    onLines(await from.pairings(device, use, size), await from.pairings('fixed', use, size));
  const handed = async (device: Device): Promise<Attack> => {
    const seen = await from.pairings(device, 'tag', [1, LINES]);
    return onLines(seen, seen);
  };
  async function oneLine(device: Device): Promise<Chain> {
    const { lines } = await from.pairings('fixed', 'tag', [1, LINES]);
    const expected = lines[0][0].map(({ a }) => numberOf(a));
    return onOneLine(await from.m4(device), await from.firstLines(device, 'tag'), expected);
  }
  const charted = true;
  return [
    ...on(['lines', 'tag'], three, predicting('tag', [1, LINES]), { charted }),
    ...on(['lines', 'decapsulate'], three, predicting('decapsulate', [1, LINES])),
    ...on(['pooled', 'tag', traces], three, predicting('tag', [traces, POOLED_LINES]), { charted }),
    ...on(['leaked-blind', 'tag'], ['unscaled', 'shipped'], handed),
    ...on(['one-line', 'tag'], ['plain-point', 'shipped'], oneLine),
  ];
}

function planChains(from: Recordings): Planned[] {
  const refresh = (use: Use) => async (device: Device) =>
    onRefresh(
      await from.m4(device),
      await from.sampling(device, use),
      await from.moves(device, use),
    );
  const reductions = (use: Use) => async (device: Device) =>
    onReductions(
      await from.core(device),
      await from.blinding(device, use),
      await from.firstLines(device, use),
    );
  async function tangents(device: Device): Promise<Chain> {
    const { starts, lines } = await from.tangents(device, 'tag');
    return onTangents(await from.m4(device), starts, lines);
  }
  return [
    ...USES.flatMap((use) => on(['chain', use], ['plain-offset', 'shipped'], refresh(use))),
    ...USES.flatMap((use) => on(['reductions', use], ['shipped'], reductions(use))),
    ...on(['reductions', 'tag'], ['m0plus'], reductions('tag')),
    // Each trial that fails takes minutes, so higher noises are not tried.
    ...on(['tangents', 'tag'], ['shipped'], tangents, { noises: [0, 0.5, 1] }),
  ];
}

function planStorage(from: Recordings, images: Images, traces: number): Planned[] {
  const loads = (count: number) => async (device: Device) =>
    onLoads(await from.core(device), (await from.loads(device, traces)).slice(0, 2 * count));
  const saves = (attack: typeof onSquarings) => async (device: Device) =>
    attack(await from.m4(device), await from.saves(device));
  const checksum = (operation: Operation) => async (device: Device) =>
    onChecksum(await recordSavings(images, device, operation));
  const wide = true;
  return [
    ...[1, traces].flatMap((count) =>
      on(['conversions', 'load', count], ['shipped', 'm0plus'], loads(count)),
    ),
    ...on(['inversion', 'save'], ['gcd', 'shipped'], saves(onInversion)),
    ...on(['squarings', 'save'], ['shipped'], saves(onSquarings)),
    ...on(['checksum', 'save'], ['refresh', 'shipped'], checksum('save'), { wide }),
    ...on(['checksum', 'load'], ['shipped'], checksum('load'), { wide }),
    ...on(['checksum', 'save-halves', 2], ['shipped'], () => onHalves(images), { wide }),
  ];
}

export function planAttacks(images: Images, traces: number): Planned[] {
  const from = new Recordings(images);
  return [...planLines(from, traces), ...planChains(from), ...planStorage(from, images, traces)];
}

export async function runAttack({ prepare, effort, ...run }: Planned): Promise<Run> {
  const points = await tryAttack(await prepare(), effort);
  const greatestNoise = points.filter(({ forged }) => forged).at(-1)?.noise ?? null;
  return { ...run, greatestNoise, points };
}

export async function repeatPapers(images: Images): Promise<Results['papers']> {
  return { ...(await attackSamplers(images)), merkle: await attackMerkle(images.engine) };
}

export async function runExperiment(
  images: Images,
  traces: number,
  log: (line: string) => void,
): Promise<Results> {
  const runs: Run[] = [];
  for (const planned of planAttacks(images, traces)) {
    const run = await runAttack(planned);
    log(successRow(run).join(', '));
    runs.push(run);
  }
  log("The papers' experiments");
  return { version: 3, trials: TRIALS, runs, papers: await repeatPapers(images) };
}
