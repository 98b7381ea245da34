/** One formula, for typesetting and for a terminal. */
export interface Formula {
  /** The formula in LaTeX. */
  readonly latex: string;
  /** The formula in plain text. */
  readonly text: string;
}

/** The formula, source and assumptions of a bound, for showing to a reader. */
export interface BoundDescription {
  /** The scheme's name. */
  readonly name: string;
  /** The formula that `log2Advantage` computes by default, for one key. */
  readonly formula: Formula;
  /**
   * The formula as its paper prints it, which `printed: true` selects. Absent if it is the same.
   */
  readonly printedFormula?: Formula;
  /** The paper that the bound comes from, and the place in it. */
  readonly source: string;
  /** What must be true for the bound to hold. */
  readonly assumptions: readonly string[];
  /** How `formula` departs from the source, and why. */
  readonly corrections: readonly string[];
  /** True if no published proof stands behind `formula`. */
  readonly heuristic: boolean;
  /** The names of the properties that `log2Advantage` accepts. */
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

/** @internal */
export const elimacSlides =
  'Dobraunig, Mennink and Neves, "EliMAC: Speeding Up LightMAC by Around 20%", FSE 2024';

/** @internal */
export const idealCipher = (name: string): string =>
  `${name} is treated as a random permutation, so attacks on the cipher itself are not counted.`;
