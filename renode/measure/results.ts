import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Cpu } from 'cofferdam/emulator';

export const schemes = [
  'mac611',
  'chaskey',
  'elimac',
  'lightmac',
  'pairing-mac',
  'kem',
  'lms',
  'xmss',
  'mss',
  'aes',
  'pairing-steps',
  'poly1305',
  'gmac',
  'cbc-mac',
  'gf128',
  'gf64',
  'p256',
] as const;
export type Scheme = (typeof schemes)[number];

/** A step inside an operation, such as one pairing. */
export interface Part {
  cpu: Cpu;
  scheme: Scheme;
  variant: string;
  operation: string;
  instructions: number;
  cycles: number;
  /** On the M0+ only. */
  cyclesSlowMultiplier?: number;
}

/** One operation of the API. docs/firmware.md describes the fields. */
export interface Row extends Part {
  bytes: number;
  flash: number;
  libraryFlash: number;
  ram: number;
  stack: number;
}

export interface Results {
  version: 1;
  compiler: string;
  flags: Record<Cpu, string>;
  renode: string;
  rows: Row[];
  parts: Part[];
}

export const resultsPath = fileURLToPath(new URL('../results.json', import.meta.url));

export function readResults(path = resultsPath): Results {
  const text = readFileSync(path, 'utf8');
  try {
    const results = JSON.parse(text) as Partial<Results>;
    if (results.version !== 1 || !results.rows || !results.parts) throw new Error('wrong fields');
    return results as Results;
  } catch (cause) {
    throw new Error(`${path} holds no results of version 1. Remove it, or name another.`, {
      cause,
    });
  }
}

/** One row to a line, so that a diff shows what changed. An interrupted write changes nothing. */
export function writeResults(results: Results, path: string): void {
  const fields = Object.entries(results).map(([name, value]) => {
    if (!Array.isArray(value)) return `  "${name}": ${JSON.stringify(value)}`;
    return `  "${name}": [${value.map((row) => `\n    ${JSON.stringify(row)}`).join()}\n  ]`;
  });
  writeFileSync(`${path}.new`, `{\n${fields.join(',\n')}\n}\n`);
  renameSync(`${path}.new`, path);
}

/** `fresh`, with the old figures of each core and scheme that it does not cover. */
export function mergeResults(old: Results, fresh: Results): Results {
  const covered = (part: Part): boolean =>
    fresh.rows.some(({ cpu, scheme }) => cpu === part.cpu && scheme === part.scheme);
  const rows = old.rows.filter((row) => !covered(row));
  if (rows.length > 0 && old.compiler !== fresh.compiler) {
    throw new Error(
      `The other rows come from ${old.compiler}, and these from ${fresh.compiler}, so nothing was written. Measure everything, or name another file with --output.`,
    );
  }
  const parts = old.parts.filter((part) => !covered(part));
  return {
    ...fresh,
    rows: inOrder([...rows, ...fresh.rows]),
    parts: inOrder([...parts, ...fresh.parts]),
  };
}

/** By scheme, then with the M4 first, and otherwise as they came. */
export function inOrder<T extends Part>(rows: T[]): T[] {
  const rank = ({ scheme, cpu }: T): number => 2 * schemes.indexOf(scheme) + Number(cpu !== 'm4');
  return rows.toSorted((a, b) => rank(a) - rank(b));
}
