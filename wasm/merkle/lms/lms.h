/* LMS's encodings and hashes (RFC 8554), which its verifier and its signer share. */
#ifndef COFFERDAM_MERKLE_LMS_H
#define COFFERDAM_MERKLE_LMS_H

#include "cofferdam/lms.h"
#include "common/bytes.h"
#include "merkle/hashes/hashes.h"

enum { LMS_WORD = 4, LMS_ID_BYTES = 16, LMS_MAX_CHAINS = 265 };

/* A group of type codes has heights 5 to 25, and one-time keys with 1, 2, 4 and 8 bits a chain. */
enum { FIRST_TREE_TYPE = 5, HEIGHTS = 5, FIRST_OTS_TYPE = 1, WIDTHS = 4 };

/* A tree's public key: its type, its one-time keys' type, its identifier I, and its root. */
enum { TREE_TYPE = 0, TREE_OTS_TYPE = 4, TREE_ID = 8, TREE_ROOT = 24 };

/* A tree's signature: the leaf q, the one-time type, the randomiser; chains, tree type and path. */
enum { SIGNED_LEAF = 0, SIGNED_OTS_TYPE = 4, SIGNED_RANDOMISER = 8 };

/* Every hash starts with I, a leaf's or node's number, and a chain's number or one of these. */
enum { D_PBLC = 0x8080, D_MESG = 0x8181, D_LEAF = 0x8282, D_INTR = 0x8383 };

/* In a chain, the step's number and the value follow. The rest is room for SHA-256's padding. */
enum { INPUT_NUMBER = 16, INPUT_USE = 20, INPUT_STEP = 22, INPUT_VALUE = 23 };
typedef struct {
    _Alignas(4) uint8_t bytes[COFFERDAM_SHA256_BLOCK_BYTES];
} lms_input;

struct cofferdam_lms_hash {
    const merkle_hash_function *function;
    /* SP 800-208 numbers four groups of types. This hash has this one, and the next for n = 24. */
    uint8_t group;
    /* Replaces the input's value by the input's hash and counts its step on, `steps` times. */
    void (*walk)(lms_input *input, size_t n, unsigned steps);
};

/* What a tree's two type codes stand for. */
typedef struct {
    uint8_t node_bytes, height, winternitz_bits;
    uint16_t chains;
} lms_set;

/* One tree's part of a signature. */
typedef struct {
    const cofferdam_lms_hash *hash;
    const uint8_t *tree;      /* the public key that it verifies under */
    const uint8_t *signature; /* its LMS signature */
    const uint8_t *rest;      /* what follows: the public key that it signs, unless it is last */
    size_t rest_length;
    unsigned levels_below;
    uint32_t leaf;
    lms_set set;
} lms_level;

static inline void lms_address(uint8_t *input, const uint8_t *id, uint32_t number, unsigned use) {
    memcpy(input, id, LMS_ID_BYTES);
    store_be32(input + INPUT_NUMBER, number);
    input[INPUT_USE] = (uint8_t)(use >> 8);
    input[INPUT_USE + 1] = (uint8_t)use;
}

/* levels.c. Whether `tree` starts with two type codes of this hash, for one node size. */
bool cofferdam_lms_read_set(lms_set *set, const cofferdam_lms_hash *hash, const uint8_t *tree);

/*
 * These walk a signature from its top level down, and are false where it is malformed. After true,
 * that level and any public key that it signs lie inside the signature, and the last level ends it.
 */
bool cofferdam_lms_first_level(lms_level *level, const cofferdam_lms_public_key *key,
                               const uint8_t *signature, size_t length);
bool cofferdam_lms_next_level(lms_level *level);
bool cofferdam_lms_last_level(lms_level *level, const cofferdam_lms_public_key *key,
                              const uint8_t *signature, size_t length);

/* verify.c. Starts a hash with I, `number` and `use`. */
void cofferdam_lms_start(cofferdam_merkle_hash *hash, const merkle_hash_function *function,
                         const uint8_t *id, uint32_t number, unsigned use);

/* The tree's node `number`: a leaf from `left` alone if `right` is NULL. `out` may be either. */
void cofferdam_lms_node(uint8_t *out, cofferdam_merkle_hash *scratch,
                        const merkle_hash_function *function, size_t n, const uint8_t *id,
                        uint32_t number, const uint8_t *left, const uint8_t *right);

/* Verifies every level, given the hash of the message. */
bool cofferdam_lms_verify_digest(cofferdam_merkle_hash *scratch,
                                 const cofferdam_lms_public_key *key, const uint8_t *digest,
                                 const uint8_t *signature, size_t length);

#endif
