/** One formula, for typesetting and for a terminal. */
export interface Formula {
  readonly latex: string;
  readonly text: string;
}

/** The formula, source and assumptions of a bound, for showing to a reader. */
export interface BoundDescription {
  readonly name: string;
  /** The formula that `log2Advantage` computes by default, for one key. */
  readonly formula: Formula;
  /**
   * The formula as its paper prints it, which `printed: true` selects. Absent if it is the same.
   */
  readonly printedFormula?: Formula;
  readonly source: string;
  readonly assumptions: readonly string[];
  /** How `formula` departs from the source, and why. */
  readonly corrections: readonly string[];
  /** True if no published proof stands behind `formula`. */
  readonly heuristic: boolean;
  /** The names that `log2Advantage` accepts. */
  readonly inputs: readonly string[];
}

/** @internal A description as it is written down; the bound's family adds the rest. */
export type Notes = Omit<BoundDescription, 'inputs' | 'heuristic' | 'corrections'> &
  Partial<Pick<BoundDescription, 'heuristic' | 'corrections'>>;

/** @internal */
export function description(notes: Notes, inputs: readonly string[]): BoundDescription {
  return { corrections: [], heuristic: false, ...notes, inputs };
}

/** @internal */
export const mac611Paper =
  'Duval and Leurent, "Lightweight MACs from Universal Hash Functions", CARDIS 2019';
