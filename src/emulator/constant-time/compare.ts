/** Compares runs, in the records of probe/TimingObserver.cs. */
import { effectsOf, type Effects } from '../model/effects.js';
import type { Program } from '../model/program.js';
import { mergePoint } from './merge.js';

/**
 * What a secret decides at a leaking instruction. `branch` is the way that a branch goes, or the
 * condition of an IT block. `address` is the address of a load or store. `operand` is an operand of
 * a division, whose time depends on it.
 */
export type LeakKind = 'branch' | 'address' | 'operand';

export interface Finding {
  kind: LeakKind;
  address: number;
  /** The calls that led there, innermost first. */
  callers: number[];
  /** A description of the secret that first showed it. */
  label: string;
}

/** What the comparisons of one check have found, once for each instruction and kind. */
export class Findings {
  readonly all = new Map<string, Finding>();
  readonly effects: Map<number, Effects>;
  private readonly merges = new Map<number, number>();

  constructor(private readonly program: Program) {
    this.effects = effectsOf(program.instructions.values());
  }

  mergePoint(branch: number): number {
    const merge = this.merges.get(branch) ?? mergePoint(this.program, branch);
    this.merges.set(branch, merge);
    return merge;
  }
}

/** Compares a run's window, as it streams in, with the stored window of an earlier run. */
export class Comparison {
  /** Whether the two paths parted. */
  branched = false;
  /** Where the reference's next record starts, counted in words. */
  private at = 0;
  /** While the paths are apart: where they will meet, unless their function returns first. */
  private merge?: { address: number; depth: number };
  /** The call in progress at each depth. */
  private readonly path: number[] = [];

  constructor(
    private readonly reference: Uint32Array,
    private readonly findings: Findings,
    private readonly label: string,
  ) {}

  add(records: Uint32Array): void {
    const { reference, path } = this;
    for (let i = 0; i < records.length && this.at < reference.length; i += 4) {
      if (!this.merge && records[i] !== reference[this.at]) this.part();
      if (this.merge) {
        if (!this.hasMerged(records, i)) continue;
        this.merge = undefined;
        // After a longjmp, say, the runs may not meet at all.
        if (records[i] !== reference[this.at]) this.at = reference.length;
        if (this.at === reference.length) return;
      }
      const { at } = this;
      path[records[i + 1] >>> 1] = records[i];
      const skippedInOne = records[i + 1] !== reference[at + 1];
      if (
        skippedInOne ||
        records[i + 2] !== reference[at + 2] ||
        records[i + 3] !== reference[at + 3]
      ) {
        const effects = this.findings.effects.get(records[i]);
        if (skippedInOne) this.found('branch', effects?.ifThen ?? records[i], at);
        // Both runs went the same way, but the secret reaches this test, and some value may flip it.
        else if (effects?.test) this.found('branch', effects.test.decides, at);
        else this.found(effects?.access ? 'address' : 'operand', records[i], at);
      }
      this.at += 4;
    }
  }

  /** The instruction before this one sent the two runs different ways. */
  private part(): void {
    const { reference } = this;
    const branch = this.at - 4;
    const address = reference[branch];
    this.branched = true;
    // A branch in an IT block has been reported already, as that block.
    const isSkipped = this.findings.all.has(
      `branch ${this.findings.effects.get(address)?.ifThen ?? ''}`,
    );
    if (!isSkipped) this.found('branch', address, branch);
    this.merge = { address: this.findings.mergePoint(address), depth: reference[branch + 1] >>> 1 };
    while (this.at < reference.length && !this.hasMerged(reference, this.at)) this.at += 4;
  }

  private hasMerged(records: Uint32Array, at: number): boolean {
    const { address, depth = 0 } = this.merge ?? {};
    const here = records[at + 1] >>> 1;
    return here < depth || (here === depth && records[at] === address);
  }

  private found(kind: LeakKind, address: number, at: number): void {
    const key = `${kind} ${address}`;
    if (this.findings.all.has(key)) return;
    const callers = this.path.slice(0, this.reference[at + 1] >>> 1).reverse();
    this.findings.all.set(key, { kind, address, callers, label: this.label });
  }
}
