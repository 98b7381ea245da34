export {
  type InspectedKem,
  type InspectedPairingMac,
  inspectKem,
  type InspectKemOptions,
  inspectPairingMac,
  type InspectPairingMacOptions,
  verifierFromShares,
} from './keys.js';
export { type InspectedProvenKem, inspectProvenKem } from './proven.js';
export { type InspectedSampler, inspectSampler, type SampledPoint } from './sampler.js';
export type { InspectCurve } from './session.js';
export type { InspectedStream, PairingShares, PairingStep } from './step.js';
