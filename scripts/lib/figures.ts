/** Our firmware's figures and the published ones, for the tables that `scripts/docs` generates. */
import { readFileSync } from 'node:fs';
import { readResults, type Part, type Row } from '../../renode/measure/results.js';
import type { Cpu } from '../../src/emulator/model/cores.js';
import { fromRoot } from './paths.js';

export type Query = Partial<
  Record<'scheme' | 'variant' | 'operation' | 'cpu' | 'paper', string>
> & {
  bytes?: number;
  table?: number;
};
export type PaperRow = Query &
  Partial<Pick<Row, 'cycles' | 'flash' | 'ram' | 'stack'>> & {
    label?: string;
    milliseconds?: number;
    millisecondsOnBn766?: number;
  };

export const results = readResults();
export const ours: Part[] = [...results.rows, ...results.parts];
export const published = JSON.parse(readFileSync(fromRoot('renode/papers.json'), 'utf8')) as {
  rows: PaperRow[];
  /** The MAC611 paper's Table 1: cycles for a byte, then for building the tables. */
  hashing: {
    label: string;
    scheme: string;
    variants: Record<Cpu, string>;
    board: Record<Cpu, number[]>;
  }[];
  calibration: (Query & { label: string; cpu: Cpu; measured: number })[];
};
export const papers = published.rows;

export const coreNames = { m4: 'M4', m0plus: 'M0+' };

export function matching<T extends Query>(rows: T[], query: Query): T[] {
  const keys = Object.keys(query) as (keyof Query)[];
  return rows.filter((row) => keys.every((key) => row[key] === query[key]));
}

export function one<T extends Query>(rows: T[], query: Query): T {
  const row = matching(rows, query).at(0);
  if (!row) throw new Error(`No figure for ${JSON.stringify(query)}. Run: npm run firmware`);
  return row;
}

export const whole = (count = NaN): string => count.toLocaleString('en');
export const millions = (count = NaN): string =>
  (count / 1e6).toLocaleString('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
