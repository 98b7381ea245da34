/**
 * Hash-based signatures. A key is a tree of one-time keys, and each signature uses one of them up.
 * The signer limits how often it computes each one-time key, since every computation can leak.
 * Start with `merkle.generateKey`.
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
