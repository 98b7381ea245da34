/*
 * Key generation, the traversal and one-time signing. A digest is public and decides how far each
 * chain is walked, so this signs a fixed one. The argument is the family.
 */
#include "merkle/signer/layer.h"
#include "merkle/signer/sign.h"
#include "secrets.h"

static bool store_nothing(void *context, const uint8_t *state, size_t length) {
    (void)context, (void)state, (void)length;
    return true;
}

static bool draw_secrets(void *context, uint8_t *out, size_t length) {
    (void)context;
    fill_secret(out, length);
    return true;
}

static void run(const cofferdam_merkle_signing *signing, cofferdam_merkle_options options) {
    static const uint8_t digest[32] = {0x01, 0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef};
    static uint8_t state[4096], signature[4096];
    const cofferdam_merkle_store store = {store_nothing, NULL};
    size_t length = cofferdam_merkle_state_bytes(signing, &options);
    cofferdam_merkle_signer signer;
    cofferdam_merkle_sign_stream stream;
    CHECK(length <= sizeof state);
    CHECK(!cofferdam_merkle_generate(&signer, signing, state, length, &options,
                                     &(cofferdam_random){draw_secrets, NULL}, &store));
    CHECK(!cofferdam_merkle_open(&signer, signing, state, length, &store));
    CHECK(!cofferdam_merkle_sign_init(&stream, &signer));
    signing->layout->sign(signature, &signer, &stream.ticket, digest);
}

int main(int count, char **arguments) {
    enum { CHAINED = COFFERDAM_MERKLE_CHAINED, SP = COFFERDAM_MERKLE_SP800_208 };
    enum { BDS = COFFERDAM_MERKLE_BDS, BALANCED = COFFERDAM_MERKLE_BALANCED };
    typedef cofferdam_merkle_options options;
    CHECK(count == 2);
    if (strcmp(arguments[1], "mss") == 0) {
        run(&cofferdam_mss_signing, (options){{COFFERDAM_MSS, 20, 3, 1, 2}, CHAINED, BALANCED, 2});
    } else if (strcmp(arguments[1], "sha2") == 0) {
        run(&cofferdam_xmss_sha2_signing,
            (options){{COFFERDAM_XMSS_SHA2, 32, 2, 1, 4}, CHAINED, COFFERDAM_MERKLE_BANDED, 2});
    } else if (strcmp(arguments[1], "lms") == 0) {
        run(&cofferdam_lms_sha2_signing,
            (options){{COFFERDAM_LMS_SHA2, 24, 5, 1, 2}, CHAINED, BDS, 3});
    } else {
        run(&cofferdam_xmss_shake256_signing,
            (options){{COFFERDAM_XMSS_SHAKE256, 24, 2, 1, 4}, SP, BDS, 2});
    }
    return 0;
}
