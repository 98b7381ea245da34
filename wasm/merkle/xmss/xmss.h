/* XMSS's keyed hashes (RFC 8391, section 5.1), in batches so that a back end can fill its lanes. */
#ifndef COFFERDAM_MERKLE_XMSS_H
#define COFFERDAM_MERKLE_XMSS_H

#include "merkle/layers.h"

/* The prefix that sets each function apart. */
enum { XMSS_F, XMSS_H, XMSS_H_MSG, XMSS_PRF, XMSS_PRF_KEYGEN };

enum { ADDRESS_OTS, ADDRESS_L_TREE, ADDRESS_TREE };

/* An address's words. In a tree, CHAIN is the children's height and STEP the parent's index. */
enum { LAYER, TREE_HIGH, TREE_LOW, TYPE, LEAF, CHAIN, STEP, KEY_AND_MASK, ADDRESS_WORDS };

typedef struct {
    uint32_t words[ADDRESS_WORDS];
} xmss_address;

typedef enum {
    JOB_CHAIN,  /* `steps` steps along a chain, from the address's STEP */
    JOB_NODE,   /* the parent of two nodes that lie side by side */
    JOB_SECRET, /* PRF_keygen, keyed by the input */
} xmss_job_kind;

typedef struct {
    xmss_address address;
    uint8_t *out;
    const uint8_t *in;
    unsigned steps;
} xmss_job;

/* A job may overwrite its own input or an earlier job's, and never reads an earlier output. */
typedef struct xmss_batch {
    const merkle_key *key;
    xmss_job_kind kind;
    unsigned count;
    xmss_job jobs[MERKLE_LANES];
} xmss_batch;

static inline xmss_address address_of(const merkle_key *key, merkle_position at, uint32_t type) {
    uint64_t tree = at.leaf >> tree_height(&key->params);
    uint32_t leaf = type == ADDRESS_TREE ? 0 : leaf_in_tree(&key->params, at);
    return (xmss_address){{at.layer, (uint32_t)(tree >> 32), (uint32_t)tree, type, leaf}};
}

static inline xmss_address address_with(xmss_address address, uint32_t chain, uint32_t step) {
    address.words[CHAIN] = chain;
    address.words[STEP] = step;
    return address;
}

static inline void finish_jobs(xmss_batch *batch) {
    if (batch->count > 0) {
        batch->key->scheme->run_xmss(batch);
        batch->count = 0;
    }
}

static inline void add_job(xmss_batch *batch, xmss_job job) {
    batch->jobs[batch->count++] = job;
    if (batch->count == MERKLE_LANES) {
        finish_jobs(batch);
    }
}

/* params.c */
extern const merkle_family cofferdam_xmss_family;

/* hash.c: any hash function, one job after another. */
void cofferdam_xmss_run(const xmss_batch *batch);
/* Starts the function `prefix`, and gives it an n-byte key. */
void cofferdam_xmss_start(cofferdam_merkle_hash *hash, const merkle_key *key, uint8_t prefix,
                          const uint8_t *secret);
/* Hashes a big-endian integer of up to 32 bytes. */
void cofferdam_xmss_absorb_integer(cofferdam_merkle_hash *hash, const merkle_key *key,
                                   uint64_t value, size_t length);
void cofferdam_xmss_prefix(merkle_prefix *prefix, const merkle_key *key, uint64_t index,
                           const uint8_t *randomiser);

/* sha2_jobs_*.c */
void cofferdam_xmss_sha2_run(const xmss_batch *batch);

/* wots.c. Moves each chain from its start to its digit, or else from its digit to its end. */
void cofferdam_xmss_walk(uint8_t *values, const merkle_key *key, merkle_position at,
                         const uint8_t *digest, bool from_start);
/* Hashes the chain ends of `count` neighbouring one-time keys into leaves, and overwrites them. */
void cofferdam_xmss_l_trees(uint8_t *out, const merkle_key *key, merkle_position first,
                            uint8_t *ends, unsigned count);
void cofferdam_xmss_leaf_of(uint8_t *out, const merkle_key *key, merkle_position at,
                            const uint8_t *digest, const uint8_t *chains);
void cofferdam_xmss_parent(uint8_t *out, const merkle_key *key, merkle_position at, unsigned height,
                           uint32_t index, const uint8_t *left, const uint8_t *right);

/* signing.c */
void cofferdam_xmss_generate(uint8_t *output, uint8_t *link, const merkle_key *key,
                             merkle_chain chain, merkle_position at);
void cofferdam_xmss_randomiser(uint8_t *out, const merkle_key *key, const uint8_t *master,
                               merkle_position at);
void cofferdam_xmss_leaves(uint8_t *out, const cofferdam_merkle_signer *signer,
                           merkle_position first, const uint8_t *seeds, unsigned count);
void cofferdam_xmss_sign(uint8_t *chains, const cofferdam_merkle_signer *signer, merkle_position at,
                         const uint8_t *seed, const uint8_t *digest);

#define XMSS_SIGNING(hash_scheme)                                                                  \
    {                                                                                              \
        &(hash_scheme), &cofferdam_layers_layout, cofferdam_xmss_generate,                         \
            cofferdam_xmss_randomiser, cofferdam_xmss_leaves, cofferdam_xmss_sign                  \
    }

#endif
