/**
 * Merkle signatures that bound how often each one-time key is touched.
 *
 * @module cofferdam/merkle
 */
export type { GenerateKeyOptions } from './keygen-options.js';
export { merkle } from './merkle.js';
export type { MerkleMessage } from './message.js';
export type { MoveKeyOptions } from './move.js';
export type { OpenSignerOptions } from './open.js';
export type { MerkleParams } from './params.js';
export type { LmsParams } from './families/lms.js';
export type { MssParams } from './families/mss.js';
export type { XmssParams } from './families/xmss.js';
export type { MerklePublicKey, MerkleVerifyStream, PublicKeyFormatOptions } from './public-key.js';
export type { MerkleSigner } from './signer.js';
export { simulateTraversal, type SimulationOptions, type TraversalCounts } from './simulator.js';
export type { SplitKeyOptions } from './split.js';
export type { Derivation } from './derivation.js';
export type { Traversal } from './traversal.js';
