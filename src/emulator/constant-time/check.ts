import type { Timing } from '../recording.js';
import { Comparison, type Findings } from './compare.js';

/** The probe hashes a run in pieces of this many instructions. A piece's records take 1 MiB. */
const PIECE = 65_536;
const WINDOW_PIECES = 64;
/**
 * A reference is a stored run that later runs are compared with. One is not enough: a leak in code
 * that the first run skips shows only between two runs that both enter that code.
 */
const MOST_REFERENCES = 4;

/** Asks the probe for the records of the window that starts at this piece. */
export function windowAt(piece: number): Timing {
  return { from: piece * PIECE, to: (piece + WINDOW_PIECES) * PIECE, piece: PIECE };
}

/**
 * Compares runs in bounded memory. A window of each is compared instruction by instruction, which
 * names the leaks there. The whole of each is compared by hashes, which say where to put a window.
 */
export class Check {
  runs = 0;
  /** The earliest piece in which a run differed from the first. */
  difference?: { run: number; piece: number };

  private readonly references: Uint32Array[] = [];
  private firstHashes?: BigUint64Array;
  private comparisons?: Comparison[];
  private stored: Uint32Array[] = [];

  constructor(private readonly findings: Findings) {}

  add(records: Uint32Array, label: string): void {
    this.comparisons ??= this.references.map((each) => new Comparison(each, this.findings, label));
    for (const comparison of this.comparisons) comparison.add(records);
    this.stored.push(records);
  }

  endRun(hashes: BigUint64Array): void {
    const first = (this.firstHashes ??= hashes);
    const longer = hashes.length > first.length ? hashes : first;
    const piece = longer.findIndex((_, i) => hashes[i] !== first[i]);
    if (piece >= 0 && piece < (this.difference?.piece ?? Infinity))
      this.difference = { run: this.runs, piece };
    const isNewPath = this.comparisons?.every(({ branched }) => branched);
    if (isNewPath && this.references.length < MOST_REFERENCES)
      this.references.push(joined(this.stored));
    [this.comparisons, this.stored] = [undefined, []];
    this.runs++;
  }
}

function joined(pieces: Uint32Array[]): Uint32Array {
  const whole = new Uint32Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) whole.set(piece, (at += piece.length) - piece.length);
  return whole;
}
