import type { Cpu, Job, Price, Run } from 'cofferdam/emulator';
import type { Scheme } from './results.js';

/** One run of one image of renode/programs. */
export interface Experiment {
  cpu: Cpu;
  scheme: Scheme;
  variant: string;
  image: string;
  /** Whether it takes long enough to be left out of the quick tests. */
  slow?: boolean;
  prepare(): Promise<Trial>;
}

export interface Trial {
  job: Omit<Job, 'cpu' | 'elf'>;
  /** Throws unless the run's output agrees with the wasm module, or for a rival with known answers. */
  conclude: (run: Run) => Findings | Promise<Findings>;
}

export interface Findings {
  operations: {
    operation: string;
    /** Of the message, or 0 where there is none. */
    bytes: number;
    /** Of the contexts that the operation needs. */
    contextBytes: number;
    cost: Price & { stack: number };
  }[];
  parts?: { operation: string; cost: Price }[];
}
