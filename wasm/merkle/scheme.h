/*
 * A family of Merkle signatures is one descriptor, with its sizes, encodings and hashes. The public
 * calls and the signer are shared, and never ask which family they serve.
 */
#ifndef COFFERDAM_MERKLE_SCHEME_H
#define COFFERDAM_MERKLE_SCHEME_H

#include "cofferdam/merkle_signer.h"
#include "merkle/hashes/hashes.h"

enum { PARAMS_BYTES = 5 };

/* How many independent hashes run at once, and so how many leaves are best computed together. */
#ifdef __wasm_simd128__
#define MERKLE_LANES 4
#else
#define MERKLE_LANES 1
#endif

typedef cofferdam_merkle_public_key merkle_key;

/* A one-time key. `leaf` counts on through all the trees of its layer. */
typedef struct {
    unsigned layer;
    uint64_t leaf;
} merkle_position;

/* The public bytes that are hashed ahead of a message. */
typedef struct {
    size_t length;
    uint8_t bytes[4 * MAX_NODE];
} merkle_prefix;

/* A size in a descriptor that stands for the parameter set's node size. */
enum { NODE_SIZED = 255 };

typedef struct {
    uint8_t secret_bytes;     /* of a chain's values, and of the generator's */
    uint8_t seed_bytes;       /* of the public key's seed or identifier */
    uint8_t randomiser_bytes; /* of what a signature adds to its message's hash */
    uint8_t master_secrets;   /* how many secrets a key starts from, besides its public seed */

    /* Whether a key can be made with these parameters. */
    bool (*allows)(const cofferdam_merkle_params *params);
    size_t (*signature_bytes)(const merkle_key *key);
    /* `multi_tree` tells XMSS^MT from XMSS, whose bytes look alike. */
    bool (*decode_key)(merkle_key *key, const cofferdam_merkle_scheme *scheme, const uint8_t *bytes,
                       size_t length, bool multi_tree);
    size_t (*encode_key)(uint8_t *out, const merkle_key *key);

    /* These three take any bytes as a signature, and refuse malformed ones. */
    cofferdam_status (*index_of)(uint64_t *index, const merkle_key *key, const uint8_t *signature,
                                 size_t length);
    bool (*prefix_of)(merkle_prefix *prefix, const merkle_key *key, const uint8_t *signature,
                      size_t length);
    bool (*verify_digest)(const merkle_key *key, const uint8_t *digest, const uint8_t *signature,
                          size_t length);

    void (*prefix)(merkle_prefix *prefix, const merkle_key *key, uint64_t index,
                   const uint8_t *randomiser);
    /* Computes N(height, index) in the tree that holds `at`. `out` may be either child. */
    void (*parent)(uint8_t *out, const merkle_key *key, merkle_position at, unsigned height,
                   uint32_t index, const uint8_t *left, const uint8_t *right);
    /*
     * For layers.h alone: the leaf under which `chains` is a one-time signature of `digest`. `out`
     * may be `digest`.
     */
    void (*leaf_of)(uint8_t *out, const merkle_key *key, merkle_position at, const uint8_t *digest,
                    const uint8_t *chains);
} merkle_family;

struct xmss_batch;

/* A family on one hash function. */
struct cofferdam_merkle_scheme {
    uint8_t code; /* a cofferdam_merkle_family */
    const merkle_family *family;
    const merkle_hash_function *hash;
    /* What only the family's own code reads. */
    union {
        void (*run_xmss)(const struct xmss_batch *batch);
        const struct lms_signing_hash *lms;
    };
    /* Optional: fills in `seed_state`. */
    void (*prepare)(merkle_key *key);
};

/* The generator's three chains. Each value is also part of the addresses of that chain's hashes. */
typedef enum { CHAIN_OF_LEAVES = 3, CHAIN_OF_SECRETS = 4, CHAIN_OF_LAYERS = 5 } merkle_chain;

/* How a signature is put together. A certificate is an upper layer's part of it. */
typedef struct {
    size_t (*certificate_bytes)(const merkle_key *key);
    size_t (*certificate_offset)(const merkle_key *key, unsigned layer);
    /* Signs the tree below the ticket's leaf of `layer`, given that tree's root. */
    void (*certify)(uint8_t *certificate, const cofferdam_merkle_signer *signer, unsigned layer,
                    const cofferdam_merkle_ticket *ticket, const uint8_t *root);
    /* Writes all of a signature but its certificates. */
    void (*sign)(uint8_t *signature, const cofferdam_merkle_signer *signer,
                 const cofferdam_merkle_ticket *ticket, const uint8_t *digest);
} merkle_layout;

/* The secret side of a scheme. It stands apart, so that a verifier links none of it. */
struct cofferdam_merkle_signing {
    const cofferdam_merkle_scheme *scheme;
    const merkle_layout *layout;
    /* The generator: output = F(link, 1), unless `output` is NULL, and then link = F(link, 0). */
    void (*generate)(uint8_t *output, uint8_t *link, const merkle_key *key, merkle_chain chain,
                     merkle_position at);
    /* SP 800-208's randomiser, from the master secrets. NULL where that derivation is not offered.
     */
    void (*randomiser)(uint8_t *out, const merkle_key *key, const uint8_t *master,
                       merkle_position at);
    /* Up to MERKLE_LANES neighbouring leaves, from a seed each. */
    void (*leaves)(uint8_t *out, const cofferdam_merkle_signer *signer, merkle_position first,
                   const uint8_t *seeds, unsigned count);
    /* A one-time signature. Its time depends on the digest, which is public. */
    void (*sign)(uint8_t *chains, const cofferdam_merkle_signer *signer, merkle_position at,
                 const uint8_t *seed, const uint8_t *digest);
};

static inline unsigned tree_height(const cofferdam_merkle_params *params) {
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): valid parameters have a layer. */
    return (unsigned)params->height / params->layers;
}

static inline uint32_t last_leaf(const cofferdam_merkle_params *params) {
    return (UINT32_C(1) << tree_height(params)) - 1;
}

static inline uint32_t leaf_in_tree(const cofferdam_merkle_params *params, merkle_position at) {
    return (uint32_t)at.leaf & last_leaf(params);
}

static inline size_t path_bytes(const cofferdam_merkle_params *params) {
    return (size_t)tree_height(params) * params->node_bytes;
}

static inline const merkle_family *family_of(const merkle_key *key) {
    return key->scheme->family;
}

static inline size_t size_for(const merkle_key *key, uint8_t size) {
    return size == NODE_SIZED ? key->params.node_bytes : size;
}

static inline size_t secret_bytes(const merkle_key *key) {
    return size_for(key, family_of(key)->secret_bytes);
}

static inline size_t seed_bytes(const merkle_key *key) {
    return size_for(key, family_of(key)->seed_bytes);
}

static inline size_t randomiser_bytes(const merkle_key *key) {
    return size_for(key, family_of(key)->randomiser_bytes);
}

static inline size_t master_bytes(const merkle_key *key) {
    return family_of(key)->master_secrets * secret_bytes(key);
}

/* The parameters must be valid. */
void cofferdam_merkle_set_key(merkle_key *key, const cofferdam_merkle_scheme *scheme,
                              const cofferdam_merkle_params *params, const uint8_t *root,
                              const uint8_t *seed);

/* Starts the hash of a message. */
void cofferdam_merkle_start_digest(cofferdam_merkle_hash *hash, const merkle_key *key,
                                   const merkle_prefix *prefix);

#endif
