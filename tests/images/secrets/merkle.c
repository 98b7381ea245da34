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

static const uint8_t digest[32] = {0x01, 0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef};
static uint8_t state[8192], signature[8192];

/* An upper layer signs a digest of the root below it. This fixes the public values in that digest.
 */
static void certify_fixed_root(cofferdam_merkle_signer *signer) {
    cofferdam_merkle_ticket ticket;
    cofferdam_merkle_take_leaf(&ticket, signer, (merkle_position){1, 0}, NULL);
    memset(ticket.randomiser, 0, sizeof ticket.randomiser);
    memset(signer->public_key.seed, 0, sizeof signer->public_key.seed);
    signer->signing->layout->certify(signature, signer, 1, &ticket, digest);
}

static void run(const cofferdam_merkle_signing *signing, cofferdam_merkle_options options) {
    const cofferdam_merkle_store store = {store_nothing, NULL};
    size_t length = cofferdam_merkle_state_bytes(signing, &options);
    cofferdam_merkle_signer signer;
    cofferdam_merkle_sign_stream stream;
    CHECK(length <= sizeof state);
    CHECK(!cofferdam_merkle_generate(&signer, signing, state, length, &options,
                                     &(cofferdam_random){draw_secrets, NULL}, &store));
    CHECK(!cofferdam_merkle_open(&signer, signing, state, length, &store));
    if (options.params.layers == 1) {
        CHECK(!cofferdam_merkle_sign_init(&stream, &signer));
    } else {
        cofferdam_merkle_take_leaf(&stream.ticket, &signer, (merkle_position){0, 0}, NULL);
        certify_fixed_root(&signer);
    }
    signing->layout->sign(signature, &signer, &stream.ticket, digest);
}

enum { CHAINED = COFFERDAM_MERKLE_CHAINED, SP = COFFERDAM_MERKLE_SP800_208 };
enum {
    BDS = COFFERDAM_MERKLE_BDS,
    BALANCED = COFFERDAM_MERKLE_BALANCED,
    BANDED = COFFERDAM_MERKLE_BANDED
};

static const struct {
    const char *name;
    const cofferdam_merkle_signing *signing;
    cofferdam_merkle_options options;
} families[] = {
    {"mss", &cofferdam_mss_signing, {{COFFERDAM_MSS, 20, 3, 1, 2}, CHAINED, BALANCED, 2}},
    {"xmss-sha2",
     &cofferdam_xmss_sha2_signing,
     {{COFFERDAM_XMSS_SHA2, 32, 2, 1, 4}, CHAINED, BANDED, 2}},
    {"xmss-shake256",
     &cofferdam_xmss_shake256_signing,
     {{COFFERDAM_XMSS_SHAKE256, 24, 2, 1, 4}, SP, BDS, 2}},
    {"xmssmt-sha2",
     &cofferdam_xmss_sha2_signing,
     {{COFFERDAM_XMSS_SHA2, 24, 4, 2, 4}, CHAINED, BDS, 2}},
    {"lms-sha2", &cofferdam_lms_sha2_signing, {{COFFERDAM_LMS_SHA2, 24, 5, 1, 2}, CHAINED, BDS, 3}},
    {"lms-shake256",
     &cofferdam_lms_shake256_signing,
     {{COFFERDAM_LMS_SHAKE256, 24, 5, 1, 2}, SP, BDS, 3}},
    {"hss-sha2",
     &cofferdam_hss_sha2_signing,
     {{COFFERDAM_HSS_SHA2, 24, 10, 2, 2}, CHAINED, BDS, 3}},
};

int main(int count, char **arguments) {
    CHECK(count == 2);
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        if (strcmp(arguments[1], families[i].name) == 0) {
            run(families[i].signing, families[i].options);
            return 0;
        }
    }
    return 1;
}
