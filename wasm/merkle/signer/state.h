/* Where everything lies in a signer's state. docs/formats.md draws it. */
#ifndef COFFERDAM_MERKLE_SIGNER_STATE_H
#define COFFERDAM_MERKLE_SIGNER_STATE_H

#include "merkle/scheme.h"
#include "merkle/traversal/traversal.h"

typedef cofferdam_merkle_signer merkle_signer;

/* src/merkle/state.ts has the same offsets. */
enum {
    STATE_PARAMS = 5,
    STATE_DERIVATION = 10,
    STATE_TRAVERSAL = 11,
    STATE_SHAPE = 12,
    STATE_ROOT = 16,
    STATE_SEED = 48,
    STATE_MOVE_ID = 80,
    STATE_INDEX = 96,
    STATE_BODY = 104 /* with SP 800-208's derivation, it starts with the master secrets */
};

/* One layer's part of the state. */
typedef struct {
    uint8_t *cursor; /* of the next leaf to sign with */
    uint8_t *tree;   /* the traversal of the tree in use */
    /* The top layer has none of these. */
    uint8_t *root;
    uint8_t *certificate; /* the layer above's part of each signature by this tree */
    uint8_t *next_cursor, *next_stack, *next_tree;
} layer_state;

static inline bool is_chained(const cofferdam_merkle_options *options) {
    return options->derivation == COFFERDAM_MERKLE_CHAINED;
}

static inline size_t cursor_bytes(const merkle_signer *signer) {
    return is_chained(&signer->options) ? secret_bytes(&signer->public_key) : 0;
}

static inline size_t certificate_bytes(const merkle_signer *signer) {
    return signer->signing->layout->certificate_bytes(&signer->public_key);
}

static inline traversal traversal_for(const merkle_signer *signer) {
    const cofferdam_merkle_options *options = &signer->options;
    return (traversal){.kind = options->traversal,
                       .height = tree_height(&options->params),
                       .shape = options->shape,
                       .node_bytes = options->params.node_bytes,
                       .cursor_bytes = cursor_bytes(signer)};
}

/* A signer with no key and no state, which is enough to work out sizes. */
static inline merkle_signer bare_signer(const cofferdam_merkle_signing *signing,
                                        const cofferdam_merkle_options *options) {
    return (merkle_signer){.signing = signing,
                           .options = *options,
                           .public_key = {.scheme = signing->scheme, .params = options->params}};
}

layer_state cofferdam_merkle_layer_state(const merkle_signer *signer, unsigned layer);

void cofferdam_merkle_write_options(uint8_t *state, const cofferdam_merkle_options *options);

/*
 * Fills in a signer, without a store, from the STATE_BODY bytes that start `state`. Returns the
 * length that a state with that header must have, or 0 if the header is impossible.
 */
size_t cofferdam_merkle_read_header(merkle_signer *signer, const cofferdam_merkle_signing *signing,
                                    uint8_t *state);

void cofferdam_merkle_seal(const merkle_signer *signer);

/* Whether the state is as it was sealed. One damaged in RAM must not replace the stored one. */
bool cofferdam_merkle_is_intact(const merkle_signer *signer);

/* Seals the state and hands it to the store. */
cofferdam_status cofferdam_merkle_save(const merkle_signer *signer);

#endif
