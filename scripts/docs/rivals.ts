/** The tables of docs/cycles.md that set other people's schemes and code beside ours. */
import { cpus } from '../../src/emulator/model/cores.js';
import {
  coreNames,
  matching,
  millions,
  one,
  ours,
  papers,
  published,
  whole,
  type Query,
} from '../lib/figures.js';
import { markdownTable } from '../lib/manual.js';

const cyclesOf = (query: Query): number => one(ours, query).cycles;
const perByte = (cycles: number): string =>
  cycles.toLocaleString('en', { maximumSignificantDigits: 3 });

function error(modelled: number, measured = NaN): string {
  const percent = 100 * (modelled / measured - 1);
  return `${percent < 0 ? '−' : '+'}${Math.abs(percent).toFixed(1)}%`;
}

/** The MAC611 paper's Table 1. A whole MAC's cost for a byte is the slope between two lengths. */
function fields(): Promise<string> {
  const rows = published.hashing.map(({ label, scheme, variants, board }) => [
    label,
    ...cpus.flatMap((cpu) => {
      const query = { cpu, scheme, variant: variants[cpu] };
      const [multiply = '–', tables = '–'] = board[cpu].map(whole);
      if (!scheme.startsWith('gf')) {
        const slope = cyclesOf({ ...query, bytes: 7168 }) - cyclesOf({ ...query, bytes: 896 });
        return [`${perByte(slope / (7168 - 896))} (${multiply})`, ''];
      }
      return [
        `${perByte(cyclesOf({ ...query, operation: 'hash' }) / 896)} (${multiply})`,
        `${whole(cyclesOf({ ...query, operation: 'buildTables' }))} (${tables})`,
      ];
    }),
  ]);
  const heading = cpus.flatMap((cpu) => [`${coreNames[cpu]}, a byte`, `${coreNames[cpu]}, tables`]);
  return markdownTable([['Cycles: modelled (measured)', ...heading], ...rows]);
}

function aes(): Promise<string> {
  const rows = cpus.map((cpu) => {
    const [two, many] = [32, 1024].map((bytes) => cyclesOf({ cpu, scheme: 'aes', bytes }));
    const block = Math.round((many - two) / 62);
    return [coreNames[cpu], whole(block), whole(two - 2 * block)];
  });
  return markdownTable([
    ['AES-128, in cycles', 'Each block', 'Each call, to expand the key'],
    ...rows,
  ]);
}

const step = (operation: string, variant = 'bn254n'): number =>
  cyclesOf({ scheme: 'pairing-steps', variant, operation });

/** The pairing MAC paper's Tables 1 to 3. */
function pairingSteps(): Promise<string> {
  const atClock = (milliseconds = NaN): string =>
    `${millions(168_000 * milliseconds)}, from ${whole(milliseconds)} ms`;
  const timed = matching(papers, { paper: 'pairing-mac' }).map((row) => [
    `Table ${String(row.table)}: ${(row.label ?? '').replace(/[*_]/g, '\\$&')}`,
    ...[atClock(row.milliseconds), millions(step(row.operation ?? ''))],
    ...[atClock(row.millisecondsOnBn766), millions(step(row.operation ?? '', 'bn766'))],
  ]);
  const squarings = [
    ['G1, here a complete addition', 'g1Add', 'under 1 ms'],
    ['G2', 'g2Square', 'under 1 ms'],
    ['G3, our GT', 'gtSquare', 'about 1 ms'],
  ].map(([group, operation, time]) => [
    `Table 3: Squaring in ${group}`,
    ...['bn254n', 'bn766'].flatMap((curve) => [time, millions(step(operation, curve))]),
  ]);
  const heading = ['bn254n', 'bn766'].flatMap((curve) => [
    `\`${curve}\`, measured`,
    'Ours, modelled',
  ]);
  return markdownTable([['In the paper', ...heading], ...timed, ...squarings]);
}

/** The pairing MAC paper's Table 4: its counts of operations, at our prices. */
function leakageResilientRivals(): Promise<string> {
  const onAes = (name: string, leakage: string, keys: number, blocks: number): string[] => {
    const cycles = millions(keys * cyclesOf({ cpu: 'm4', scheme: 'aes', bytes: 16 * blocks }));
    return [name, leakage, `${keys * blocks} AES blocks, ${blocks} to a key`, cycles, cycles];
  };
  const [multiply, add] = [step('g1Multiply'), step('g1Add')];
  return markdownTable([
    ['Scheme', 'Leakage that it tolerates, as printed', 'Work to tag', 'Tag', 'Verify'],
    [
      'The pairing MAC, as run here',
      'About 50 bits a call',
      '2 pairings, a hash and a random point',
      ...['tag', 'verify'].map((each) => millions(step(each))),
    ],
    onAes('Hazay, López-Alt, Wee and Wichs', '512 bits in all', 512, 1),
    onAes('Dodis and Pietrzak, a PRF', 'About 22 bits a call', 129, 6),
    onAes('Faust, Pietrzak and Schipper, a PRF', 'About 32 bits a call', 129, 2),
    [
      'Faust, Kiltz, Pietrzak and Rothblum, a signature, at l = 2',
      'About 40 bits a call',
      '4 exponentiations and 4 products',
      millions(4 * multiply + 4 * add),
      'Grows with use',
    ],
    [
      'Galindo and Vivek, a signature',
      'About 60 bits a call',
      '2 multiplications, 5 additions and a random point',
      millions(2 * multiply + 5 * add + step('sample-increment')),
      millions(2 * step('pairing') + multiply + 2 * add),
    ],
  ]);
}

function calibration(): Promise<string> {
  const rows = published.calibration.map(({ label, measured, ...query }) => {
    const modelled = cyclesOf(query);
    return [
      label,
      coreNames[query.cpu],
      whole(measured),
      whole(modelled),
      error(modelled, measured),
    ];
  });
  const openSsl = papers
    .filter(({ scheme, bytes }) => ['poly1305', 'gmac'].includes(scheme ?? '') && bytes !== 896)
    .map(({ cpu = 'm4', scheme, variant, bytes, cycles }) => {
      const modelled = cyclesOf({ cpu, scheme, variant, bytes });
      const name = `${String(scheme)}, ${String(variant)}, ${String(bytes)} bytes`;
      return [
        name,
        cpu === 'm4' ? 'M4' : 'M0+',
        whole(cycles),
        whole(modelled),
        error(modelled, cycles),
      ];
    });
  return markdownTable([['Code', 'Core', 'Published', 'Modelled', 'Error'], ...rows, ...openSsl]);
}

export default async (): Promise<Record<string, string>> => ({
  'cycles-fields': await fields(),
  'cycles-aes': await aes(),
  'cycles-pairing-mac-paper': await pairingSteps(),
  'cycles-pairing-mac-rivals': await leakageResilientRivals(),
  'cycles-calibration': await calibration(),
});
