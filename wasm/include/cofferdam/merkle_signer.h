/*
 * Making Merkle signatures. A key is a state that changes with every signature. Signing twice from
 * one state allows forgery, so never copy a state, and never restore an old one.
 *
 * A host makes the key, and moveKey puts it in a store whose bytes then go to the device alone.
 * That store is still a live copy, so let it be a memory store, or destroy it.
 *
 *     static uint8_t state[STATE_BYTES]; // read from flash
 *     static cofferdam_merkle_signer signer;
 *     cofferdam_merkle_store store = {write_to_flash, NULL};
 *     status = cofferdam_merkle_open(&signer, &cofferdam_xmss_sha2_signing, state, sizeof state,
 *                                    &store);
 *     status = cofferdam_merkle_sign(signature, sizeof signature, &signer, message, length);
 *
 * The signer works in the caller's buffer, and a state's length never changes. So a device sizes
 * that buffer for its own key: under 4 KiB at height 10 with K = 2. The buffer is secret.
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

typedef enum {
    COFFERDAM_MERKLE_CHAINED = 1,
    COFFERDAM_MERKLE_SP800_208 = 2 /* not for MSS */
} cofferdam_merkle_derivation;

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
     * With h the height of one layer's tree. BDS and balanced: K, from 2 to h. Banded: a bit for
     * each cut, among bits 1 to h - 1.
     */
    uint32_t shape;
} cofferdam_merkle_options;

/*
 * `write` returns true only once the state has replaced the old one, atomically and durably. A
 * power cut must leave one of the two whole, and after `true`, the new one.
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
 * Makes a key in `state`, whose length must be cofferdam_merkle_state_bytes, stores it, and opens
 * it. This computes every leaf of one tree in each layer, which takes a small device minutes.
 */
cofferdam_status cofferdam_merkle_generate(cofferdam_merkle_signer *signer,
                                           const cofferdam_merkle_signing *signing, uint8_t *state,
                                           size_t length, const cofferdam_merkle_options *options,
                                           const cofferdam_random *random,
                                           const cofferdam_merkle_store *store);

/*
 * Opens the state that was stored last. `state` needs no alignment, and belongs to the signer from
 * here on. Fails with COFFERDAM_INVALID_ENCODING if it is damaged, of another family, or a key in
 * the middle of a move. An exhausted key opens.
 */
cofferdam_status cofferdam_merkle_open(cofferdam_merkle_signer *signer,
                                       const cofferdam_merkle_signing *signing, uint8_t *state,
                                       size_t length, const cofferdam_merkle_store *store);

uint64_t cofferdam_merkle_next_index(const cofferdam_merkle_signer *signer);
uint64_t cofferdam_merkle_remaining(const cofferdam_merkle_signer *signer);

/*
 * How many leaves the latest signature computed for later paths: the traversal's, the signing leaf
 * itself at an even index, and with several layers those of the next trees. A signature's time is a
 * fixed cost plus this many leaves.
 */
uint32_t cofferdam_merkle_leaves_computed(const cofferdam_merkle_signer *signer);

/*
 * Advances the state, stores it, and only then writes cofferdam_merkle_signature_bytes bytes.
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

/* One claimed index, and what signing with it needs. Secret. */
typedef struct {
    uint64_t index;
    uint8_t seed[COFFERDAM_MERKLE_MAX_NODE_BYTES];
    uint8_t randomiser[COFFERDAM_MERKLE_MAX_NODE_BYTES];
    uint8_t path[COFFERDAM_MERKLE_MAX_TREE_HEIGHT * COFFERDAM_MERKLE_MAX_NODE_BYTES];
} cofferdam_merkle_ticket;

/* Secret, and never to be copied: two copies would sign twice with one index. */
typedef struct {
    const cofferdam_merkle_signer *signer;
    cofferdam_merkle_ticket ticket;
    cofferdam_merkle_hash hash;
} cofferdam_merkle_sign_stream;

/* Claims an index and stores the state. */
cofferdam_status cofferdam_merkle_sign_init(cofferdam_merkle_sign_stream *stream,
                                            cofferdam_merkle_signer *signer);
void cofferdam_merkle_sign_update(cofferdam_merkle_sign_stream *stream, const uint8_t *part,
                                  size_t length);
/*
 * Wipes the stream, unless `capacity` is too small. Fails with COFFERDAM_DESTROYED on a stream that
 * has ended or did not start, and with COFFERDAM_OUT_OF_ORDER if the signer has since claimed
 * another index.
 */
cofferdam_status cofferdam_merkle_sign_final(uint8_t *signature, size_t capacity,
                                             cofferdam_merkle_sign_stream *stream);

#ifdef __cplusplus
}
#endif

#endif
