/* LMS and HSS as a family of the shared signer. docs/formats.md has the derivations. */
#ifndef COFFERDAM_MERKLE_LMS_SIGNING_H
#define COFFERDAM_MERKLE_LMS_SIGNING_H

#include "merkle/lms/lms.h"
#include "merkle/scheme.h"
#include "merkle/winternitz.h"

/* `steps` hashes along a chain, from `step`. A secret is derived by one step numbered 0xff. */
typedef struct {
    uint32_t leaf;
    unsigned use, step, steps;
    uint8_t *out;
    const uint8_t *in;
} lms_job;

/*
 * Jobs in one tree, batched so that a back end can fill its lanes. A job may overwrite its own
 * input or an earlier job's, and never reads an earlier output.
 */
typedef struct {
    const merkle_key *key;
    uint8_t id[LMS_ID_BYTES];
    unsigned count;
    lms_job jobs[MERKLE_LANES];
} lms_batch;

struct lms_signing_hash {
    const cofferdam_lms_hash *hash;
    bool is_hss;
    void (*run)(const lms_batch *batch);
};

/* The length of HSS's count of levels, which starts its public keys and signatures. */
static inline size_t framing_bytes(const cofferdam_merkle_scheme *scheme) {
    return scheme->lms->is_hss ? LMS_WORD : 0;
}

static inline size_t tree_key_bytes(const merkle_key *key) {
    return COFFERDAM_LMS_PUBLIC_KEY_BYTES((size_t)key->params.node_bytes);
}

static inline size_t tree_signature_bytes(const merkle_key *key) {
    size_t nodes = 1 + cofferdam_winternitz_chains(&key->params) + tree_height(&key->params);
    return SIGNED_RANDOMISER + LMS_WORD + nodes * key->params.node_bytes;
}

/* family.c */
extern const merkle_family cofferdam_lms_family;
/* The identifier I of the tree that holds `at`. */
void cofferdam_lms_tree_id(uint8_t *id, const merkle_key *key, merkle_position at);
/* The type codes of the key's trees, as they start a tree's public key. */
void cofferdam_lms_write_types(uint8_t *tree, const merkle_key *key);
/* The same key, for lms.h's calls. */
cofferdam_lms_public_key cofferdam_lms_key_of(const merkle_key *key);

/* layout.c */
extern const merkle_layout cofferdam_lms_layout;

/* one_time.c. `cofferdam_lms_run` serves any hash function, one job after another. */
void cofferdam_lms_run(const lms_batch *batch);
void cofferdam_lms_generate(uint8_t *output, uint8_t *link, const merkle_key *key,
                            merkle_chain chain, merkle_position at);
void cofferdam_lms_randomiser(uint8_t *out, const merkle_key *key, const uint8_t *master,
                              merkle_position at);
void cofferdam_lms_leaves(uint8_t *out, const cofferdam_merkle_signer *signer,
                          merkle_position first, const uint8_t *seeds, unsigned count);
void cofferdam_lms_sign(uint8_t *chains, const cofferdam_merkle_signer *signer, merkle_position at,
                        const uint8_t *seed, const uint8_t *digest);

/* sha2_jobs_*.c */
void cofferdam_lms_sha2_run(const lms_batch *batch);

/* Defines the signing descriptor `name`. Further arguments are a struct lms_signing_hash's fields.
 */
#define LMS_SIGNING(name, family_code, function, ...)                                              \
    static const struct lms_signing_hash name##_hash = {__VA_ARGS__};                              \
    static const cofferdam_merkle_scheme name##_scheme = {.code = (family_code),                   \
                                                          .family = &cofferdam_lms_family,         \
                                                          .hash = &(function),                     \
                                                          .lms = &name##_hash};                    \
    const cofferdam_merkle_signing name = {&name##_scheme,         &cofferdam_lms_layout,          \
                                           cofferdam_lms_generate, cofferdam_lms_randomiser,       \
                                           cofferdam_lms_leaves,   cofferdam_lms_sign}

#endif
