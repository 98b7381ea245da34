#include <string.h>

#include "common/ct.h"
#include "pairing/kem/elements.h"
#include "pairing/shares.h"

#undef cofferdam_kem_generate_key
#undef cofferdam_kem_import_secret_key

static const char type[] = "CDks";

typedef struct {
    stored_shares shares;
    uint8_t public_element[COFFERDAM_GT_BYTES];
    uint8_t checksum[FORMAT_CHECKSUM_BYTES];
} stored_secret_key;

_Static_assert(sizeof(stored_secret_key) == COFFERDAM_KEM_SECRET_KEY_BYTES,
               "the header gives the length of a secret key's export");

void cofferdam_kem_derive_public_key(cofferdam_kem_public_key *public_key,
                                     const cofferdam_g1 *key) {
    cofferdam_g2 generator;
    cofferdam_g2_prepared prepared;
    cofferdam_g2_generator(&generator);
    cofferdam_g2_prepare(&prepared, &generator, NULL);
    cofferdam_pairing(&public_key->element, key, &prepared, NULL);
    /* It is the public key. */
    CT_DECLASSIFY(&public_key->element, sizeof public_key->element);
    public_key->live = true;
    cofferdam_group_wipe_stack();
}

/* The paper draws the logarithms of K and S1. Drawing the points needs no secret exponent. */
cofferdam_status cofferdam_kem_generate_key(cofferdam_kem_public_key *public_key,
                                            cofferdam_kem_secret_key *secret_key,
                                            cofferdam_sampler sampler,
                                            const cofferdam_random *random) {
    public_key->live = false;
    cofferdam_wipe(secret_key, sizeof *secret_key);
    if (!is_sampler(sampler)) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    cofferdam_g1 key;
    bool drawn =
        cofferdam_shares_draw_key(&key, random) &&
        cofferdam_shares_create(&secret_key->shares, &key, OUTPUT_SECRET, (uint8_t)sampler, random);
    if (drawn) {
        cofferdam_kem_derive_public_key(public_key, &key);
        cofferdam_gt_encode(secret_key->public_element, &public_key->element);
    }
    cofferdam_wipe(&key, sizeof key);
    cofferdam_group_wipe_stack();
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}

cofferdam_status cofferdam_kem_import_secret_key(cofferdam_kem_secret_key *key,
                                                 const uint8_t *bytes, size_t length) {
    const stored_secret_key *stored = (const stored_secret_key *)bytes;
    bool valid = cofferdam_shares_import(&key->shares, bytes, length, type, sizeof *stored) &&
                 key->shares.output == OUTPUT_SECRET &&
                 cofferdam_kem_copy_public(key->public_element, stored->public_element);
    return cofferdam_import_verdict(valid, key, sizeof *key);
}

cofferdam_status cofferdam_kem_export_secret_key(uint8_t bytes[COFFERDAM_KEM_SECRET_KEY_BYTES],
                                                 const cofferdam_kem_secret_key *key) {
    stored_secret_key *stored = (stored_secret_key *)bytes;
    memcpy(stored->public_element, key->public_element, COFFERDAM_GT_BYTES);
    return cofferdam_shares_export(bytes, sizeof *stored, type, &key->shares);
}

cofferdam_status cofferdam_kem_decapsulate(uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES],
                                           cofferdam_kem_secret_key *key, const uint8_t *ciphertext,
                                           size_t length, const cofferdam_random *random) {
    cofferdam_g2 point;
    step_state state;
    if (key->shares.output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    if (!cofferdam_kem_decode_ciphertext(&point, ciphertext, length)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    bool drawn = cofferdam_shares_pair(&state, &key->shares, &point, random);
    if (drawn) {
        cofferdam_kem_derive(secret, key->public_element, ciphertext, &state.product);
    }
    cofferdam_wipe(&state, sizeof state);
    cofferdam_group_wipe_stack();
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}

cofferdam_status cofferdam_kem_public_key_of(cofferdam_kem_public_key *public_key,
                                             const cofferdam_kem_secret_key *key) {
    public_key->live = key->shares.output != OUTPUT_NONE &&
                       cofferdam_kem_decode_public(&public_key->element, key->public_element);
    return public_key->live ? COFFERDAM_OK : COFFERDAM_DESTROYED;
}

uint64_t cofferdam_kem_refreshes(const cofferdam_kem_secret_key *key) {
    return key->shares.refreshes;
}
