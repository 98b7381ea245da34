/**
 * Runs any Cortex-M firmware under the Renode emulator, and prices its calls. It works in Node only.
 *
 * @module cofferdam/emulator
 */
export type { Call, Cost } from './calls.js';
export { readFirmware, type Firmware, type FirmwareInstruction } from './firmware.js';
export type { Job, Port } from './job.js';
export { cpus, type Cpu } from './model/cores.js';
export { plus as addPrices, type Price } from './model/price.js';
export { runImages, tryImages, type Run } from './run.js';
