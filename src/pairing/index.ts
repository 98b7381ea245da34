/**
 * A MAC and a KEM that tolerate leakage: the key is two shares, and every use refreshes both.
 *
 * @module cofferdam/pairing
 */
export { type FirstHalf, importFirstHalf, importSecondHalf, type SecondHalf } from './halves.js';
export {
  type Encapsulation,
  kem,
  type KemKeys,
  type KemOptions,
  type KemPublicKey,
  type KemSecretKey,
  type StoredKemSecretKey,
} from './kem.js';
export type { SplitStores } from './key.js';
export {
  pairingMac,
  type PairingMacKeys,
  type PairingMacOptions,
  type StoredTagger,
  type Tagger,
  type TaggerStream,
  type Verifier,
  type VerifierStream,
} from './mac.js';
export type { Curve, Sampler, TagFormat } from './parameters.js';
export type { OpenKeyOptions } from './stored.js';
export {
  type HalfChannel,
  openFirstHalf,
  type OpenFirstHalfOptions,
  openSecondHalf,
  type StoredFirstHalf,
  type StoredSecondHalf,
} from './stored-halves.js';
