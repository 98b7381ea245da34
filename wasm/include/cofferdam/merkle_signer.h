/*
 * Making Merkle signatures. A key is a state that changes with every signature. Signing twice from
 * one state allows forgery, so never copy a state, and never restore an old one.
 *
 * To give a device a key, make it on a host in TypeScript. Move it to a store of its own with
 * merkle.moveKey, and send that store's bytes to the device and nowhere else. That store still
 * holds a working copy of the key, so use a memory store, or destroy it afterwards.
 *
 *     static uint8_t state[STATE_BYTES]; // read from flash
 *     static cofferdam_merkle_signer signer;
 *     cofferdam_merkle_store store = {write_to_flash, NULL};
 *     status = cofferdam_merkle_open(&signer, &cofferdam_xmss_sha2_signing, state, sizeof state,
 *                                    &store);
 *     status = cofferdam_merkle_sign(signature, sizeof signature, &signer, message, length);
 *
 * The signer works in your buffer, which is secret. A state's length never changes, so a device can
 * size the buffer for its own key: under 4 KiB for a tree of height 10 with K = 2 (see `shape`).
 */
#ifndef COFFERDAM_MERKLE_SIGNER_H
#define COFFERDAM_MERKLE_SIGNER_H

#include "cofferdam/merkle.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_MERKLE_MAX_TREE_HEIGHT 20
#define COFFERDAM_MERKLE_MAX_STATE_BYTES (16UL << 20)

/* The code that signs for one family. A program links only those that it names. */
typedef struct cofferdam_merkle_signing cofferdam_merkle_signing;
extern const cofferdam_merkle_signing cofferdam_xmss_sha2_signing;
extern const cofferdam_merkle_signing cofferdam_xmss_shake256_signing;
extern const cofferdam_merkle_signing cofferdam_mss_signing;
/* A new HSS key's levels are all alike, and their heights add up to at most 60. */
extern const cofferdam_merkle_signing cofferdam_lms_sha2_signing;
extern const cofferdam_merkle_signing cofferdam_lms_shake256_signing;
extern const cofferdam_merkle_signing cofferdam_hss_sha2_signing;
extern const cofferdam_merkle_signing cofferdam_hss_shake256_signing;

/* How one-time keys are computed from the key's seed. docs/merkle.md compares the two. */
typedef enum {
    COFFERDAM_MERKLE_CHAINED = 1,
    COFFERDAM_MERKLE_SP800_208 = 2 /* not for MSS */
} cofferdam_merkle_derivation;

/* Which tree nodes the signer stores, and which it recomputes. Signatures do not depend on it. */
typedef enum {
    COFFERDAM_MERKLE_BDS = 1,
    COFFERDAM_MERKLE_BALANCED = 2,
    COFFERDAM_MERKLE_BANDED = 3
} cofferdam_merkle_traversal;

/* All that is chosen when a key is made. Only `params` matters to a verifier. */
typedef struct {
    cofferdam_merkle_params params;
    uint8_t derivation; /* a cofferdam_merkle_derivation */
    uint8_t traversal;  /* a cofferdam_merkle_traversal */
    /*
     * The traversal's parameter, where h is the height of one layer's tree. For BDS and BALANCED it
     * is K, the number of top levels to store, from 2 to h. For BANDED, set bit i to cut the tree
     * at height i, from 1 to h - 1.
     */
    uint32_t shape;
} cofferdam_merkle_options;

/*
 * Where a signer saves its state. `write` must return true only once the new state has replaced the
 * old one, atomically and durably. A power cut must leave one of the two whole, and once `write`
 * has returned true, the new one.
 */
typedef struct {
    bool (*write)(void *context, const uint8_t *state, size_t length);
    void *context;
} cofferdam_merkle_store;

typedef struct {
    const cofferdam_merkle_signing *signing;
    cofferdam_merkle_options options;
    cofferdam_merkle_public_key public_key; /* may be read, and passed to merkle.h's calls */
    cofferdam_merkle_store store;
    uint8_t *state;
    size_t state_length;
    uint32_t leaves_computed;
} cofferdam_merkle_signer;

/* The length of a key's state, or 0 if the options are impossible or the state too large. */
size_t cofferdam_merkle_state_bytes(const cofferdam_merkle_signing *signing,
                                    const cofferdam_merkle_options *options);

/*
 * Makes a key in `state`, stores it, and opens it. `length` must be what
 * cofferdam_merkle_state_bytes gives. This computes every leaf of one tree in each layer, which
 * takes a small device minutes.
 */
cofferdam_status cofferdam_merkle_generate(cofferdam_merkle_signer *signer,
                                           const cofferdam_merkle_signing *signing, uint8_t *state,
                                           size_t length, const cofferdam_merkle_options *options,
                                           const cofferdam_random *random,
                                           const cofferdam_merkle_store *store);

/*
 * Opens the state that was stored last. `state` needs no alignment, and belongs to the signer from
 * here on. Fails with COFFERDAM_INVALID_ENCODING if it is damaged, of another family, or a key in
 * the middle of a move. A key that has no signatures left still opens.
 */
cofferdam_status cofferdam_merkle_open(cofferdam_merkle_signer *signer,
                                       const cofferdam_merkle_signing *signing, uint8_t *state,
                                       size_t length, const cofferdam_merkle_store *store);

/* The index of the next signature's one-time key, and how many signatures are left. */
uint64_t cofferdam_merkle_next_index(const cofferdam_merkle_signer *signer);
uint64_t cofferdam_merkle_remaining(const cofferdam_merkle_signer *signer);

/*
 * How many leaves the latest signature computed to prepare for later ones. That counts the
 * traversal's leaves, the signing leaf itself if its index is even, and with several layers the
 * leaves of the next trees. A signature's time is a fixed cost plus the time of this many leaves.
 */
uint32_t cofferdam_merkle_leaves_computed(const cofferdam_merkle_signer *signer);

/*
 * Signs a message. It advances the state, stores it, and only then writes the signature, whose
 * length cofferdam_merkle_signature_bytes gives. It fails with:
 *
 * COFFERDAM_INVALID_ARGUMENT  `capacity` is too small. No index was used.
 * COFFERDAM_KEY_EXHAUSTED     Every index has been used.
 * COFFERDAM_STORE_FAILED      Nothing was signed. The index is skipped, as the write may have
 *                             happened after all, and the signer can go on.
 * COFFERDAM_INVALID_ENCODING  The buffer was damaged, and nothing was stored: open the stored state
 *                             again. Or the signature did not verify, and was wiped.
 */
cofferdam_status cofferdam_merkle_sign(uint8_t *signature, size_t capacity,
                                       cofferdam_merkle_signer *signer, const uint8_t *message,
                                       size_t length);

/* One index that the store has recorded as used, and the secrets for signing with it. */
typedef struct {
    uint64_t index;
    uint8_t seed[COFFERDAM_MERKLE_MAX_NODE_BYTES];
    uint8_t randomiser[COFFERDAM_MERKLE_MAX_NODE_BYTES];
    uint8_t path[COFFERDAM_MERKLE_MAX_TREE_HEIGHT * COFFERDAM_MERKLE_MAX_NODE_BYTES];
} cofferdam_merkle_ticket;

/*
 * A message to sign that arrives in pieces. The stream is secret. Never copy it, since two copies
 * would sign twice with one index.
 */
typedef struct {
    const cofferdam_merkle_signer *signer;
    cofferdam_merkle_ticket ticket;
    cofferdam_merkle_hash hash;
} cofferdam_merkle_sign_stream;

/* Starts a stream. It takes the next index, and stores the state that records it as used. */
cofferdam_status cofferdam_merkle_sign_init(cofferdam_merkle_sign_stream *stream,
                                            cofferdam_merkle_signer *signer);
void cofferdam_merkle_sign_update(cofferdam_merkle_sign_stream *stream, const uint8_t *part,
                                  size_t length);
/*
 * Writes the signature, and wipes the stream unless `capacity` is too small. Fails with
 * COFFERDAM_DESTROYED on a stream that has ended or did not start, and with COFFERDAM_OUT_OF_ORDER
 * if the signer has since taken another index.
 */
cofferdam_status cofferdam_merkle_sign_final(uint8_t *signature, size_t capacity,
                                             cofferdam_merkle_sign_stream *stream);

#ifdef __cplusplus
}
#endif

#endif
