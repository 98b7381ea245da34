/*
 * Key generation in steps, so that a host can compute the leaves elsewhere:
 *
 *     begin; for each layer { start_tree; seeds -> cofferdam_merkle_leaves -> absorb ... }; finish
 *
 * Seeds are drawn in order, and leaves absorbed in order, but the seeds may run ahead.
 */
#ifndef COFFERDAM_MERKLE_SIGNER_KEYGEN_H
#define COFFERDAM_MERKLE_SIGNER_KEYGEN_H

#include "merkle/signer/layer.h"

/* Secret. */
typedef struct {
    merkle_position next_seed, next_leaf;
    uint8_t cursor[MAX_NODE];
    uint8_t stack[COFFERDAM_MERKLE_MAX_TREE_HEIGHT * MAX_NODE];
} merkle_keygen;

/* Key material is the master secrets, and then the public key's seed. */
static inline size_t key_material_bytes(const merkle_signer *signer) {
    return master_bytes(&signer->public_key) + seed_bytes(&signer->public_key);
}

/* `state` has the length that cofferdam_merkle_state_bytes gives for these options. */
void cofferdam_merkle_keygen_begin(merkle_signer *signer, const cofferdam_merkle_signing *signing,
                                   uint8_t *state, const cofferdam_merkle_options *options,
                                   const uint8_t *material);

/* `first` starts a tree. Only known-answer tests name any but the first: it walks the chain there.
 */
void cofferdam_merkle_keygen_start_tree(merkle_keygen *keygen, const merkle_signer *signer,
                                        merkle_position first);
void cofferdam_merkle_keygen_seeds(uint8_t *seeds, merkle_keygen *keygen,
                                   const merkle_signer *signer, unsigned count);
void cofferdam_merkle_keygen_absorb(merkle_keygen *keygen, merkle_signer *signer,
                                    const uint8_t *leaves, unsigned count);

/* Neighbouring leaves of one tree. This needs only the signer's header. */
void cofferdam_merkle_leaves(uint8_t *out, const merkle_signer *signer, merkle_position first,
                             const uint8_t *seeds, unsigned count);

/* Each layer must stand at the leaf that `index` uses. */
void cofferdam_merkle_keygen_finish(merkle_signer *signer, uint64_t index);

#endif
