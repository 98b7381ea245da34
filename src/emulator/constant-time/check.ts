import { createHash } from 'node:crypto';
import { Comparison, type Findings } from './compare.js';

/** The probe sends a run in pieces of 65,536 instructions, and a piece takes 1 MiB. */
const WINDOW_PIECES = 64;
/** A leak on a side of a branch that the first run skips shows only between two runs that take it. */
const MOST_REFERENCES = 4;

/**
 * Compares runs in bounded memory. A window of each is compared instruction by instruction, which
 * names the leaks there. The whole of each is compared by hashes, which say where to put a window.
 */
export class Check {
  runs = 0;
  /** The earliest piece in which a run differed from the first. */
  difference?: { run: number; piece: number };

  private readonly references: Uint32Array[] = [];
  private readonly digests: string[] = [];
  /** The calls in progress where the window starts. */
  private readonly callers: number[] = [];
  private comparisons?: Comparison[];
  private stored: Uint32Array[] = [];
  private piece = 0;

  constructor(
    private readonly findings: Findings,
    private readonly windowStart: number,
  ) {}

  add(records: Uint32Array, label: string): void {
    const piece = this.piece++;
    const digest = createHash('sha1').update(records).digest('base64');
    if (this.runs === 0) this.digests.push(digest);
    else if (digest !== this.digests[piece]) this.differsAt(piece);

    if (piece < this.windowStart) {
      if (this.runs > 0) return;
      for (let at = 0; at < records.length; at += 4)
        this.callers[records[at + 1] >>> 1] = records[at];
      return;
    }
    this.comparisons ??= this.references.map(
      (each) => new Comparison(each, this.findings, label, [...this.callers]),
    );
    for (const comparison of this.comparisons) comparison.add(records);
    if (this.stored.length < WINDOW_PIECES) this.stored.push(records);
  }

  endRun(): void {
    if (this.piece < this.digests.length) this.differsAt(this.piece);
    const isNewPath = this.comparisons?.every(({ branched }) => branched);
    if (isNewPath && this.references.length < MOST_REFERENCES)
      this.references.push(joined(this.stored));
    [this.comparisons, this.stored, this.piece] = [undefined, [], 0];
    this.runs++;
  }

  private differsAt(piece: number): void {
    if (piece < (this.difference?.piece ?? Infinity)) this.difference = { run: this.runs, piece };
  }
}

function joined(pieces: Uint32Array[]): Uint32Array {
  const whole = new Uint32Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) whole.set(piece, (at += piece.length) - piece.length);
  return whole;
}
