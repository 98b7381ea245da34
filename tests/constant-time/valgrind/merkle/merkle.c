/* Generates keys from undefined seeds, and reopens and signs with them. */
#include "merkle/signer/state.h"
#include "secrets.h"

enum { CHAINED = COFFERDAM_MERKLE_CHAINED, SP = COFFERDAM_MERKLE_SP800_208 };

static bool fill(void *context, uint8_t *out, size_t length) {
    (void)context;
    fill_secret(out, length);
    return true;
}

static bool store_nothing(void *context, const uint8_t *state, size_t length) {
    (void)context, (void)state, (void)length;
    return true;
}

static void run(const cofferdam_merkle_signing *signing, cofferdam_merkle_options options,
                unsigned signatures) {
    static uint8_t state[8192], signature[8192];
    size_t length = cofferdam_merkle_state_bytes(signing, &options);
    cofferdam_merkle_signer signer;
    cofferdam_merkle_store store = {store_nothing, NULL};
    CHECK(length <= sizeof state);
    CHECK(cofferdam_merkle_generate(&signer, signing, state, length, &options,
                                    &(cofferdam_random){fill, NULL}, &store) == COFFERDAM_OK);
    for (unsigned i = 0; i < signatures; i++) {
        /* The body starts with the signer's cursor, or with SK_SEED. */
        check_secret(state + STATE_BODY, 16);
        CHECK(cofferdam_merkle_open(&signer, signing, state, length, &store) == COFFERDAM_OK);
        CHECK(cofferdam_merkle_sign(signature, sizeof signature, &signer, NULL, 0) == COFFERDAM_OK);
    }
}

int main(void) {
    cofferdam_merkle_params mss = {COFFERDAM_MSS, 20, 4, 1, 2};
    cofferdam_merkle_params two_layers = {COFFERDAM_XMSS_SHA2, 24, 4, 2, 4};
    cofferdam_merkle_params sha2 = {COFFERDAM_XMSS_SHA2, 32, 2, 1, 4};
    cofferdam_merkle_params shake256 = {COFFERDAM_XMSS_SHAKE256, 24, 2, 1, 4};
    run(&cofferdam_mss_signing,
        (cofferdam_merkle_options){mss, CHAINED, COFFERDAM_MERKLE_BALANCED, 2}, 8);
    run(&cofferdam_xmss_sha2_signing,
        (cofferdam_merkle_options){two_layers, CHAINED, COFFERDAM_MERKLE_BANDED, 2}, 5);
    run(&cofferdam_xmss_sha2_signing, (cofferdam_merkle_options){sha2, SP, COFFERDAM_MERKLE_BDS, 2},
        1);
    run(&cofferdam_xmss_shake256_signing,
        (cofferdam_merkle_options){shake256, CHAINED, COFFERDAM_MERKLE_BDS, 2}, 1);
    run(&cofferdam_hss_sha2_signing,
        (cofferdam_merkle_options){
            {COFFERDAM_HSS_SHA2, 24, 10, 2, 2}, CHAINED, COFFERDAM_MERKLE_BDS, 3},
        2);
    run(&cofferdam_lms_shake256_signing,
        (cofferdam_merkle_options){
            {COFFERDAM_LMS_SHAKE256, 24, 5, 1, 2}, SP, COFFERDAM_MERKLE_BDS, 3},
        1);
    run(&cofferdam_lms_sha2_signing,
        (cofferdam_merkle_options){
            {COFFERDAM_LMS_SHA2, 32, 5, 1, 2}, SP, COFFERDAM_MERKLE_BALANCED, 3},
        2);
    return 0;
}
