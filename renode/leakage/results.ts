/** What `renode/leakage.json` holds. docs/leakage.md describes each experiment. */
import type { Device } from './devices.js';

export interface Point {
  noise: number;
  /** The percentage of the secret words that were recovered. */
  limbs: number;
  /** Out of `Results.trials`. For a KEM, a forgery is the opening of a new ciphertext. */
  forgeries: number;
  /** An estimate of log2 of the guesses that the search must keep, if its model fits the device. */
  searchBits?: number;
}

/** One attack on one device, at rising noise. */
export interface Run {
  attack: 'lines' | 'pooled' | 'leaked-blind' | 'conversions' | 'checksum';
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
  version: 2;
  trials: number;
  runs: Run[];
  papers: { samplers: SamplerRun[]; character: CharacterTrace[]; merkle: MerkleResults };
}

const deviceNames: Record<Device, string> = {
  fixed: 'Fixed key',
  refresh: 'Refresh alone',
  unblinded: 'Blinding off',
  shipped: 'As shipped',
};

export const deviceName = (device: Device): string => deviceNames[device];

export const noiseText = (noise: number | null): string => (noise === null ? 'none' : `${noise}`);

/** The attacks on the key, for the terminal and the manual, headings first. */
export function successTable({ runs }: Results): string[][] {
  const bitsAt = (run: Run, noise: number): string => {
    const bits = run.points.find((point) => point.noise === noise)?.searchBits;
    return bits === undefined ? '' : `2^${bits}`;
  };
  return [
    ['Attack', 'Call', 'Traces', 'Device', 'Greatest noise', 'Guesses at 0', 'At 1'],
    ...runs.map((run) => [
      run.attack,
      run.operation,
      `${run.traces}`,
      deviceName(run.device),
      noiseText(run.greatestNoise),
      bitsAt(run, 0),
      bitsAt(run, 1),
    ]),
  ];
}
