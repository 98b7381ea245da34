import { m0plus } from './m0plus.js';
import { m4 } from './m4.js';

export const cores = {
  m4: { name: 'Cortex-M4', timings: m4 },
  m0plus: { name: 'Cortex-M0+', timings: m0plus },
};

export type Cpu = keyof typeof cores;
export const cpus = Object.keys(cores) as Cpu[];
