export interface Success {
  /** Out of `Results.limbs`. */
  limbs: number;
  /** Out of `Results.trials`. */
  forgeries: number;
}

/** What `renode/leakage.json` holds. */
export interface Results {
  version: 1;
  trials: number;
  limbs: number;
  rows: { sigma: number; traces: number; fixed: Success; refreshed: Success }[];
}

/** The results for the terminal and the manual, headings first. */
export function successTable({ rows, limbs, trials }: Results): (string | number)[][] {
  const headings = ['Fixed key', 'Refreshed'].flatMap((device) => [
    `${device}: limbs of ${limbs}`,
    `Forgeries of ${trials}`,
  ]);
  return [
    ['Noise', 'Traces', ...headings],
    ...rows.map(({ sigma, traces, fixed, refreshed }) => [
      sigma,
      traces,
      ...[fixed, refreshed].flatMap((success) => [success.limbs, success.forgeries]),
    ]),
  ];
}
