import type resultsFile from '../../renode/leakage.json';

type Results = typeof resultsFile;

/** For the plots: the percentage of limbs recovered against the traces, by device and noise. */
export function curvesOf({ rows, limbs }: Results): { name: string; points: [number, number][] }[] {
  const names = { fixed: 'Fixed key', refreshed: 'Refreshed' };
  return [...new Set(rows.map(({ sigma }) => sigma))].flatMap((sigma) =>
    (['fixed', 'refreshed'] as const).map((device) => ({
      name: `${names[device]}, noise ${sigma}`,
      points: rows
        .filter((row) => row.sigma === sigma)
        .map((row): [number, number] => [row.traces, (100 * row[device].limbs) / limbs]),
    })),
  );
}
