import { checkCount, grouped, unusable } from '../errors.js';
import { readImage, type Image, type Variable } from '../image.js';
import type { CheckOptions } from '../job.js';
import { checkOptions, checkShape } from '../options.js';
import { describePlace, locator, type Place } from '../places.js';
import { Seeded } from '../random.js';
import { neverRead, record } from '../recording.js';
import { findWritable } from '../symbols.js';
import { classes, combine, inputs } from './classes.js';
import { fileNames, TraceFiles } from './files.js';
import { plot } from './plot.js';
import { MAX_SAMPLES, TraceBuilder } from './power.js';
import { thresholdFor, tracesToSeeAByte, TTest } from './t-test.js';

/**
 * The options of `leakage`. It compares two classes of traces: one with a fixed secret, and one
 * with random secrets.
 */
export interface LeakageOptions extends CheckOptions {
  /**
   * Variables that get a fresh random value for every trace, in both classes. If they are all that
   * hides a secret, the result has a `warning`, since that is safe only while they stay unknown.
   */
  random?: string[];
  /**
   * Like `random`, for variables that an attacker knows, such as a plaintext. A test that finds
   * nothing is repeated with these held at one value, and what shows then counts as a leak.
   */
  known?: string[];
  /**
   * For masked code: fills each secret's variable with this many parts of equal length, which XOR
   * to the secret. Default: 1.
   */
  shares?: number;
  /**
   * The secrets' value in the fixed class: their bytes one after another, or a single byte to fill
   * them with. By default the test tries the firmware's own value, then zeros, then random values,
   * until one shows a leak.
   */
  fixed?: Uint8Array;
  /** How many traces to record, half of them in each class. Default: 1000. */
  traces?: number;
  /**
   * How a written value becomes a sample of power. `weight` counts its bits that are set, and
   * `distance` counts the bits in which it differs from the value that it replaced. Default:
   * `weight`.
   */
  model?: 'weight' | 'distance';
  /** The standard deviation, in bits, of Gaussian noise added to each sample. Default: 0. */
  noise?: number;
  /** Keeps only this many samples, from the start of each trace. */
  samples?: number;
  /** A folder for `traces.npy`, `fixed.npy`, a `.npy` file for each variable, and the plot `t.svg`. */
  out?: string;
}

/**
 * The outcome of the t-test between the traces with a fixed secret and those with random ones. At
 * each sample, t measures how far the two classes' means lie apart.
 */
export interface LeakageResult {
  /** How many traces were recorded. */
  traces: number;
  /** How many samples each trace has. */
  samples: number;
  /** A sample leaks if its |t| is above this. */
  threshold: number;
  /** The fixed class's value of the secrets, one after another. */
  fixed: Uint8Array;
  /** The variables of `known`, if the leaks showed only once those were held at one value. */
  held?: string[];
  /** Says where the secret would leak to an attacker who knew the variables of `random`. */
  warning?: string;
  /**
   * Each sample that leaks, with its index in the trace, its t, and the instruction that gave it.
   */
  leaks: (Place & { sample: number; t: number })[];
}

/**
 * Simulates the power that a function draws, and tests whether its mean differs between a fixed
 * secret and random ones. It is a first-order test of a model: a real chip can leak more.
 */
export async function leakage(options: LeakageOptions): Promise<LeakageResult> {
  checkOptions(options, {
    ...checkShape,
    ...{ random: 'a list of names', known: 'a list of names', shares: 'a number' },
    ...{ fixed: 'a Uint8Array', traces: 'a number' },
    ...{ model: 'a string', noise: 'a number', samples: 'a number', out: 'a string' },
  });
  const test = prepare(options);
  const result = await tryFixedValues(test);
  if (result.leaks.length > 0) return result;
  const { secrets, known = [], random = [] } = options;
  const drawn = test.variables.slice(secrets.length);
  const ifKnown = known.length > 0 && (await tryHeld(test, drawn.slice(0, known.length)));
  if (ifKnown) return { ...ifKnown, held: known };
  const needed = tracesToSeeAByte(result.samples, test.noise);
  if (test.traces < needed) {
    throw unusable(
      `No leak showed, but ${grouped(test.traces)} traces with noise ${test.noise} could miss even an unmasked byte. Record at least ${grouped(needed)}.`,
    );
  }
  // The test cannot tell a mask, which may hide a secret, from a plaintext, which may not.
  const ifRandom = random.length > 0 && (await tryHeld({ ...test, out: undefined }, drawn));
  if (!ifRandom) return result;
  const place = describePlace(test.image, ifRandom.leaks[0].address);
  const warning = `The secret leaks at ${place} to an attacker who knows ${random.join(', ')}. That is expected of a mask. Name a plaintext as known, not as random, and this counts as a leak.`;
  return { ...result, warning };
}

type Test = LeakageOptions &
  Required<Pick<LeakageOptions, 'traces' | 'shares' | 'model' | 'noise' | 'seed'>> & {
    image: Image;
    /** The secrets, then the variables of `known`, then those of `random`. */
    variables: Variable[];
    /** Values to hold the first variables after the secrets at, in place of drawing them. */
    held?: Uint8Array[];
  };

interface Attempt {
  result: LeakageResult;
  /** Whether some sample varied less in the fixed class, as one does that has the average weight. */
  doubtful: boolean;
}

/** The most random values that are tried as the fixed secret. One in four bytes has the average weight. */
const MOST_DRAWS = 6;

/**
 * Any one fixed secret can hide a leak, by giving the leaking value the average weight. So this tries
 * the firmware's own, then zeros, which no multiplicative mask covers, and then random ones.
 */
async function tryFixedValues(test: Test): Promise<LeakageResult> {
  const { result: first } = await run(test, test.fixed);
  if (first.leaks.length > 0 || test.fixed) return first;
  const { length } = first.fixed;
  if (first.fixed.some(Boolean)) {
    const { result } = await run(test, new Uint8Array(length));
    if (result.leaks.length > 0) return result;
  }
  const random = new Seeded(`fixed ${test.seed}`);
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const { result, doubtful } = await run(test, random.bytes(length));
    if (result.leaks.length > 0) return result;
    if (!doubtful) break;
  }
  return first;
}

/**
 * Looks for a leak with these variables held at one value: first at random bytes, as zeros would
 * hide a secret that is multiplied by them, and then at zeros.
 */
async function tryHeld(test: Test, variables: Variable[]): Promise<LeakageResult | undefined> {
  const random = new Seeded(`held ${test.seed}`);
  for (const held of [
    variables.map(({ size }) => random.bytes(size)),
    variables.map(({ size }) => new Uint8Array(size)),
  ]) {
    const result = await tryFixedValues({ ...test, held });
    if (result.leaks.length > 0) return result;
  }
  return undefined;
}

function prepare(options: LeakageOptions): Test {
  const {
    secrets,
    random = [],
    known = [],
    traces = 1000,
    shares = 1,
    model = 'weight',
    noise = 0,
    seed = 1,
  } = options;
  checkCount('The number of secrets', secrets.length, 1);
  checkCount('traces', traces, 8, 1e9);
  checkCount('shares', shares, 1);
  checkCount('samples', options.samples ?? 1, 1, MAX_SAMPLES);
  if (!['weight', 'distance'].includes(model))
    throw unusable(`model must be weight or distance; got ${model}.`);
  if (!(noise >= 0 && noise <= 1e6))
    throw unusable(`noise must be from 0 to 1,000,000; got ${noise}.`);
  const image = readImage(options.elf);
  const variables = findWritable(image, [...secrets, ...known, ...random]);
  let length = 0;
  for (const { name, size } of variables.slice(0, secrets.length)) {
    if (size % shares)
      throw unusable(`${name} has ${size} bytes, which do not split into ${shares} equal shares.`);
    length += size / shares;
  }
  const fixed =
    options.fixed?.length === 1 ? new Uint8Array(length).fill(options.fixed[0]) : options.fixed;
  if (fixed && fixed.length !== length) {
    throw unusable(`The fixed value must have ${length} bytes, or 1; got ${fixed.length}.`);
  }
  return { ...options, traces, shares, model, noise, seed, fixed, image, variables };
}

async function run(test: Test, chosen?: Uint8Array): Promise<Attempt> {
  const { image, variables, traces, shares, seed, noise, held } = test;
  const secrets = variables.slice(0, test.secrets.length);
  const others = variables.slice(secrets.length).map(({ size }, i) => held?.[i] ?? size);
  let fixed: Uint8Array[] = [];
  function runs(own: Uint8Array[]): Iterable<Uint8Array[]> {
    let at = 0;
    fixed = secrets.map(
      ({ size }, i) => chosen?.slice(at, (at += size / shares)) ?? combine(own[i], shares),
    );
    return inputs({ traces, shares, seed, fixed, others });
  }

  const builder = new TraceBuilder(image, test.function, test.model === 'distance');
  const [order, jitter] = [classes(seed), new Seeded(`noise ${seed}`)];
  const names = fileNames(variables.map(({ name }) => name));
  const files = test.out === undefined ? undefined : new TraceFiles(test.out, traces);
  // An attack needs inputs that vary, so a test that holds them writes only its plot.
  const rows = held ? undefined : files;
  let statistics = new TTest(0);
  let done = 0;
  try {
    const plan = { function: test.function, variables, runs, maxRecords: test.samples };
    for await (const event of record(test, image, plan)) {
      if (event instanceof Uint32Array) {
        builder.add(event);
        continue;
      }
      const trace = builder.finish();
      if (done === 0) {
        // Every trace runs the same instructions, so the first speaks for all.
        const unread = secrets.find((_, i) => !event.read[i]);
        if (unread)
          throw neverRead(test.function + (test.samples ? ', within those samples,' : ''), unread);
        statistics = new TTest(trace.length);
      }
      const isFixed = order.next().value;
      if (noise > 0) for (let i = 0; i < trace.length; i++) trace[i] += noise * jitter.gaussian();
      statistics.add(trace, isFixed);
      rows?.append('traces', trace);
      rows?.append('fixed', isFixed);
      for (const [i, name] of names.entries()) rows?.append(name, event.before[i]);
      done++;
      test.onProgress?.({ done, total: traces });
    }
    const t = statistics.statistics();
    const threshold = thresholdFor(t.length, Math.floor(traces / 2));
    const note = `A simulation: Hamming ${test.model}, noise ${noise}, ${grouped(traces)} traces${held ? ', known inputs held' : ''}.`;
    const leaks = leaksIn(t, threshold, builder.addresses, image);
    // A later attempt replaces the first one's files only if it has more to show.
    if ((chosen === test.fixed && !held) || leaks.length > 0)
      files?.publish(plot(t, threshold, `Fixed against random: ${test.function}`, note));
    const result = {
      traces,
      samples: t.length,
      threshold,
      fixed: new Uint8Array(Buffer.concat(fixed)),
      leaks,
    };
    return { result, doubtful: statistics.spreadsDiffer() };
  } finally {
    files?.close();
  }
}

function leaksIn(
  t: Float64Array,
  threshold: number,
  addresses: Uint32Array,
  image: Image,
): LeakageResult['leaks'] {
  const samples = [...t.keys()].filter((sample) => Math.abs(t[sample]) > threshold);
  const place = locator(
    image,
    samples.map((sample) => addresses[sample]),
  );
  return samples.map((sample) => ({ sample, t: t[sample], ...place(addresses[sample]) }));
}
