/* The C API as firmware calls it. The TypeScript tests compare the same code with a model. */
#include "cofferdam/halves.h"
#include "pairing/sampler.h"
#include "pairing/switches.h"
#include "source.h"

static test_source source = {1, 0};
static const cofferdam_random entropy = {test_source_fill, &source};
static const uint8_t message[] = {'a', 'b', 'c'};

/* Fails each draw of `call` in turn until it succeeds. No failure may change `key`. */
#define FAIL_EACH_DRAW(key, call)                                                                  \
    for (unsigned draw = 1, done = 0; !done; draw++) {                                             \
        uint8_t before[sizeof(key)];                                                               \
        memcpy(before, &(key), sizeof before);                                                     \
        source.fails_in = draw;                                                                    \
        cofferdam_status status = (call);                                                          \
        done = source.fails_in != 0;                                                               \
        source.fails_in = 0;                                                                       \
        CHECK(status == (done ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED));                          \
        CHECK(done ? draw > 1 : same(before, &(key), sizeof before));                              \
    }

static bool same(const void *a, const void *b, size_t length) {
    return memcmp(a, b, length) == 0;
}

static cofferdam_pairing_mac_tagger tagger;
static cofferdam_pairing_mac_verifier verifier;
static cofferdam_kem_public_key public_key;
static cofferdam_kem_secret_key secret_key;
static cofferdam_first_half first;
static cofferdam_second_half second;

static uint8_t bytes[COFFERDAM_FIRST_HALF_BYTES];
static uint8_t expected[COFFERDAM_GT_BYTES];
static uint8_t result[COFFERDAM_GT_BYTES];
static uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES];
static uint8_t receipt[COFFERDAM_RECEIPT_BYTES];

static void check_keys_are_dead(void) {
    const cofferdam_status statuses[] = {
        cofferdam_pairing_mac_tag(result, 32, &tagger, NULL, 0, &entropy),
        cofferdam_pairing_mac_basic_tag(result, 32, &verifier, NULL, 0),
        cofferdam_pairing_mac_create_tagger(&tagger, &verifier, &entropy),
        cofferdam_pairing_mac_export_tagger(bytes, &tagger),
        cofferdam_pairing_mac_export_verifier(bytes, &verifier),
        cofferdam_pairing_mac_split(&first, &second, &tagger, &entropy),
        cofferdam_kem_encapsulate(ciphertext, result, &public_key, &entropy),
        cofferdam_kem_decapsulate(result, &secret_key, ciphertext, sizeof ciphertext, &entropy),
        cofferdam_kem_export_public_key(bytes, &public_key),
        cofferdam_kem_export_secret_key(bytes, &secret_key),
        cofferdam_kem_split(&first, &second, &secret_key, &entropy),
        cofferdam_pairing_mac_refresh(&tagger, &entropy),
        cofferdam_kem_refresh(&secret_key, &entropy),
        cofferdam_kem_public_key_of(&public_key, &secret_key),
        cofferdam_first_half_begin(&first, NULL, 0, &entropy),
        cofferdam_first_half_acknowledge(&first, receipt, sizeof receipt),
        cofferdam_first_half_export(bytes, &first),
        cofferdam_second_half_finish(result, 32, &second, bytes, COFFERDAM_HANDOFF_BYTES, &entropy),
        cofferdam_second_half_export(bytes, &second),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
        CHECK(statuses[i] == COFFERDAM_DESTROYED);
    }
    CHECK(!cofferdam_pairing_mac_verify(&verifier, NULL, 0, result, 32));
}

/* Each half is stored and loaded before it acts. */
static void check_halves(const uint8_t *input, size_t input_length, size_t length) {
    FAIL_EACH_DRAW(first, cofferdam_first_half_begin(&first, input, input_length, &entropy));
    CHECK(!cofferdam_first_half_export(bytes, &first));
    CHECK(!cofferdam_first_half_import(&first, bytes, COFFERDAM_FIRST_HALF_BYTES));
    CHECK(!cofferdam_second_half_export(bytes, &second));
    CHECK(!cofferdam_second_half_import(&second, bytes, COFFERDAM_SECOND_HALF_BYTES));

    const uint8_t *handoff = cofferdam_first_half_pending(&first);
    const size_t size = COFFERDAM_HANDOFF_BYTES;
    CHECK(cofferdam_second_half_finish(result, length - 1, &second, handoff, size, &entropy) ==
          COFFERDAM_INVALID_ARGUMENT);
    memset(result, 0, sizeof result);
    FAIL_EACH_DRAW(second,
                   cofferdam_second_half_finish(result, length, &second, handoff, size, &entropy));
    CHECK(same(result, expected, length));
    cofferdam_second_half_receipt(receipt, &second);
    CHECK(!cofferdam_first_half_acknowledge(&first, receipt, sizeof receipt));
    CHECK(cofferdam_first_half_pending(&first) == NULL);
}

static void test_mac(cofferdam_sampler sampler, cofferdam_tag_format format, size_t length) {
    CHECK(!cofferdam_pairing_mac_generate_key(&tagger, &verifier, sampler, format, &entropy));
    CHECK(!cofferdam_pairing_mac_export_verifier(bytes, &verifier));
    CHECK(!cofferdam_pairing_mac_import_verifier(&verifier, bytes,
                                                 COFFERDAM_PAIRING_MAC_VERIFIER_BYTES));
    CHECK(!cofferdam_pairing_mac_basic_tag(expected, length, &verifier, message, 3));

    CHECK(cofferdam_pairing_mac_tag(result, length + 1, &tagger, message, 3, &entropy) ==
          COFFERDAM_INVALID_ARGUMENT);
    FAIL_EACH_DRAW(tagger,
                   cofferdam_pairing_mac_tag(result, length, &tagger, message, 3, &entropy));
    CHECK(cofferdam_pairing_mac_verify(&verifier, message, 3, result, length));
    CHECK(!cofferdam_pairing_mac_verify(&verifier, NULL, 0, result, length));
    CHECK(!cofferdam_pairing_mac_verify(&verifier, message, 3, result, length - 1));
    CHECK(!cofferdam_pairing_mac_verify(&verifier, message, 3, bytes, sizeof bytes));

    CHECK(!cofferdam_pairing_mac_export_tagger(bytes, &tagger));
    CHECK(!cofferdam_pairing_mac_import_tagger(&tagger, bytes, COFFERDAM_PAIRING_MAC_TAGGER_BYTES));
    CHECK(cofferdam_pairing_mac_refreshes(&tagger) == 1);
    FAIL_EACH_DRAW(tagger, cofferdam_pairing_mac_refresh(&tagger, &entropy));
    CHECK(cofferdam_pairing_mac_refreshes(&tagger) == 2);
    FAIL_EACH_DRAW(tagger, cofferdam_pairing_mac_split(&first, &second, &tagger, &entropy));
    CHECK(cofferdam_pairing_mac_export_tagger(bytes, &tagger) == COFFERDAM_DESTROYED);
    check_halves(message, 3, length);
}

static void test_kem(cofferdam_sampler sampler) {
    const size_t size = sizeof ciphertext;
    CHECK(!cofferdam_kem_generate_key(&public_key, &secret_key, sampler, &entropy));
    CHECK(!cofferdam_kem_export_public_key(bytes, &public_key));
    CHECK(!cofferdam_kem_import_public_key(&public_key, bytes, COFFERDAM_KEM_PUBLIC_KEY_BYTES));
    FAIL_EACH_DRAW(public_key,
                   cofferdam_kem_encapsulate(ciphertext, expected, &public_key, &entropy));

    CHECK(cofferdam_kem_decapsulate(result, &secret_key, ciphertext, size - 1, &entropy) ==
          COFFERDAM_INVALID_ENCODING);
    FAIL_EACH_DRAW(secret_key,
                   cofferdam_kem_decapsulate(result, &secret_key, ciphertext, size, &entropy));
    CHECK(same(result, expected, COFFERDAM_KEM_SHARED_SECRET_BYTES));

    CHECK(!cofferdam_kem_export_secret_key(bytes, &secret_key));
    CHECK(!cofferdam_kem_import_secret_key(&secret_key, bytes, COFFERDAM_KEM_SECRET_KEY_BYTES));
    CHECK(cofferdam_kem_refreshes(&secret_key) == 1);
    FAIL_EACH_DRAW(secret_key, cofferdam_kem_refresh(&secret_key, &entropy));
    CHECK(!cofferdam_kem_public_key_of(&public_key, &secret_key));
    CHECK(!cofferdam_kem_encapsulate(ciphertext, expected, &public_key, &entropy));
    FAIL_EACH_DRAW(secret_key, cofferdam_kem_split(&first, &second, &secret_key, &entropy));
    check_halves(ciphertext, size, COFFERDAM_KEM_SHARED_SECRET_BYTES);

    cofferdam_pairing_mac_stream stream;
    cofferdam_pairing_mac_init(&stream);
    CHECK(cofferdam_first_half_begin_stream(&first, &stream, &entropy) ==
          COFFERDAM_INVALID_ARGUMENT);
}

static void test_failures_leave_no_key(void) {
    const cofferdam_status refused = COFFERDAM_INVALID_ENCODING;
    CHECK(cofferdam_pairing_mac_import_tagger(&tagger, NULL, 0) == refused);
    CHECK(cofferdam_pairing_mac_import_verifier(&verifier, NULL, 0) == refused);
    CHECK(cofferdam_kem_import_public_key(&public_key, NULL, 0) == refused);
    CHECK(cofferdam_kem_import_secret_key(&secret_key, NULL, 0) == refused);
    CHECK(cofferdam_first_half_import(&first, NULL, 0) == refused);
    CHECK(cofferdam_second_half_import(&second, NULL, 0) == refused);
    check_keys_are_dead();

    const cofferdam_status invalid = COFFERDAM_INVALID_ARGUMENT;
    CHECK(cofferdam_pairing_mac_generate_key(&tagger, &verifier, 5, 1, &entropy) == invalid);
    CHECK(cofferdam_pairing_mac_generate_key(&tagger, &verifier, 1, 3, &entropy) == invalid);
    CHECK(cofferdam_kem_generate_key(&public_key, &secret_key, 0, &entropy) == invalid);
    check_keys_are_dead();

    FAIL_EACH_DRAW(verifier,
                   cofferdam_pairing_mac_generate_key(&tagger, &verifier, 1, 1, &entropy));
    FAIL_EACH_DRAW(secret_key, cofferdam_kem_generate_key(&public_key, &secret_key, 1, &entropy));
}

/* Whether two copies of a point have other coordinates. It must be the same point. */
static bool disguised(const cofferdam_g1 *a, const cofferdam_g1 *b) {
    cofferdam_g1_encode(expected, a);
    cofferdam_g1_encode(result, b);
    CHECK(same(expected, result, COFFERDAM_G1_BYTES));
    return !same(&a->x, &b->x, sizeof a->x);
}

static void test_encoding_is_blinded(void) {
    cofferdam_g1 points[2];
    CHECK(cofferdam_encode_to_curve(&points[0], &cofferdam_fp_constant.b, &entropy));
    CHECK(cofferdam_encode_to_curve(&points[1], &cofferdam_fp_constant.b, &entropy));
    CHECK(disguised(&points[0], &points[1]));
}

#ifdef COFFERDAM_PAIRING_SWITCHES
/* With no refresh, only the randomisation of its coordinates can change a share. */
static void test_switches(bool randomize) {
    cofferdam_pairing_switches =
        (cofferdam_switches){.no_refresh = true, .no_randomization = !randomize};
    CHECK(!cofferdam_pairing_mac_tag(result, 32, &tagger, message, 3, &entropy));
    const cofferdam_shares before = tagger.shares;
    CHECK(!cofferdam_pairing_mac_tag(result, 32, &tagger, message, 3, &entropy));
    CHECK(cofferdam_pairing_mac_verify(&verifier, message, 3, result, 32));
    CHECK(disguised(&tagger.shares.first, &before.first) == randomize);
    CHECK(disguised(&tagger.shares.second, &before.second) == randomize);
}
#endif

int main(void) {
    /* Before any key has set the curve up. */
    check_keys_are_dead();
    test_mac(COFFERDAM_SAMPLER_ENCODING, COFFERDAM_TAG_DIGEST, COFFERDAM_PAIRING_MAC_DIGEST_BYTES);
    test_mac(COFFERDAM_SAMPLER_RANDOM, COFFERDAM_TAG_ELEMENT, COFFERDAM_PAIRING_MAC_ELEMENT_BYTES);
    test_kem(COFFERDAM_SAMPLER_INCREMENT);
    test_kem(COFFERDAM_SAMPLER_SCALAR);
    test_failures_leave_no_key();
    test_encoding_is_blinded();
#ifdef COFFERDAM_PAIRING_SWITCHES
    test_switches(true);
    test_switches(false);
#endif
    return 0;
}
