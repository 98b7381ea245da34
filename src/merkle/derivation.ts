/**
 * How a signer computes its one-time keys from its secret seed. Verifiers cannot tell the two ways
 * apart.
 *
 * - `chained` takes them from a chain of secrets. Each secret is used as a key on only two inputs,
 *   which limits what it can leak, and a stolen state cannot sign with past indices.
 * - `sp800-208` is the standard's way. It uses one seed for every part of every one-time key.
 */
export type Derivation = 'chained' | 'sp800-208';

/** @internal In the order of `cofferdam_merkle_derivation`, which starts them at 1. */
export const derivations = ['chained', 'sp800-208'] as const;
