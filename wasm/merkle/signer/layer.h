/* One layer of trees: building them, and using up their leaves. This joins hashing to traversal. */
#ifndef COFFERDAM_MERKLE_SIGNER_LAYER_H
#define COFFERDAM_MERKLE_SIGNER_LAYER_H

#include "merkle/signer/state.h"

/* A tree that is computed from left to right, holding one node a height. */
typedef struct {
    uint8_t *cursor, *stack, *tree, *root;
} tree_builder;

/* Gives the seed of the leaf `at`, and steps the builder's cursor past it. */
void cofferdam_merkle_build_seed(uint8_t *seed, const merkle_signer *signer,
                                 const tree_builder *builder, merkle_position at);

/* Takes the leaves in order. The last one sets the root. */
void cofferdam_merkle_build_leaf(const merkle_signer *signer, const tree_builder *builder,
                                 merkle_position at, const uint8_t *leaf);

static inline bool has_next_tree(const cofferdam_merkle_params *params, merkle_position at) {
    unsigned layer_height = params->height - at.layer * tree_height(params);
    return ((at.leaf | last_leaf(params)) + 1) >> layer_height == 0;
}

/*
 * Moves what signing with the layer's next leaf needs into a ticket, and advances the layer past
 * it. `known_leaves` is NULL, or all the leaves of that tree, to spare recomputing them.
 */
void cofferdam_merkle_take_leaf(cofferdam_merkle_ticket *ticket, merkle_signer *signer,
                                merkle_position at, const uint8_t *known_leaves);

/* Spends the upper leaf `at` on the root of the layer below, and stores the result. */
void cofferdam_merkle_certify(merkle_signer *signer, merkle_position at);

#endif
