/** What `renode/leakage.json` holds. docs/leakage.md describes each experiment. */
import type { Device } from './devices.js';

export interface Point {
  noise: number;
  /** The percentage of the secrets that were recovered, on average over the trials. */
  limbs: number;
  /** At most `Results.trials`. They stop at the first forgery. */
  trials: number;
  /** For a KEM, a forgery is the opening of a new ciphertext. */
  forged: boolean;
}

/** One attack on one device, at rising noise. */
export interface Run {
  attack:
    | 'lines'
    | 'pooled'
    | 'leaked-blind'
    | 'one-line'
    | 'chain'
    | 'reductions'
    | 'tangents'
    | 'conversions'
    | 'inversion'
    | 'squarings'
    | 'checksum';
  operation: 'tag' | 'decapsulate' | 'save' | 'load' | 'save-halves';
  device: Device;
  traces: number;
  /** At which a forgery succeeded; null if none did, even with no noise. */
  greatestNoise: number | null;
  points: Point[];
}

/** An attack that reads masks, to recover R from one trace of a sampler. */
export interface SamplerRun {
  sampler: 'scalar' | 'encoding';
  device: Device;
  /** At which every mask was read correctly. */
  masksRead: number | null;
  /** At which that gave R. */
  greatestNoise: number | null;
}

/** One trace of the quadratic character. */
export interface CharacterTrace {
  device: Device;
  /** Which of two points was tested. */
  input: 'A' | 'B';
  swaps: number;
  /** The mean weight in each of the GCD's first steps. */
  power: number[];
}

export interface MerkleResults {
  /** The correlation attack on a key that meets many inputs: how many of its bytes fell. */
  correlation: { noise: number; traces: number; bytes: number }[];
  /** The template attacks' noise, and how many key bytes each mean is over. */
  noise: number;
  keyBytes: number;
  /** Guessing entropy: the mean rank of the true key byte, from the S-box's output or every value. */
  entropy: { touches: number; sbox: number; all: number }[];
  /** The most touches of any leaf's secrets, and of any secret in the chain of seeds. */
  traversals: { name: string; leaf: number; seed: number }[];
}

export interface Results {
  version: 3;
  trials: number;
  runs: Run[];
  papers: { samplers: SamplerRun[]; character: CharacterTrace[]; merkle: MerkleResults };
}

const deviceNames: Record<Device, string> = {
  fixed: 'Fixed key',
  refresh: 'Refresh alone',
  unscaled: 'Lines not rescaled',
  'plain-point': 'Point not blinded',
  'plain-offset': 'R not blinded',
  gcd: 'Saves with the GCD',
  unblinded: 'Blinding off',
  shipped: 'As shipped',
  m0plus: 'As shipped, M0+',
};

export const deviceName = (device: Device): string => deviceNames[device];

export const noiseText = (noise: number | null): string => (noise === null ? 'none' : `${noise}`);

export const successRow = (run: Run): string[] => [
  run.attack,
  run.operation,
  `${run.traces}`,
  deviceName(run.device),
  noiseText(run.greatestNoise),
];

/** The attacks on the key, for the terminal and the manual, headings first. */
export const successTable = (runs: Run[]): string[][] => [
  ['Attack', 'Call', 'Traces', 'Device', 'Greatest noise'],
  ...runs.map(successRow),
];
