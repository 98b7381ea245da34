import { m0plus } from './m0plus.js';
import { m4 } from './m4.js';

export const cores = {
  m4: { name: 'Cortex-M4', timings: m4 },
  m0plus: { name: 'Cortex-M0+', timings: m0plus },
};

/** A processor that can be emulated: the Cortex-M4 or the Cortex-M0+. */
export type Cpu = keyof typeof cores;
/** The processors that can be emulated. */
export const cpus = Object.keys(cores) as Cpu[];
