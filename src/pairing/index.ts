/**
 * A message authentication code (`pairingMac`) and a key encapsulation mechanism (`kem`) for
 * devices that leak through side channels. The key is held as two random parts, called shares,
 * whose sum is the key. Every use refreshes them: it changes both and keeps their sum, so that
 * leaks from many uses do not add up.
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
