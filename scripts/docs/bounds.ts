import { bounds, curves, type BoundDescription, type Formula } from '../../src/bounds/index.js';
import { markdownTable, powerOfTwo } from '../lib/manual.js';

const MESSAGE_BYTES = [16, 1024, 2 ** 20, 2 ** 30];
const code = ({ text }: Formula): string => `\`${text}\``;

function formulas(): Promise<string> {
  const rows = Object.entries(bounds).map(([key, bound]) => [`\`${key}\``, code(bound.formula)]);
  rows.splice(1, 0, ['`mac611`, `noncesRepeat`', code(bounds.mac611.noncesRepeat.formula)]);
  return markdownTable([['Object', 'Bound'], ...rows]);
}

function dataLimits(): Promise<string> {
  const { mac611, elimac, lightmac, chaskey, gmac, poly1305, cbcMac, pcMac, pcMacOriginal } =
    bounds;
  const row = (name: string, limit: (usage: Usage) => number): string[] => [
    name,
    ...MESSAGE_BYTES.map((messageBytes) => powerOfTwo(limit({ log2Risk: -32, messageBytes }))),
  ];
  return markdownTable([
    ['MAC', ...MESSAGE_BYTES.map((bytes) => `${bytes.toLocaleString('en')}-byte messages`)],
    row(mac611.name, (usage) => mac611.maxQueries(usage)),
    row('MAC611, nonces repeated', (usage) => mac611.maxQueries({ ...usage, noncesRepeat: true })),
    ...[elimac, lightmac, chaskey, gmac, poly1305, cbcMac, pcMac, pcMacOriginal].map((bound) =>
      row(bound.name + (bound.heuristic ? ' (heuristic)' : ''), (usage) => bound.maxQueries(usage)),
    ),
  ]);
}

interface Usage {
  log2Risk: number;
  messageBytes: number;
}

function leakageLimits(): Promise<string> {
  const schemes = [bounds.pairingMac, bounds.kem, bounds.kemKiltzPietrzak];
  const names = Object.keys(curves) as (keyof typeof curves)[];
  return markdownTable([
    ['Curve', ...schemes.map(({ name }) => name)],
    ...names.map((curve) => [
      `\`${curve}\``,
      ...schemes.map(
        (bound) => `${bound.maxLeakedBits({ log2Risk: -32, queries: 2 ** 30, curve })}`,
      ),
    ]),
  ]);
}

function curveLevels(): Promise<string> {
  const rows = Object.entries(curves).map(([name, { log2Order, securityBits, note }]) => [
    `\`${name}\``,
    log2Order.toFixed(1),
    `about ${securityBits} bits`,
    note,
  ]);
  return markdownTable([['Curve', 'log2 r', 'Level', 'Note'], ...rows]);
}

function notes({
  name,
  source,
  assumptions,
  corrections,
  printedFormula,
}: BoundDescription): string {
  const items = [
    `- Source: ${source}.`,
    ...assumptions.map((assumption) => `- Assumption: ${assumption}`),
    ...corrections.map((correction) => `- Correction: ${correction}`),
    ...(printedFormula ? [`- With \`printed: true\`: ${code(printedFormula)}`] : []),
  ];
  if (name === bounds.mac611.name) {
    items.push(
      `- The same, with \`noncesRepeat\`: ${code(bounds.mac611.noncesRepeat.printedFormula)}`,
    );
  }
  return `### ${name}\n\n${items.join('\n')}`;
}

export default async function sections(): Promise<Record<string, string>> {
  return {
    'bounds-formulas': await formulas(),
    'bounds-data-limits': await dataLimits(),
    'bounds-leakage-limits': await leakageLimits(),
    'bounds-curves': await curveLevels(),
    'bounds-notes': Object.values(bounds).map(notes).join('\n\n'),
  };
}
