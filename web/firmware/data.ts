/** The measurements in `renode/results.json`, and the papers' figures in `renode/papers.json`. */
import papersFile from '../../renode/papers.json';
import resultsFile from '../../renode/results.json';
import type { Colour } from '../components/colours.js';
import { macNames } from '../lib/macs.js';
import { names as traversals } from '../merkle/traversals.js';
import { names as samplers } from '../refresh/samplers/names.js';

/** What was run. A step within an operation has no `bytes`. */
export interface Subject {
  cpu: string;
  scheme: string;
  variant: string;
  operation: string;
  bytes?: number;
}

export interface Timing extends Subject {
  instructions: number;
  cycles: number;
  cyclesSlowMultiplier?: number;
}

export interface Row extends Timing {
  bytes: number;
  flash: number;
  ram: number;
  stack: number;
}

export interface PaperRow extends Subject {
  paper: string;
  label?: string;
  cycles?: number;
  milliseconds?: number;
  flash?: number;
}

export const results: { compiler: string; renode: string; rows: Row[]; parts: Timing[] } =
  resultsFile;
export const published: {
  papers: Record<string, { authors: string; boards: Record<string, string>; note?: string }>;
  rows: PaperRow[];
} = papersFile;

export const cores = {
  m4: 'Cortex-M4',
  m0plus: 'Cortex-M0+',
  'm0plus-slow': 'M0+, slow multiplier',
};
export type Core = keyof typeof cores;

export const largeSchemes = {
  'pairing-mac': 'Pairing MAC',
  kem: 'KEM',
  lms: 'LMS',
  xmss: 'XMSS',
  mss: 'MSS',
};
const rivalNames = { poly1305: 'Poly1305', gmac: 'GMAC', 'cbc-mac': 'CBC-MAC' };
const names: Record<string, string> = { ...macNames, ...largeSchemes, ...rivalNames };

export function distinct<Value>(values: Value[]): Value[] {
  return [...new Set(values)];
}

export function buildName({ scheme, variant }: Subject): string {
  return variant === 'default' ? names[scheme] : `${names[scheme]} ${variant}`;
}

const variantParts: Record<string, string> = { ...samplers, ...traversals, small: 'Least code' };

/** A variant such as `bn254n/encoding`, in the words of the earlier chapters. */
export function variantName(variant: string): string {
  return variant
    .split('/')
    .map((part) => variantParts[part] ?? part.replace(/^(bls|mjh)/, (name) => name.toUpperCase()))
    .join(': ');
}

export function colourOf({ scheme }: Subject): Colour {
  return scheme in macNames ? (scheme as keyof typeof macNames) : 'plain';
}

export function cpuOf(core: Core): string {
  return core === 'm4' ? core : 'm0plus';
}

/** One core's rows, with `cycles` as that core takes them. */
export function rowsOn(core: Core): Row[] {
  return results.rows
    .filter(({ cpu }) => cpu === cpuOf(core))
    .map((row) =>
      core === 'm0plus-slow' ? { ...row, cycles: row.cyclesSlowMultiplier ?? NaN } : row,
    );
}

/** The lightweight MACs' tags: at one length, or at all. */
export function tagsOn(core: Core, length?: number): Row[] {
  return rowsOn(core).filter(
    ({ scheme, operation, bytes }) =>
      scheme in macNames && operation === 'tag' && bytes === (length ?? bytes),
  );
}

/** The tags of the MAC611 paper's rivals, each in its fastest build for that core. */
export function rivalTagsOn(core: Core, length?: number): Row[] {
  return Object.keys(rivalNames).flatMap((rival) => {
    const rows = rowsOn(core).filter(({ scheme }) => scheme === rival);
    const [fastest] = rows.toSorted((a, b) => b.bytes - a.bytes || a.cycles - b.cycles);
    return rows.filter(
      ({ variant, bytes }) => variant === fastest.variant && bytes === (length ?? bytes),
    );
  });
}

export const lengths = distinct(tagsOn('m4').map(({ bytes }) => bytes));

/** An operation or a step within one. Without `bytes`, any length will do. */
export function timingOf(wanted: Subject): (Timing & { flash?: number }) | undefined {
  const fields = ['cpu', 'scheme', 'variant', 'operation', 'bytes'] as const;
  return [...results.rows, ...results.parts].find((each) =>
    fields.every((field) => each[field] === (wanted[field] ?? each[field])),
  );
}
