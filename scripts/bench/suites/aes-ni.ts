/** The table of EliMAC's slides, from the native C on this machine's AES instructions. */
import { existsSync, rmSync } from 'node:fs';
import { fromRoot } from '../../lib/paths.js';
import { capture } from '../../lib/run.js';
import { fromDebian } from '../../toolchain/registries.js';
import { buildOnAesNi } from '../aes-ni/build.js';
import { ratio, type Tables } from '../harness.js';

const LENGTHS = [64, 1536, 4096];
const OPENSSL_HEADER = '/usr/include/openssl/evp.h';

/** What `race.c` prints: the cycles of one call. */
type Cycles = Record<'lightmac' | 'elimac' | 'precomputed' | 'pmac' | 'cmac' | 'ctr', number> & {
  openssl: string;
};

/** Cycles a byte at those lengths, on Ivy Bridge, Broadwell, Skylake and Zen 2. */
const slides = {
  lightmac: [
    [3.43, 1.13, 1.11],
    [8.75, 0.98, 1.08],
    [2.53, 0.86, 0.85],
    [2.18, 0.58, 0.58],
  ],
  elimac: [
    [2.18, 1.02, 0.98],
    [1.94, 0.76, 0.74],
    [1.56, 0.7, 0.69],
    [1.31, 0.45, 0.42],
  ],
  precomputed: [
    [2, 0.46, 0.43],
    [1.75, 0.3, 0.27],
    [1.31, 0.27, 0.26],
    [0.87, 0.14, 0.13],
  ],
  pmac2: [
    [4.5, 1.28, 1.22],
    [3.25, 1.13, 1.09],
    [1.71, 0.67, 0.64],
    [1.31, 0.58, 0.56],
  ],
};

function measure(): Cycles[] {
  fromDebian('openssl-headers', ['libssl-dev'], () => [OPENSSL_HEADER].find(existsSync));
  const folder = fromRoot('build/bench-aes-ni');
  rmSync(folder, { recursive: true, force: true });
  const program = buildOnAesNi(folder, [fromRoot('scripts/bench/aes-ni/race.c'), '-lcrypto']);
  return LENGTHS.map((length) => JSON.parse(capture(program, [String(length)])) as Cycles);
}

function slidesRange(name: 'elimac' | 'precomputed'): string {
  const ratios = slides[name].map((ours, cpu) => slides.lightmac[cpu][2] / ours[2]);
  return `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
}

export default function (): Promise<Tables> {
  const cycles = measure();
  const { openssl } = cycles[0];
  const sizes = LENGTHS.map((length) => `${length} bytes`);
  const perByte = (name: Exclude<keyof Cycles, 'openssl'>): string[] =>
    cycles.map((call, i) => ratio(call[name], LENGTHS[i]));
  const onZen2 = (name: keyof typeof slides): string =>
    slides[name][3].map((figure) => figure.toFixed(2)).join(', ');
  const gain = (name: 'elimac' | 'precomputed'): string[] => [
    ...cycles.map((call) => ratio(call.lightmac, call[name])),
    slidesRange(name),
  ];
  return Promise.resolve({
    'aes-ni-cycles': [
      ['Cycles a byte', ...sizes, 'The slides, on Zen 2'],
      ['LightMAC', ...perByte('lightmac'), onZen2('lightmac')],
      ['EliMAC', ...perByte('elimac'), onZen2('elimac')],
      ['EliMAC, precomputed', ...perByte('precomputed'), onZen2('precomputed')],
      ['PMAC', ...perByte('pmac'), `${onZen2('pmac2')} (PMAC2)`],
      [`AES-CMAC (OpenSSL ${openssl})`, ...perByte('cmac'), ''],
    ],
    'aes-ni-ratios': [
      ['Ratio of times', ...sizes, 'The slides, at 4096 bytes on four CPUs'],
      ['LightMAC to EliMAC', ...gain('elimac')],
      ['LightMAC to precomputed EliMAC', ...gain('precomputed')],
      [
        `LightMAC to OpenSSL ${openssl}'s AES-CTR, on as many blocks`,
        ...cycles.map(({ lightmac, ctr }) => ratio(lightmac, ctr)),
        '',
      ],
    ],
  });
}
