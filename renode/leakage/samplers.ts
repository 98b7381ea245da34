/** The KEM paper's argument about the samplers of R, and Figure 10 of the MAC paper. */
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import { inspectSampler } from 'cofferdam/inspect';
import { filler } from '../measure/bytes.js';
import {
  B,
  decode,
  Fp,
  fromMontgomery,
  G1,
  numberOf,
  p,
  type Point,
  r,
  squareRoots,
  ySquared,
} from './curve.js';
import { type Device, elfOf, type Images, recordDevice } from './devices.js';
import { GCD_STEPS, gcdInput, gcdSteps, learn, SWAP, turnsOf } from './masks.js';
import { NOISES, seededNoise, sum, TRIALS, upTo } from './power.js';
import { productCutter } from './products.js';
import type { CharacterTrace, Results, SamplerRun } from './results.js';

/** The bytes of one draw, of a scalar or a field element; and the draws of one encoding. */
const [DRAW, DRAWS] = [48, 5];
const WINDOWS = 128;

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
async function attackScalar(images: Images): Promise<SamplerRun> {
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

async function attackEncoding(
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
  const inputs = traces.map((trace) => fromMontgomery(numberOf(cut(trace)[0].b)));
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
