/* Merkle public keys, signatures and signers' states. */
#include "fuzz.h"

#include "common/bytes.h"
#include "merkle/lms/signing.h"
#include "merkle/signer/state.h"
#include "merkle/xmss/xmss.h"

/* In the order of cofferdam_merkle_family, from 1. */
static const cofferdam_merkle_signing *const signings[] = {
    &cofferdam_xmss_sha2_signing,   &cofferdam_xmss_shake256_signing, &cofferdam_mss_signing,
    &cofferdam_lms_sha2_signing,    &cofferdam_lms_shake256_signing,  &cofferdam_hss_sha2_signing,
    &cofferdam_hss_shake256_signing};
enum { FAMILIES = COFFERDAM_HSS_SHAKE256, LARGEST_STATE = 1 << 14, MOST_KEYS = 4 };

/* A planted fault: a verifier that hashes only the left child of each node. */
static bool ignores_right_child;

/* A chain counts its steps in one word, so that signing and verifying still meet at its end. */
static void run_jobs(const xmss_batch *batch) {
    size_t n = batch->key->params.node_bytes;
    const xmss_job *job = batch->jobs;
    if (batch->kind == JOB_CHAIN) {
        memmove(job->out, job->in, n);
        job->out[0] += job->steps;
    } else {
        bool has_two = batch->kind == JOB_NODE && !ignores_right_child;
        mix(job->out, n, job->address.words[LEAF], job->in, has_two ? 2 * n : n);
    }
}

STUB(void, cofferdam_xmss_run, (batch), const xmss_batch *batch) {
    run_jobs(batch);
}

STUB(void, cofferdam_xmss_sha2_run, (batch), const xmss_batch *batch) {
    run_jobs(batch);
}

STUB(void, cofferdam_aes128_encrypt, (out, key, in, blocks), uint8_t *out, const uint8_t *key,
     const uint8_t *in, size_t blocks) {
    for (size_t i = 0; i < 16 * blocks; i += 16) {
        mix(out + i, 16, load_le64(key), in + i, 16);
    }
}

/* SHAKE256 becomes the stubbed SHA-256, whose stream is the smaller. */
STUB(void, cofferdam_shake256_init, (stream), void *stream) {
    cofferdam_sha256_init(stream);
}

STUB(void, cofferdam_shake256_update, (stream, part, n), void *stream, uint8_t *part, size_t n) {
    cofferdam_sha256_update(stream, part, n);
}

STUB(void, cofferdam_shake256_final, (out, n, stream), uint8_t *out, size_t n, void *stream) {
    cofferdam_merkle_sha2.final(out, n, stream);
}

static bool imports(const cofferdam_merkle_scheme *scheme, bool multi_tree, const uint8_t *bytes,
                    size_t size) {
    merkle_key key;
    uint8_t again[COFFERDAM_MERKLE_MAX_PUBLIC_KEY_BYTES];
    if (!scheme->family->decode_key(&key, scheme, bytes, size, multi_tree)) {
        return false;
    }
    CHECK(holds((buffer){again, cofferdam_merkle_export_public_key(again, &key)}, bytes, size));
    CHECK(!cofferdam_merkle_verify(&key, abc, 3, bytes, size));
    return true;
}

/* Every family reads each input. One that imports it exports the same bytes. */
TARGET(merkle_key) {
    bool imported = false;
    if (size > 0 && bytes[0] == 'C') {
        reseal(bytes, size);
    }
    for (size_t i = 0; i < FAMILIES; i++) {
        imported |= imports(signings[i]->scheme, false, bytes, size);
        imported |= i < COFFERDAM_XMSS_SHAKE256 && imports(signings[i]->scheme, true, bytes, size);
    }
    return imported;
}

static bool store_nothing(void *context, const uint8_t *state, size_t length) {
    (void)context, (void)state, (void)length;
    return true;
}

static const cofferdam_merkle_store store = {store_nothing, NULL};

static bool fill(void *seed, uint8_t *out, size_t length) {
    seeded_bytes(seed, out, length);
    return true;
}

static struct {
    merkle_key key;
    buffer signature;
} signed_by[MOST_KEYS];
static uint8_t key_count;

/* Makes a tiny key, and seeds the corpus with its number and its second signature. */
static void sign_with(cofferdam_merkle_params params) {
    const cofferdam_merkle_signing *signing = signings[params.family - 1];
    cofferdam_merkle_options options = {params, COFFERDAM_MERKLE_CHAINED, COFFERDAM_MERKLE_BDS, 2};
    buffer state = allocate(cofferdam_merkle_state_bytes(signing, &options));
    merkle_signer signer;
    CHECK(!cofferdam_merkle_generate(&signer, signing, state.bytes, state.length, &options,
                                     &(cofferdam_random){fill, &(uint32_t){1}}, &store));
    buffer signature = allocate(cofferdam_merkle_signature_bytes(&signer.public_key));
    for (int i = 0; i < 2; i++) {
        CHECK(!cofferdam_merkle_sign(signature.bytes, signature.length, &signer, abc, 3));
    }
    add_seed((buffer){&key_count, 1}, signature);
    signed_by[key_count].key = signer.public_key;
    signed_by[key_count++].signature = signature;
    free(state.bytes);
}

/* Only the very signature that was made verifies. A first byte past 127 asks for lms.h's calls. */
static bool verify(const uint8_t *bytes, size_t size) {
    if (size-- == 0) {
        return false;
    }
    unsigned chosen = *bytes++;
    const merkle_key *key = &signed_by[chosen % key_count].key;
    bool is_genuine = holds(signed_by[chosen % key_count].signature, bytes, size);
    if (family_of(key) == &cofferdam_lms_family && chosen > INT8_MAX) {
        cofferdam_lms_public_key alone = cofferdam_lms_key_of(key);
        CHECK(cofferdam_lms_verify(&alone, abc, 3, bytes, size) == is_genuine);
    } else {
        CHECK(cofferdam_merkle_verify(key, abc, 3, bytes, size) == is_genuine);
    }
    uint64_t index;
    return cofferdam_merkle_index_of(&index, key, bytes, size) == COFFERDAM_OK;
}

#define SIGNATURES(name, ...)                                                                      \
    void set_up_##name(void) {                                                                     \
        const cofferdam_merkle_params sets[] = {__VA_ARGS__};                                      \
        for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {                                  \
            sign_with(sets[i]);                                                                    \
        }                                                                                          \
    }                                                                                              \
    TARGET(name) {                                                                                 \
        return verify(bytes, size);                                                                \
    }

SIGNATURES(xmss_signature, {COFFERDAM_XMSS_SHA2, 24, 2, 1, 4}, {COFFERDAM_XMSS_SHA2, 24, 4, 2, 4},
           {COFFERDAM_XMSS_SHAKE256, 32, 2, 1, 4})
SIGNATURES(mss_signature, {COFFERDAM_MSS, 20, 3, 1, 2}, {COFFERDAM_MSS, 20, 4, 1, 3})
SIGNATURES(lms_signature, {COFFERDAM_LMS_SHA2, 24, 5, 1, 2}, {COFFERDAM_HSS_SHA2, 24, 10, 2, 2},
           {COFFERDAM_LMS_SHAKE256, 24, 5, 1, 2})

void set_up_planted_forgery(void) {
    ignores_right_child = true;
    set_up_xmss_signature();
}

TARGET(planted_forgery) {
    return verify(bytes, size);
}

/* An HSS key with unlike levels, and its signature, from another program. Both are mutated. */
static buffer mixed_key, mixed_signature;

void set_up_hss_levels(void) {
    mixed_key = fixture("merkle/hss-mixed", "public-key");
    mixed_signature = fixture("merkle/hss-mixed", "signature");
    add_seed(mixed_key, mixed_signature);
}

TARGET(hss_levels) {
    cofferdam_lms_public_key key;
    uint64_t index;
    size_t split = mixed_key.length;
    if (size < split || cofferdam_hss_import_public_key(&key, &cofferdam_lms_sha2, bytes, split)) {
        return false;
    }
    if (!stubbed) {
        CHECK(cofferdam_lms_verify(&key, abc, 3, bytes + split, size - split) ==
              (holds(mixed_key, bytes, split) &&
               holds(mixed_signature, bytes + split, size - split)));
    }
    return cofferdam_lms_index_of(&index, &key, bytes + split, size - split) == COFFERDAM_OK;
}

static void no_leaves(uint8_t *out, const merkle_signer *signer, merkle_position first,
                      const uint8_t *seeds, unsigned count) {
    (void)first;
    memset(out, seeds[0], count * signer->options.params.node_bytes);
}

/* A state that opens moves on by one index, however wrong its counters. Stubs end the work there.
 */
static bool open_and_sign(cofferdam_merkle_signing signing, uint8_t *state, size_t size) {
    merkle_signer signer;
    cofferdam_merkle_sign_stream stream;
    signing.leaves = stubbed ? no_leaves : signing.leaves;
    reseal(state, size);
    if (cofferdam_merkle_open(&signer, &signing, state, size, &store) != COFFERDAM_OK) {
        return false;
    }
    uint64_t index = cofferdam_merkle_next_index(&signer);
    bool is_spent = cofferdam_merkle_sign_init(&stream, &signer) == COFFERDAM_KEY_EXHAUSTED;
    CHECK(cofferdam_merkle_next_index(&signer) == index + !is_spent);
    CHECK(cofferdam_merkle_read_header(&signer, &signing, state) == size);
    if (!stubbed) {
        buffer signature = allocate(cofferdam_merkle_signature_bytes(&signer.public_key));
        (void)cofferdam_merkle_sign_final(signature.bytes, signature.length, &stream);
        free(signature.bytes);
    }
    return true;
}

/* A changed header asks for another length, which mutation would rarely hit on, so half get it. */
TARGET(merkle_state) {
    merkle_signer signer;
    if (size < STATE_BODY) {
        return open_and_sign(cofferdam_mss_signing, bytes, size);
    }
    const cofferdam_merkle_signing *signing = signings[(bytes[STATE_PARAMS] - 1U) % FAMILIES];
    size_t length = cofferdam_merkle_read_header(&signer, signing, bytes);
    if (length == 0 || length > LARGEST_STATE || size % 2 == 1) {
        return open_and_sign(*signing, bytes, size);
    }
    buffer resized = allocate(length);
    memcpy(resized.bytes, bytes, size < length ? size : length);
    resized.bytes[length - 1] = bytes[size - 1];
    bool opened = open_and_sign(*signing, resized.bytes, length);
    free(resized.bytes);
    return opened;
}
