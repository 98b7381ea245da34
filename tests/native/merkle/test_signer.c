#include "cofferdam/lms.h"
#include "fixtures.h"
#include "merkle/signer/state.h"

enum { CHAINED = COFFERDAM_MERKLE_CHAINED, SP = COFFERDAM_MERKLE_SP800_208 };

/* A signer with its state in RAM, and a copy in "flash". */
typedef struct {
    cofferdam_merkle_signer signer;
    buffer state, flash, signature;
    bool flash_fails;
} device;

static bool is_zero(const uint8_t *bytes, size_t length) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, length - 1) == 0;
}

static bool write_flash(void *context, const uint8_t *state, size_t length) {
    device *d = context;
    CHECK(length == d->flash.length);
    CHECK(d->signature.bytes == NULL || is_zero(d->signature.bytes, d->signature.length));
    if (!d->flash_fails) {
        memcpy(d->flash.bytes, state, length);
    }
    return !d->flash_fails;
}

static bool fill(void *seed, uint8_t *out, size_t length) {
    if (seed != NULL) {
        seeded_bytes(seed, out, length);
    }
    return seed != NULL;
}

static cofferdam_status reboot(device *d, const cofferdam_merkle_signing *signing) {
    memcpy(d->state.bytes, d->flash.bytes, d->flash.length);
    return cofferdam_merkle_open(&d->signer, signing, d->state.bytes, d->state.length,
                                 &(cofferdam_merkle_store){write_flash, d});
}

static void load(device *d, const cofferdam_merkle_signing *signing, buffer flash) {
    *d = (device){.flash = flash, .state = allocate(flash.length)};
    CHECK(reboot(d, signing) == COFFERDAM_OK);
    d->signature = allocate(cofferdam_merkle_signature_bytes(&d->signer.public_key));
}

static void unload(device *d) {
    free(d->state.bytes);
    free(d->flash.bytes);
    free(d->signature.bytes);
}

static cofferdam_status sign(device *d) {
    buffer s = d->signature;
    memset(s.bytes, 0, s.length);
    cofferdam_status status = cofferdam_merkle_sign(s.bytes, s.length, &d->signer, abc, 3);
    CHECK(status == COFFERDAM_OK || is_zero(s.bytes, s.length));
    return status;
}

static cofferdam_status generate(device *d, const cofferdam_merkle_signing *signing,
                                 const cofferdam_merkle_options *options, uint32_t *seed) {
    return cofferdam_merkle_generate(&d->signer, signing, d->state.bytes, d->state.length, options,
                                     &(cofferdam_random){fill, seed},
                                     &(cofferdam_merkle_store){write_flash, d});
}

/* The signer verifies each signature itself, so success at every index means correct paths. */
static void use_up(const cofferdam_merkle_signing *signing, cofferdam_merkle_options options,
                   uint32_t most_leaves) {
    size_t length = cofferdam_merkle_state_bytes(signing, &options);
    device d = {.state = allocate(length), .flash = allocate(length)};
    CHECK(generate(&d, signing, &options, &(uint32_t){1}) == COFFERDAM_OK);
    d.signature = allocate(cofferdam_merkle_signature_bytes(&d.signer.public_key));
    uint32_t slowest = 0;
    for (uint64_t index = 0; index < UINT64_C(1) << options.params.height; index++) {
        CHECK(cofferdam_merkle_next_index(&d.signer) == index && sign(&d) == COFFERDAM_OK);
        uint32_t leaves = cofferdam_merkle_leaves_computed(&d.signer);
        slowest = leaves > slowest ? leaves : slowest;
        CHECK(reboot(&d, signing) == COFFERDAM_OK);
    }
    CHECK(slowest == most_leaves);
    CHECK(cofferdam_merkle_remaining(&d.signer) == 0 && sign(&d) == COFFERDAM_KEY_EXHAUSTED);
    CHECK(is_zero(d.flash.bytes + STATE_BODY, 64));
    unload(&d);
}

static void check_same_as_wasm(const cofferdam_merkle_signing *signing, const char *state,
                               const char *key) {
    device d;
    load(&d, signing, fixture(state, "state"));
    buffer expected = fixture(key, "signature");
    CHECK(sign(&d) == COFFERDAM_OK && d.signature.length == expected.length);
    CHECK(memcmp(d.signature.bytes, expected.bytes, expected.length) == 0);
    free(expected.bytes);
    unload(&d);
}

static void check_failures(device *d) {
    buffer s = d->signature;
    CHECK(cofferdam_merkle_sign(s.bytes, s.length - 1, &d->signer, abc, 3) ==
          COFFERDAM_INVALID_ARGUMENT);
    CHECK(cofferdam_merkle_next_index(&d->signer) == 5);
    d->flash_fails = true;
    CHECK(sign(d) == COFFERDAM_STORE_FAILED);
    d->flash_fails = false;
    CHECK(sign(d) == COFFERDAM_OK && s.bytes[3] == 6);

    /* A fault in the path, which follows the 16-byte cursor, never reaches the flash. */
    d->state.bytes[STATE_BODY + 16] ^= 1;
    CHECK(sign(d) == COFFERDAM_INVALID_ENCODING);
    CHECK(reboot(d, &cofferdam_mss_signing) == COFFERDAM_OK);
    CHECK(sign(d) == COFFERDAM_OK && s.bytes[3] == 7);
    /* The same behind a valid checksum, which only the check of the signature catches. */
    d->state.bytes[STATE_BODY + 16] ^= 1;
    cofferdam_merkle_seal(&d->signer);
    CHECK(sign(d) == COFFERDAM_INVALID_ENCODING);
    CHECK(reboot(d, &cofferdam_xmss_sha2_signing) == COFFERDAM_INVALID_ENCODING);
    CHECK(sign(d) == COFFERDAM_DESTROYED);
    d->flash.bytes[STATE_BODY] ^= 1;
    CHECK(reboot(d, &cofferdam_mss_signing) == COFFERDAM_INVALID_ENCODING);
}

static void check_streams(device *d) {
    buffer s = d->signature;
    cofferdam_merkle_sign_stream first, second;
    CHECK(cofferdam_merkle_sign_init(&first, &d->signer) == COFFERDAM_OK);
    CHECK(cofferdam_merkle_sign_init(&second, &d->signer) == COFFERDAM_OK);
    CHECK(cofferdam_merkle_sign_final(s.bytes, s.length, &first) == COFFERDAM_OUT_OF_ORDER);
    cofferdam_merkle_sign_update(&second, abc, 1);
    cofferdam_merkle_sign_update(&second, abc + 1, 2);
    CHECK(cofferdam_merkle_sign_final(s.bytes, 1, &second) == COFFERDAM_INVALID_ARGUMENT);
    CHECK(cofferdam_merkle_sign_final(s.bytes, s.length, &second) == COFFERDAM_OK);
    CHECK(cofferdam_merkle_verify(&d->signer.public_key, abc, 3, s.bytes, s.length));
    CHECK(is_zero((const uint8_t *)&second, sizeof second));
    CHECK(cofferdam_merkle_sign_final(s.bytes, s.length, &second) == COFFERDAM_DESTROYED);
}

static void check_failed_generation(cofferdam_merkle_options options) {
    size_t length = cofferdam_merkle_state_bytes(&cofferdam_mss_signing, &options);
    device d = {.state = allocate(length), .flash = allocate(length), .flash_fails = true};
    CHECK(generate(&d, &cofferdam_mss_signing, &options, NULL) == COFFERDAM_RANDOM_FAILED);
    CHECK(generate(&d, &cofferdam_mss_signing, &options, &(uint32_t){1}) == COFFERDAM_STORE_FAILED);
    CHECK(is_zero(d.state.bytes, length));
    options.derivation = SP;
    CHECK(generate(&d, &cofferdam_mss_signing, &options, NULL) == COFFERDAM_INVALID_ARGUMENT);
    unload(&d);
}

static void check_wiped_contexts(device *d) {
    buffer s = d->signature;
    const cofferdam_merkle_public_key *key = &d->signer.public_key;
    cofferdam_merkle_sign_stream signing;
    cofferdam_merkle_verify_stream verifying;
    uint64_t index;
    memset(s.bytes, 0, s.length);
    CHECK(cofferdam_merkle_sign_init(&signing, &d->signer) == COFFERDAM_OK);
    cofferdam_merkle_verify_init(&verifying, key, s.bytes, s.length);
    cofferdam_wipe(&d->signer, sizeof d->signer);

    cofferdam_merkle_verify_update(&verifying, abc, 3);
    CHECK(!cofferdam_merkle_verify_final(&verifying));
    CHECK(!cofferdam_merkle_verify(key, abc, 3, s.bytes, 0));
    CHECK(cofferdam_merkle_index_of(&index, key, s.bytes, 0) == COFFERDAM_INVALID_ENCODING);
    CHECK(cofferdam_merkle_export_public_key(s.bytes, key) == 0);
    CHECK(cofferdam_merkle_next_index(&d->signer) == 0);
    CHECK(cofferdam_merkle_remaining(&d->signer) == 0);
    cofferdam_merkle_sign_update(&signing, abc, 3);
    CHECK(cofferdam_merkle_sign_final(s.bytes, s.length, &signing) == COFFERDAM_DESTROYED);
}

/* The header's macro against the code, and which sets a key can be made for. */
static void check_lms_sizes(void) {
    const cofferdam_merkle_signing *signing = &cofferdam_hss_sha2_signing;
    for (uint8_t n = 24; n <= 32; n += 8) {
        for (uint8_t bits = 1; bits <= 8; bits *= 2) {
            cofferdam_merkle_public_key key = {.scheme = signing->scheme,
                                               .params = {COFFERDAM_HSS_SHA2, n, 30, 3, bits}};
            CHECK(cofferdam_merkle_signature_bytes(&key) ==
                  (size_t)COFFERDAM_HSS_SIGNATURE_BYTES(n, 10, bits, 3));
        }
    }
    for (uint8_t layers = 0; layers <= 9; layers++) {
        for (uint8_t h = 0; h <= 25; h++) {
            cofferdam_merkle_options options = {
                {COFFERDAM_HSS_SHA2, 32, (uint8_t)(h * layers), layers, 4},
                CHAINED,
                COFFERDAM_MERKLE_BDS,
                2};
            bool is_set = layers >= 1 && layers <= 8 && h > 0 && h % 5 == 0;
            CHECK((cofferdam_merkle_state_bytes(signing, &options) > 0) ==
                  (is_set && h <= 20 && h * layers <= 60));
        }
    }
}

int main(void) {
    check_same_as_wasm(&cofferdam_mss_signing, "mss-balanced", "mss");
    check_same_as_wasm(&cofferdam_xmss_sha2_signing, "xmss-sp800-208", "xmss");
    check_same_as_wasm(&cofferdam_xmss_sha2_signing, "xmssmt-chained", "xmssmt");
    check_same_as_wasm(&cofferdam_lms_sha2_signing, "lms-sp800-208", "lms");
    check_same_as_wasm(&cofferdam_hss_shake256_signing, "hss-chained", "hss");
    check_lms_sizes();

    cofferdam_merkle_options mss = {{COFFERDAM_MSS, 20, 4, 1, 2}, CHAINED, COFFERDAM_MERKLE_BDS, 2};
    use_up(&cofferdam_mss_signing, mss, 2);
    check_failed_generation(mss);
    /* Three layers of height 2. At worst each computes a left leaf, and the lower two a next one.
     */
    use_up(&cofferdam_xmss_sha2_signing,
           (cofferdam_merkle_options){
               {COFFERDAM_XMSS_SHA2, 24, 6, 3, 4}, CHAINED, COFFERDAM_MERKLE_BANDED, 0},
           5);
    use_up(&cofferdam_xmss_shake256_signing,
           (cofferdam_merkle_options){
               {COFFERDAM_XMSS_SHAKE256, 32, 2, 1, 4}, SP, COFFERDAM_MERKLE_BALANCED, 2},
           1);
    use_up(&cofferdam_hss_sha2_signing,
           (cofferdam_merkle_options){
               {COFFERDAM_HSS_SHA2, 24, 10, 2, 1}, CHAINED, COFFERDAM_MERKLE_BANDED, 0},
           3);

    device d;
    load(&d, &cofferdam_mss_signing, fixture("mss-bds", "state"));
    check_failures(&d);
    unload(&d);
    load(&d, &cofferdam_mss_signing, fixture("mss-banded", "state"));
    check_streams(&d);
    check_wiped_contexts(&d);
    unload(&d);
    return 0;
}
