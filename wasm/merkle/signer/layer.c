#include "merkle/signer/layer.h"

#include <string.h>

#include "common/ct.h"

/* Gives a leaf's seed, and its randomiser unless that is NULL. Steps `cursor` past it. */
static void derive(uint8_t *seed, uint8_t *randomiser, const merkle_signer *signer, uint8_t *cursor,
                   merkle_position at) {
    const merkle_key *key = &signer->public_key;
    if (!is_chained(&signer->options)) {
        memcpy(seed, signer->state + STATE_BODY, secret_bytes(key));
        if (randomiser != NULL) {
            signer->signing->randomiser(randomiser, key, signer->state + STATE_BODY, at);
        }
        return;
    }
    signer->signing->generate(seed, cursor, key, CHAIN_OF_LEAVES, at);
    if (randomiser_bytes(key) > 0) {
        signer->signing->generate(randomiser, seed, key, CHAIN_OF_SECRETS, at);
    }
}

/* The traversal's context, for a round that follows the leaf `signing`. */
typedef struct {
    merkle_signer *signer;
    merkle_position signing;
    const uint8_t *seed, *known_leaves;
} round_context;

static merkle_position position_of(const round_context *round, uint32_t index) {
    merkle_position at = round->signing;
    at.leaf = at.leaf - leaf_in_tree(&round->signer->options.params, at) + index;
    return at;
}

static void compute_leaf(uint8_t *out, merkle_signer *signer, merkle_position at,
                         const uint8_t *seed) {
    signer->signing->leaves(out, signer, at, seed, 1);
    signer->leaves_computed++;
}

static void on_step(void *context, uint8_t *cursor, uint32_t index) {
    const round_context *round = context;
    const merkle_signer *signer = round->signer;
    if (is_chained(&signer->options)) {
        signer->signing->generate(NULL, cursor, &signer->public_key, CHAIN_OF_LEAVES,
                                  position_of(round, index));
    }
}

static void on_leaf(void *context, uint8_t *out, uint32_t index, uint8_t *cursor, unsigned owner) {
    (void)owner;
    const round_context *round = context;
    size_t n = round->signer->options.params.node_bytes;
    if (round->known_leaves != NULL) {
        memcpy(out, round->known_leaves + index * n, n);
        if (cursor != NULL) {
            on_step(context, cursor, index);
        }
    } else if (cursor == NULL) {
        compute_leaf(out, round->signer, round->signing, round->seed);
    } else {
        uint8_t seed[MAX_NODE];
        derive(seed, NULL, round->signer, cursor, position_of(round, index));
        compute_leaf(out, round->signer, position_of(round, index), seed);
        cofferdam_wipe(seed, sizeof seed);
    }
}

static void on_parent(void *context, uint8_t *out, unsigned height, uint32_t index,
                      const uint8_t *left, const uint8_t *right) {
    const round_context *round = context;
    const merkle_key *key = &round->signer->public_key;
    family_of(key)->parent(out, key, round->signing, height, index, left, right);
}

static traversal traversal_of(const merkle_signer *signer, uint8_t *tree, round_context *round) {
    static const traversal_calls calls = {on_leaf, on_step, on_parent, NULL};
    traversal t = traversal_for(signer);
    t.state = tree;
    t.calls = &calls;
    t.context = round;
    return t;
}

void cofferdam_merkle_build_seed(uint8_t *seed, const merkle_signer *signer,
                                 const tree_builder *builder, merkle_position at) {
    traversal t = traversal_of(signer, builder->tree, NULL);
    cofferdam_traversal_offer_cursor(&t, leaf_in_tree(&signer->options.params, at),
                                     builder->cursor);
    derive(seed, NULL, signer, builder->cursor, at);
}

void cofferdam_merkle_build_leaf(const merkle_signer *signer, const tree_builder *builder,
                                 merkle_position at, const uint8_t *leaf) {
    const merkle_key *key = &signer->public_key;
    traversal t = traversal_of(signer, builder->tree, NULL);
    uint8_t node[MAX_NODE];
    memcpy(node, leaf, t.node_bytes);
    /* Leaves are one-time public keys, and a root decides the path taken in signing it. */
    CT_DECLASSIFY(node, t.node_bytes);
    unsigned h = 0;
    for (uint32_t index = leaf_in_tree(&key->params, at); index % 2 == 1; index /= 2, h++) {
        uint8_t *left = builder->stack + h * t.node_bytes;
        cofferdam_traversal_offer_node(&t, h, index, node);
        family_of(key)->parent(node, key, at, h + 1, index / 2, left, node);
        memset(left, 0, t.node_bytes);
    }
    memcpy(h == t.height ? builder->root : builder->stack + h * t.node_bytes, node, t.node_bytes);
}

/* Each leaf that is used pays for the leaf in the same place of the next tree. */
static void grow_next_tree(merkle_signer *signer, const layer_state *s, merkle_position used) {
    const cofferdam_merkle_params *params = &signer->options.params;
    merkle_position at = {used.layer, used.leaf + last_leaf(params) + 1};
    tree_builder builder = {s->next_cursor, s->next_stack, s->next_tree, s->root};
    uint8_t seed[MAX_NODE], leaf[MAX_NODE];
    cofferdam_merkle_build_seed(seed, signer, &builder, at);
    compute_leaf(leaf, signer, at, seed);
    cofferdam_merkle_build_leaf(signer, &builder, at, leaf);
    cofferdam_wipe(seed, sizeof seed);
}

/* After a tree's last leaf: puts the next one in its place, if there is one. */
static void leave_tree(const merkle_signer *signer, const layer_state *s, merkle_position at) {
    traversal t = traversal_for(signer);
    size_t length = cofferdam_traversal_bytes(&t);
    if (!has_next_tree(&signer->options.params, at)) {
        cofferdam_wipe(s->cursor, t.cursor_bytes + length);
        return;
    }
    memcpy(s->tree, s->next_tree, length);
    cofferdam_wipe(s->next_tree, length);
    at.leaf++;
    if (!has_next_tree(&signer->options.params, at)) {
        cofferdam_wipe(s->next_cursor, t.cursor_bytes);
    }
}

void cofferdam_merkle_take_leaf(cofferdam_merkle_ticket *ticket, merkle_signer *signer,
                                merkle_position at, const uint8_t *known_leaves) {
    const cofferdam_merkle_params *params = &signer->options.params;
    layer_state s = cofferdam_merkle_layer_state(signer, at.layer);
    ticket->index = at.leaf;
    derive(ticket->seed, ticket->randomiser, signer, s.cursor, at);
    /* It is part of a signature, and with the message decides the digits. */
    CT_DECLASSIFY(ticket->randomiser, sizeof ticket->randomiser);
    memcpy(ticket->path, s.tree, path_bytes(params));

    if (has_next_tree(params, at)) {
        grow_next_tree(signer, &s, at);
    }
    if (leaf_in_tree(params, at) == last_leaf(params)) {
        leave_tree(signer, &s, at);
        return;
    }
    round_context round = {signer, at, ticket->seed, known_leaves};
    traversal t = traversal_of(signer, s.tree, &round);
    cofferdam_traversal_round(&t, leaf_in_tree(params, at));
}

void cofferdam_merkle_certify(merkle_signer *signer, merkle_position at) {
    layer_state below = cofferdam_merkle_layer_state(signer, at.layer - 1);
    cofferdam_merkle_ticket ticket;
    cofferdam_merkle_take_leaf(&ticket, signer, at, NULL);
    signer->signing->layout->certify(below.certificate, signer, at.layer, &ticket, below.root);
    /* It is part of a signature. */
    CT_DECLASSIFY(below.certificate, certificate_bytes(signer));
    cofferdam_wipe(&ticket, sizeof ticket);
}
