/** The tables of docs/cycles.md and docs/firmware.md, from renode/results.json and papers.json. */
import type { Part, Row } from '../../renode/measure/results.js';
import { cpus, type Cpu } from '../../src/emulator/model/cores.js';
import {
  coreNames,
  matching,
  millions,
  one,
  ours,
  papers,
  results,
  whole,
  type PaperRow,
  type Query,
} from '../lib/figures.js';
import { markdownTable } from '../lib/manual.js';

const lengths = [56, 896, 7168];

const priced = ({ cycles, instructions }: Part, unit = whole): string =>
  `${unit(cycles)} (${unit(instructions)})`;
const onBothCores = (query: Query): string[] =>
  cpus.map((cpu) => priced(one(ours, { ...query, cpu }), millions));
const sizes = ({ flash, ram, stack }: PaperRow): string[] => [flash, ram, stack].map(whole);

/** Each of our MACs, above the same from MAC611's Table 2 where that has it. */
function macs(cpu: Cpu): Promise<string> {
  const rows = matching(results.rows, { cpu, operation: 'tag', bytes: 56 }).flatMap((row) => {
    const query = { cpu, scheme: row.scheme, variant: row.variant };
    const name = row.variant === 'default' ? row.scheme : `${row.scheme} ${row.variant}`;
    const own = [name, ...lengths.map((bytes) => priced(one(results.rows, { ...query, bytes })))];
    const stack = Math.max(...matching(results.rows, query).map((each) => each.stack));
    const board = matching(papers, query);
    const theirs = board.length
      ? [['_paper, measured_', ...board.map(({ cycles }) => whole(cycles)), ...sizes(board[0])]]
      : [];
    return [[...own, ...sizes({ ...row, stack })], ...theirs];
  });
  return markdownTable([
    ['MAC', ...lengths.map((bytes) => `${bytes} bytes`), 'Flash', 'State', 'Stack'],
    ...rows,
  ]);
}

function slowMultiplier(): Promise<string> {
  const rows = ['fast', 'small', 'tables'].map((variant) => [
    `mac611 ${variant}`,
    ...lengths.map((bytes) =>
      whole(
        one(results.rows, { cpu: 'm0plus', scheme: 'mac611', variant, bytes }).cyclesSlowMultiplier,
      ),
    ),
  ]);
  return markdownTable([
    ['32-cycle multiplier', ...lengths.map((bytes) => `${bytes} bytes`)],
    ...rows,
  ]);
}

function pairingSchemes(): Promise<string> {
  const rows = matching(results.rows, { cpu: 'm0plus' })
    .filter(({ variant }) => /^b(n|ls)/.test(variant))
    .filter(
      ({ variant, operation }) =>
        variant.endsWith('/encoding') || ['tag', 'decapsulate'].includes(operation),
    )
    .map(({ scheme, variant, operation, cyclesSlowMultiplier }) => [
      ...[scheme, variant, operation],
      ...onBothCores({ scheme, variant, operation }),
      millions(cyclesSlowMultiplier),
    ]);
  return markdownTable([
    ['Scheme', 'Curve and sampler', 'Operation', 'M4', 'M0+', 'M0+, slow multiplier'],
    ...rows,
  ]);
}

function besideKemPaper(): Promise<string> {
  const rows = matching(papers, { paper: 'kem' }).map(
    ({ table, label = '', cycles, scheme, variant, operation }) => [
      `Table ${String(table)}: ${label}`,
      millions(cycles),
      ...onBothCores({ scheme, variant, operation }),
    ],
  );
  return markdownTable([
    ['In the paper', 'M3, measured', 'Our M4, modelled', 'Our M0+, modelled'],
    ...rows,
  ]);
}

const merkleSchemes = ['lms', 'xmss', 'mss'];

function merkle(): Promise<string> {
  const rows = matching(ours, { cpu: 'm4' })
    .filter(({ scheme }) => merkleSchemes.includes(scheme))
    .filter(({ operation, variant }) => operation !== 'leaf' || variant.endsWith('/bds'))
    .filter(({ operation }) => ['verify', 'leaf', 'sign'].includes(operation))
    .map(({ variant, operation }) =>
      operation === 'sign'
        ? ['sign', 'sign-worst'].map((each) => [
            variant,
            each,
            ...onBothCores({ variant, operation: each }),
          ])
        : [[variant.replace('/bds', ''), operation, ...onBothCores({ variant, operation })]],
    );
  return markdownTable([['Parameters and traversal', 'Operation', 'M4', 'M0+'], ...rows.flat()]);
}

function signingRatio(): Promise<string> {
  const rows = matching(results.rows, { cpu: 'm4', operation: 'verify' })
    .filter(({ scheme, variant }) => merkleSchemes.includes(scheme) && !variant.includes('/'))
    .map(({ variant }) => {
      const saving = (cost: (query: Query) => number | undefined): string => {
        const [bds, balanced] = ['bds', 'balanced'].map((kind) =>
          cost({ variant: `${variant}/${kind}`, operation: 'sign' }),
        );
        return bds && balanced ? `${(100 * (1 - balanced / bds)).toFixed(0)}%` : '';
      };
      return [
        variant,
        saving((query) => matching(papers, query).at(0)?.milliseconds),
        ...cpus.map((cpu) => saving((query) => one(ours, { ...query, cpu }).cycles)),
      ];
    });
  return markdownTable([
    ['Time saved by balanced', 'Slides: ATxmega128A1, measured', 'Our M4', 'Our M0+'],
    ...rows,
  ]);
}

/** The most that any operation of each scheme needs. */
function memory(): Promise<string> {
  const groups = new Map<string, Row[]>();
  for (const row of results.rows.filter(
    ({ variant }) => variant.includes('/') || /^(HSS|XMSS|mjh)/.test(variant),
  )) {
    const isPairing = row.scheme === 'pairing-mac' || row.scheme === 'kem';
    const name = isPairing
      ? row.variant.split('/')[0]
      : `${row.variant}, ${row.operation.split('-')[0]}`;
    groups.set(`${row.scheme} ${name}`, [...(groups.get(`${row.scheme} ${name}`) ?? []), row]);
  }
  const rows = [...groups].map(([name, group]) => [
    name,
    ...cpus.flatMap((cpu) =>
      (['flash', 'ram', 'stack'] as const).map((size) =>
        whole(Math.max(...matching(group, { cpu }).map((row) => row[size]))),
      ),
    ),
  ]);
  const heading = cpus.flatMap((cpu) =>
    ['flash', 'RAM', 'stack'].map((size) => `${coreNames[cpu]} ${size}`),
  );
  return markdownTable([['Bytes', ...heading], ...rows]);
}

export default async (): Promise<Record<string, string>> => ({
  'cycles-conditions': `Compiler: \`${results.compiler}\`, with \`${results.flags.m4}\`, and the same for the M0+. Renode ${results.renode}.`,
  'cycles-macs-m4': await macs('m4'),
  'cycles-macs-m0plus': await macs('m0plus'),
  'cycles-slow-multiplier': await slowMultiplier(),
  'cycles-pairing': await pairingSchemes(),
  'cycles-kem-paper': await besideKemPaper(),
  'cycles-merkle': await merkle(),
  'cycles-signing-ratio': await signingRatio(),
  'firmware-memory': await memory(),
});
