/* What the traversal's files share. docs/formats.md gives the state's layout. */
#ifndef COFFERDAM_MERKLE_TRAVERSAL_PARTS_H
#define COFFERDAM_MERKLE_TRAVERSAL_PARTS_H

#include <string.h>

#include "merkle/traversal/traversal.h"

static inline uint32_t two_to(unsigned exponent) {
    return UINT32_C(1) << exponent;
}

/* T: right nodes from this height up are kept from key generation, and lower ones recomputed. */
static inline unsigned retained_from(const traversal *t) {
    if (t->kind != COFFERDAM_MERKLE_BANDED) {
        return t->height - t->shape;
    }
    return 31 - (unsigned)__builtin_clz(t->shape | 1);
}

/* The bytes of the path, the kept nodes and the retained ones, which every kind starts with. */
static inline size_t upper_bytes(const traversal *t) {
    unsigned k = t->height - retained_from(t);
    return (t->height + t->height / 2 + two_to(k) - k - 1) * t->node_bytes;
}

static inline traversal_place place_at(uint8_t *node, traversal_role role, unsigned owner) {
    return (traversal_place){node, (uint8_t)role, (uint8_t)owner};
}

static inline traversal_place in_hand(uint8_t *node) {
    return place_at(node, ROLE_NONE, NO_OWNER);
}

/* Clears the slot that a node leaves, so that a state's bytes depend on its index alone. */
static inline void move_node(const traversal *t, traversal_place to, traversal_place from) {
    memcpy(to.node, from.node, t->node_bytes);
    if (from.role != ROLE_NONE) {
        memset(from.node, 0, t->node_bytes);
    }
    if (t->calls->moved != NULL) {
        t->calls->moved(t->context, to, from);
    }
}

/* Uses up a stored left sibling to turn `node` into N(height, index). */
static inline void merge_node(const traversal *t, uint8_t *node, unsigned height, uint32_t index,
                              traversal_place sibling) {
    uint8_t left[COFFERDAM_MERKLE_MAX_NODE_BYTES];
    move_node(t, in_hand(left), sibling);
    t->calls->parent(t->context, node, height, index, left, node);
}

/*
 * The two ways to supply right nodes below T. A `home` is where key generation puts a right node
 * that is not on the first path; its `node` is NULL if the state does not want it.
 */
size_t cofferdam_treehash_bytes(const traversal *t);
traversal_place cofferdam_treehash_home(const traversal *t, unsigned height, uint32_t index);
void cofferdam_treehash_offer_cursor(const traversal *t, uint32_t index, const uint8_t *cursor);
void cofferdam_treehash_round(const traversal *t, uint32_t s, unsigned tau);
/* How many leaves instance `h` has yet to compute. */
uint32_t cofferdam_treehash_pending(const traversal *t, unsigned h);

size_t cofferdam_bands_bytes(const traversal *t);
traversal_place cofferdam_bands_home(const traversal *t, unsigned height, uint32_t index);
void cofferdam_bands_offer_cursor(const traversal *t, uint32_t index, const uint8_t *cursor);
void cofferdam_bands_round(const traversal *t, uint32_t s, unsigned tau);

static inline traversal_place path_place(const traversal *t, unsigned height) {
    return place_at(t->state + height * t->node_bytes, ROLE_PATH, NO_OWNER);
}

#endif
