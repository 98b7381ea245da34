/**
 * Attacks that read masks: words of all zeros or all ones, which stand for a secret bit. They repeat
 * the KEM paper's argument about the samplers of R, and Figure 10 of the MAC paper.
 */
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import { inspectSampler } from 'cofferdam/inspect';
import { filler } from '../measure/bytes.js';
import {
  B,
  decode,
  Fp,
  fromMontgomery,
  G1,
  p,
  type Point,
  r,
  squareRoots,
  ySquared,
} from './curve.js';
import { type Device, elfOf, type Images, recordDevice } from './devices.js';
import { NOISES, seededNoise, sum, type Trace, TRIALS, upTo, weight } from './power.js';
import { productCutter } from './products.js';
import type { CharacterTrace, Results, SamplerRun } from './results.js';

/** The bytes of one draw, of a scalar or a field element; and the draws of one encoding. */
const [DRAW, DRAWS] = [48, 5];
const [WINDOWS, GCD_STEPS] = [128, 510];

/** A row of weights for each turn of a loop, from the instructions that run in every turn. */
function turnsOf({ addresses, values }: Trace, turns: number): number[][] {
  const counts = new Map<number, number>();
  for (const address of addresses) counts.set(address, (counts.get(address) ?? 0) + 1);
  const inLoop = values.filter((_, at) => (counts.get(addresses[at]) ?? 0) % turns === 0);
  const width = inLoop.length / turns;
  return upTo(turns).map((turn) =>
    Array.from(inLoop.subarray(turn * width, (turn + 1) * width), weight),
  );
}

/** A template attack: learns what each label looks like, and then names the labels of noisy rows. */
function learn(
  rows: number[][],
  labels: number[],
): (rows: number[][], noise: number, gaussian: () => number) => number[] {
  const templates = upTo(Math.max(...labels) + 1).map((label) => {
    const own = rows.filter((_, i) => labels[i] === label);
    return upTo(rows[0].length).map((at) => {
      const mean = sum(own.map((row) => row[at])) / own.length;
      return { mean, variance: 0.25 + sum(own.map((row) => (row[at] - mean) ** 2)) / own.length };
    });
  });
  // A sample whose mean hardly depends on the label would add only noise, and chance patterns.
  const telling = upTo(rows[0].length).filter((at) => {
    const means = templates.map((template) => template[at].mean);
    return Math.max(...means) - Math.min(...means) > 12;
  });
  return (victim, noise, gaussian) =>
    victim.map((row) => {
      const measured = telling.map((at) => row[at] + noise * gaussian());
      const misfits = templates.map((template) =>
        sum(
          telling.map((at, i) => {
            const variance = template[at].variance + noise ** 2;
            return (measured[i] - template[at].mean) ** 2 / variance + Math.log(variance);
          }),
        ),
      );
      return misfits.indexOf(Math.min(...misfits));
    });
}

/** Runs an attack at each noise. It says whether it read every mask, and whether that gave R. */
function climb(
  attempt: (noise: number, gaussian: () => number) => boolean[],
): Pick<SamplerRun, 'masksRead' | 'greatestNoise'> {
  const outcomes = NOISES.map((noise) =>
    upTo(TRIALS).map((trial) => attempt(noise, seededNoise(`masks ${trial}`))),
  );
  const greatest = (part: number): number | null =>
    NOISES.filter((_, i) => outcomes[i].some((outcome) => outcome[part])).at(-1) ?? null;
  return { masksRead: greatest(0), greatestNoise: greatest(1) };
}

const drawAt = (randomness: Uint8Array, index: number): bigint =>
  bytesToNumberBE(randomness.subarray(DRAW * index, DRAW * (index + 1)));

/** Each window of the multiplication picks a table entry by masks, which name its two bits. */
export async function attackScalar(images: Images): Promise<SamplerRun> {
  const randomness = filler('scalars', 2 * DRAW);
  const traces = await recordDevice(images, 'shipped', {
    task: 'scalar',
    count: 2,
    randomness,
    function: 'cofferdam_g1_mul_generator',
    calls: 2,
    only: (instruction) => instruction.function === 'cofferdam_fp_select',
  });
  const [profile, victim] = traces.map((trace) => turnsOf(trace, WINDOWS));
  const [own, secret] = [0, 1].map((i) => 1n + (drawAt(randomness, i) % (r - 1n)));
  const read = learn(profile, Array.from(own.toString(4).padStart(WINDOWS, '0'), Number));
  const outcome = climb((noise, gaussian) => {
    const guess = read(victim, noise, gaussian).reduce(
      (high, digit) => 4n * high + BigInt(digit),
      0n,
    );
    return [
      guess === secret,
      G1.BASE.multiplyUnsafe(guess % r).equals(G1.BASE.multiplyUnsafe(secret)),
    ];
  });
  return { sampler: 'scalar', device: 'shipped', ...outcome };
}

const [EVEN, ODD, SWAP] = [0, 1, 2];

/** What the binary GCD of wasm/pairing/field/gcd.c does at each step. */
function gcdSteps(input: bigint): number[] {
  let [a, b] = [input, p];
  return upTo(GCD_STEPS).map(() => {
    const step = a % 2n === 0n ? EVEN : a < b ? SWAP : ODD;
    if (step === SWAP) [a, b] = [b, a];
    a = (step === EVEN ? a : a - b) / 2n;
    return step;
  });
}

/** Runs those steps backwards, from where every GCD ends to its input. */
function gcdInput(steps: number[]): bigint {
  let [a, b] = [0n, 1n];
  for (const step of [...steps].reverse()) {
    a = step === EVEN ? 2n * a : 2n * a + b;
    if (step === SWAP) [a, b] = [b, a];
  }
  return Fp.create(a);
}

const CUBE_ROOT = Fp.div(Fp.pow(p - 3n, (p + 1n) / 4n) - 1n, 2n);

/**
 * The values of t for which the encoding would test these two numbers, if it did not blind them.
 * They are then g(-1 - x1) and g(x1), for g(x) = x^3 + b, and their sum is quadratic in x1.
 */
function solveForT([second, first]: bigint[]): bigint[] {
  return squareRoots(Fp.create(24n * B - 3n - 12n * (first + second)))
    .map((root) => Fp.div(Fp.create(root - 3n), 6n))
    .filter((x) => ySquared(x) === first)
    .flatMap((x) =>
      squareRoots(Fp.div(Fp.create((1n + B) * (CUBE_ROOT - x)), Fp.create(x + 1n + CUBE_ROOT))),
    );
}

/** Three samples: one to profile on, and the same two values of t twice, with other blinds. */
function encodingRandomness(): Buffer {
  const randomness = filler('encodings', 6 * DRAWS * DRAW);
  for (const encoding of [2, 3]) {
    const at = encoding * DRAWS * DRAW;
    randomness.copy(randomness, at + 2 * DRAWS * DRAW, at, at + DRAW);
  }
  return randomness;
}

export async function attackEncoding(
  images: Images,
  device: Device,
): Promise<[SamplerRun, CharacterTrace[]]> {
  const randomness = encodingRandomness();
  const session = {
    task: 'encoding',
    count: 3,
    randomness,
    function: 'cofferdam_fp_is_square',
    calls: 12,
  } as const;
  const traces = await recordDevice(images, device, session);
  const cut = productCutter(elfOf(images, device));
  const inputs = traces.map((trace) => fromMontgomery(cut(trace)[0].b));
  const turns = traces.map((trace) => turnsOf(trace, GCD_STEPS));
  const read = learn(turns.slice(0, 4).flat(), inputs.slice(0, 4).flatMap(gcdSteps));

  const sampler = await inspectSampler({ curve: 'bn254n' });
  const encode = (t: bigint): Point => decode(sampler.encode(numberToBytesBE(t, 32)));
  const [one, other] = [2, 3].map((i) => encode(drawAt(randomness, i * DRAWS) % p));
  const outcome = climb((noise, gaussian) => {
    const tested = turns.slice(4, 8).map((rows) => gcdInput(read(rows, noise, gaussian)));
    const [firsts, seconds] = [0, 2].map((at) => solveForT(tested.slice(at, at + 2)).map(encode));
    return [
      tested.every((value, i) => value === inputs[4 + i]),
      firsts.some((first) => seconds.some((second) => first.add(second).equals(one.add(other)))),
    ];
  });

  const character = (
    [
      [4, 'A'],
      [8, 'A'],
      [6, 'B'],
    ] as const
  ).map(([call, input]) => ({
    device,
    input,
    swaps: read(turns[call], 0, () => 0).filter((step) => step === SWAP).length,
    power: turns[call].slice(0, 60).map((row) => Math.round(sum(row) / row.length)),
  }));
  return [{ sampler: 'encoding', device, ...outcome }, character];
}

export async function attackSamplers(images: Images): Promise<Omit<Results['papers'], 'merkle'>> {
  const scalar = await attackScalar(images);
  const encodings = [
    await attackEncoding(images, 'unblinded'),
    await attackEncoding(images, 'shipped'),
  ];
  return {
    samplers: [scalar, ...encodings.map(([run]) => run)],
    character: encodings.flatMap(([, traces]) => traces),
  };
}
