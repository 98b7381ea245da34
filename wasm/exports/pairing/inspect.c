/* The entry points that only cofferdam/inspect's modules have. */
#include "exports/host.h"
#include "pairing/kem/proven.h"
#include "pairing/parameters.h"
#include "pairing/sampler.h"
#include "pairing/switches.h"

size_t EXPORT(point_length)(void) {
    return COFFERDAM_G1_BYTES;
}

void EXPORT(set_refresh)(bool on) {
    cofferdam_pairing_switches.no_refresh = !on;
}

cofferdam_status EXPORT(verifier_from_shares)(cofferdam_pairing_mac_verifier *verifier,
                                              const uint8_t *first, const uint8_t *second,
                                              cofferdam_tag_format format) {
    cofferdam_g1 other;
    cofferdam_group_setup();
    if (!cofferdam_g1_decode(&verifier->key, first) || !cofferdam_g1_decode(&other, second)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    cofferdam_g1_add(&verifier->key, &verifier->key, &other);
    verifier->output = (uint8_t)format;
    verifier->sampler = COFFERDAM_SAMPLER_ENCODING;
    return cofferdam_g1_is_identity(&verifier->key) ? COFFERDAM_INVALID_ENCODING : COFFERDAM_OK;
}

cofferdam_status EXPORT(draw_point)(uint8_t *out, cofferdam_sampler sampler) {
    cofferdam_g1 point;
    cofferdam_group_setup();
    if (!cofferdam_sample(&point, sampler, &host_random)) {
        return COFFERDAM_RANDOM_FAILED;
    }
    cofferdam_g1_encode(out, &point);
    return COFFERDAM_OK;
}

cofferdam_status EXPORT(encode_field)(uint8_t *out, const uint8_t *bytes) {
    cofferdam_fp t;
    cofferdam_g1 point;
    cofferdam_group_setup();
    if (!cofferdam_fp_decode(&t, bytes)) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    if (!cofferdam_encode_to_curve(&point, &t, &host_random)) {
        return COFFERDAM_RANDOM_FAILED;
    }
    cofferdam_g1_encode(out, &point);
    return COFFERDAM_OK;
}

cofferdam_status EXPORT(proven_generate_key)(cofferdam_kem_public_key *public_key,
                                             cofferdam_kem_secret_key *secret_key) {
    return cofferdam_proven_kem_generate_key(public_key, secret_key, &host_random);
}

cofferdam_status EXPORT(proven_decapsulate)(uint8_t *secret, cofferdam_kem_secret_key *key,
                                            const uint8_t *ciphertext, size_t length) {
    return cofferdam_proven_kem_decapsulate(secret, key, ciphertext, length, &host_random);
}
