/**
 * Measures any Cortex-M firmware under the Renode emulator: its cycles, whether it is constant-time,
 * and what its simulated power leaks. It works in Node only. Run `cofferdam setup` once first.
 *
 * @module cofferdam/emulator
 */
export type { Call, CallNode, Cost, PricedInstruction } from './calls.js';
export type { LeakKind } from './constant-time/compare.js';
export {
  constantTime,
  type ConstantTimeOptions,
  type ConstantTimeResult,
  type TimingLeak,
} from './constant-time/constant-time.js';
export { cycles, type CyclesOptions, type CyclesResult } from './cycles.js';
export { readFirmware, type Firmware, type FirmwareInstruction } from './firmware.js';
export type { CheckOptions, Job, Port, Setup } from './job.js';
export { leakage, type LeakageOptions, type LeakageResult } from './leakage/leakage.js';
export { cpus, type Cpu } from './model/cores.js';
export { plus as addPrices, type Price } from './model/price.js';
export type { Place } from './places.js';
export { runImages, tryImages, type Run } from './run.js';
export { recordTraces, type TraceChunk, type TraceOptions, type Values } from './traces.js';
