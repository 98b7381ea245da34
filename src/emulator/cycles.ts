import { basename } from 'node:path';
import type { Call } from './calls.js';
import { checkCount, unusable } from './errors.js';
import type { Setup } from './job.js';
import type { Cpu } from './model/cores.js';
import { checkOptions } from './options.js';
import { neverCalled } from './recording.js';
import { runImages } from './run.js';

/** The options of `cycles`: a firmware, and the functions in it to measure. */
export interface CyclesOptions extends Setup {
  /** The names of the functions to measure. One of them may call another. */
  functions: string[];
  /** Stops after this many calls. Default: 100. */
  calls?: number;
}

/** What `cycles` measured. */
export interface CyclesResult {
  cpu: Cpu;
  /** The calls of those functions, in the order in which they began. */
  calls: Call[];
  /** Why the emulator had to stop the firmware. It is absent if the firmware ended by itself. */
  warning?: string;
}

/** Runs a firmware from reset, and gives the modelled cycles of each call of the functions. */
export async function cycles(options: CyclesOptions): Promise<CyclesResult> {
  checkOptions(options, { functions: 'a list of names', calls: 'a number' });
  const { cpu, functions } = options;
  checkCount('The number of functions', functions.length, 1);
  const callLimit = Math.min(checkCount('calls', options.calls ?? 100, 1), 2 ** 31 - 1);
  const [{ calls, warning }] = await runImages([
    { ...options, watch: functions, callees: true, callLimit },
  ]);
  if (calls.length === 0) throw unusable(`${basename(options.elf)}: ${neverCalled(functions)}`);
  return { cpu, calls, ...(warning && { warning }) };
}
