/** The attacks that guess each word of a secret from its low bits up, with search.ts. */
import { checksumStages, type Saving, sha256, shareChecks, SHARES_START } from './checksums.js';
import { LIMBS, numberOf, ratio } from './curve.js';
import { type Device, elfOf, type Images, recordDevice } from './devices.js';
import { type Trace, upTo } from './power.js';
import {
  isInProduct,
  type Product,
  productCutter,
  productStages,
  profileProducts,
} from './products.js';
import type { Stage } from './search.js';

export interface Attack {
  /** The secrets to search for, and each value that one had in the traces. */
  pieces: { stages: Stage[]; truths: Int32Array[] }[];
  /** The x of each share, from a guess at each piece. */
  shares: (guesses: Int32Array[]) => bigint[];
  /** The export of the verifier or the public key. */
  victim: Uint8Array;
}

/** The lines of one pairing on `bn254n`. */
export const LINES = 70;

export type Use = 'tag' | 'decapsulate';

/** Making a KEM key takes a pairing too. */
export const pairingsBefore = (use: Use): number => (use === 'tag' ? 0 : 1);

export interface Pairings {
  /** For each share, the lines that were recorded. Each is its products by z, z, y, y, x and x. */
  lines: Product[][][];
  victim: Uint8Array;
}

/** Records the first `lines` lines of both pairings, in each of `count` calls. */
export async function recordPairings(
  images: Images,
  device: Device,
  task: Use,
  [count, lines]: [number, number],
): Promise<Pairings> {
  const calls = upTo(2 * count).flatMap((i) =>
    upTo(lines).map((line) => (pairingsBefore(task) + i) * LINES + line),
  );
  const session = { task, count, function: 'cofferdam_evaluate_line', calls, only: isInProduct };
  const traces = await recordDevice(images, device, session);
  const all = traces.map(productCutter(elfOf(images, device)));
  return {
    lines: [0, 1].map((share) => all.filter((_, i) => Math.floor(i / lines) % 2 === share)),
    victim: traces[0].end.output,
  };
}

/**
 * Searches for x and z of each share, in their products with the lines. The attacker takes the lines
 * from `predicted`: the same messages, on a device of its own that does not blind them,
 * or the victim's own lines, as if their blind had leaked.
 */
export function onLines({ lines, victim }: Pairings, predicted: Pairings): Attack {
  const places = profileProducts(predicted.lines[0].flat().slice(0, 24));
  const pieces = [0, 1].flatMap((share) =>
    [4, 0].map((at) => {
      const [seen, own] = [lines, predicted.lines].map((all) =>
        all[share].flatMap((line) => line.slice(at, at + 2)),
      );
      const observed = seen.map(({ values }, i) => ({ values, known: own[i].a }));
      const truths = [...new Map(seen.map(({ b }) => [b.join(), b])).values()];
      return { stages: productStages(observed, places), truths };
    }),
  );
  function shares(guesses: Int32Array[]): bigint[] {
    const [x1, z1, x2, z2] = guesses.map(numberOf);
    return [ratio(x1, z1), ratio(x2, z2)];
  }
  return { pieces, victim, shares };
}

/** The attacker profiles on this many calls, and attacks the next. */
const PROFILED = 4;

export type Operation = 'save' | 'load';

export function recordSavings(
  images: Images,
  device: Device,
  operation: Operation,
): Promise<Trace[]> {
  const name = `cofferdam_pairing_mac_${operation === 'save' ? 'export' : 'import'}_tagger`;
  const count = PROFILED + 1;
  return recordDevice(images, device, {
    task: 'saveAndLoad',
    count,
    function: name,
    calls: count,
    variables: ['saved'],
  });
}

function toSaving({ values, end }: Trace): Saving {
  const bytes = Buffer.from(end.after.saved);
  return { values, words: Int32Array.from(upTo(24), (i) => bytes.readInt32BE(4 * i)) };
}

/** From the big-endian words of a compressed point. */
const storedX = (words: Int32Array): bigint =>
  BigInt.asUintN(254, numberOf(words.slice().reverse()));

function checksumPiece(traces: Trace[], start: number, count: number): Attack['pieces'][number] {
  const savings = traces.map(toSaving);
  const victim = savings[PROFILED];
  const checksum = victim.words[1] >>> 24 === 1 ? sha256 : shareChecks;
  return {
    stages: checksumStages(checksum, savings.slice(0, PROFILED), victim, [start, count]),
    truths: [victim.words.slice(start, start + count)],
  };
}

/** Searches for the words of a saved tagger, wherever they are moved or checked. */
export function onChecksum(traces: Trace[]): Attack {
  return {
    pieces: [checksumPiece(traces, SHARES_START, 2 * LIMBS)],
    shares: ([words]) => [words.slice(0, LIMBS), words.slice(LIMBS)].map(storedX),
    victim: traces[0].end.output,
  };
}

/** The same for a split key, from one trace of each half as it is saved. */
export async function onHalves(images: Images): Promise<Attack> {
  const count = PROFILED + 1;
  const halves: Trace[][] = [];
  for (const half of ['first', 'second']) {
    halves.push(
      await recordDevice(images, 'shipped', {
        task: 'saveHalves',
        count,
        function: `cofferdam_${half}_half_export`,
        calls: count,
        variables: ['saved'],
        only: (instruction) => !isInProduct(instruction),
      }),
    );
  }
  // A half has its parameters and an id before its share.
  const pieces = halves.map((traces) => checksumPiece(traces, 6, LIMBS));
  return { pieces, shares: (guesses) => guesses.map(storedX), victim: halves[0][0].end.output };
}
