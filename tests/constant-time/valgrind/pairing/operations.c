/*
 * Whole operations, for Valgrind. Every random byte counts as undefined, and so does all that comes
 * from one: the key, the shares, R, the blinding and the exponent. The argument is a sampler.
 */
#include "cofferdam/halves.h"
#include "common/format.h"
#include "pairing/group.h"
#include "secrets.h"

static bool fill_with_secrets(void *context, uint8_t *out, size_t length) {
    (void)context;
    fill_secret(out, length);
    return true;
}

static const cofferdam_random entropy = {fill_with_secrets, NULL};
static const uint8_t message[] = {'a', 'b', 'c'};
static uint8_t bytes[COFFERDAM_FIRST_HALF_BYTES];
static cofferdam_first_half first;
static cofferdam_second_half second;

static void run_halves(const uint8_t *input, size_t length) {
    uint8_t result[32];
    uint8_t receipt[COFFERDAM_RECEIPT_BYTES];
    CHECK(!cofferdam_first_half_begin(&first, input, length, &entropy));
    CHECK(!cofferdam_first_half_export(bytes, &first));
    CHECK(!cofferdam_first_half_import(&first, bytes, COFFERDAM_FIRST_HALF_BYTES));
    CHECK(!cofferdam_second_half_export(bytes, &second));
    CHECK(!cofferdam_second_half_import(&second, bytes, COFFERDAM_SECOND_HALF_BYTES));
    check_secret(&first.half.share.x, 16);
    check_secret(&second.half.share.x, 16);
    CHECK(!cofferdam_second_half_finish(result, sizeof result, &second,
                                        cofferdam_first_half_pending(&first),
                                        COFFERDAM_HANDOFF_BYTES, &entropy));
    check_secret(result, sizeof result);
    cofferdam_second_half_receipt(receipt, &second);
    CHECK(!cofferdam_first_half_acknowledge(&first, receipt, sizeof receipt));
}

/* An export of the first release has the same fields, under one checksum. */
static void reseal_as_version_1(const char *type, size_t length) {
    CHECK(bytes[FORMAT_TYPE_BYTES] == 2);
    cofferdam_format_seal(bytes, length, type, 1);
}

/* The tag is secret too, so a comparison that stopped at a wrong byte would be reported. */
static void verify_wrong_tag(const cofferdam_pairing_mac_verifier *verifier, uint8_t *tag,
                             size_t length, size_t wrong_byte) {
    tag[wrong_byte] ^= 1;
    check_secret(tag, length);
    CHECK(!cofferdam_pairing_mac_verify(verifier, message, sizeof message, tag, length));
}

static void run_mac(void) {
    cofferdam_pairing_mac_tagger tagger;
    cofferdam_pairing_mac_verifier verifier;
    uint8_t tag[COFFERDAM_PAIRING_MAC_DIGEST_BYTES];
    CHECK(!cofferdam_pairing_mac_generate_key(&tagger, &verifier, COFFERDAM_SAMPLER_ENCODING,
                                              COFFERDAM_TAG_DIGEST, &entropy));
    CHECK(!cofferdam_pairing_mac_export_tagger(bytes, &tagger));
    CHECK(!cofferdam_pairing_mac_import_tagger(&tagger, bytes, COFFERDAM_PAIRING_MAC_TAGGER_BYTES));
    reseal_as_version_1("CDpt", COFFERDAM_PAIRING_MAC_TAGGER_BYTES);
    CHECK(!cofferdam_pairing_mac_import_tagger(&tagger, bytes, COFFERDAM_PAIRING_MAC_TAGGER_BYTES));
    CHECK(!cofferdam_pairing_mac_export_verifier(bytes, &verifier));
    CHECK(!cofferdam_pairing_mac_import_verifier(&verifier, bytes,
                                                 COFFERDAM_PAIRING_MAC_VERIFIER_BYTES));
    check_secret(&tagger.shares.first.x, 16);
    check_secret(&tagger.shares.second.x, 16);
    check_secret(&verifier.key.x, 16);
    CHECK(!cofferdam_pairing_mac_refresh(&tagger, &entropy));
    CHECK(!cofferdam_pairing_mac_tag(tag, sizeof tag, &tagger, message, sizeof message, &entropy));
    check_secret(tag, sizeof tag);
    CHECK(cofferdam_pairing_mac_verify(&verifier, message, sizeof message, tag, sizeof tag));
    verify_wrong_tag(&verifier, tag, sizeof tag, sizeof tag - 1);
    CHECK(!cofferdam_pairing_mac_create_tagger(&tagger, &verifier, &entropy));
    CHECK(!cofferdam_pairing_mac_split(&first, &second, &tagger, &entropy));
    run_halves(message, sizeof message);
}

static void run_element_tags(void) {
    cofferdam_pairing_mac_tagger tagger;
    cofferdam_pairing_mac_verifier verifier;
    uint8_t tag[COFFERDAM_PAIRING_MAC_ELEMENT_BYTES];
    CHECK(!cofferdam_pairing_mac_generate_key(&tagger, &verifier, COFFERDAM_SAMPLER_ENCODING,
                                              COFFERDAM_TAG_ELEMENT, &entropy));
    CHECK(!cofferdam_pairing_mac_tag(tag, sizeof tag, &tagger, message, sizeof message, &entropy));
    verify_wrong_tag(&verifier, tag, sizeof tag, 0);
}

static void run_kem(void) {
    cofferdam_kem_public_key public_key;
    cofferdam_kem_secret_key key;
    uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES];
    uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES];
    CHECK(!cofferdam_kem_generate_key(&public_key, &key, COFFERDAM_SAMPLER_ENCODING, &entropy));
    CHECK(!cofferdam_kem_export_secret_key(bytes, &key));
    CHECK(!cofferdam_kem_import_secret_key(&key, bytes, COFFERDAM_KEM_SECRET_KEY_BYTES));
    reseal_as_version_1("CDks", COFFERDAM_KEM_SECRET_KEY_BYTES);
    CHECK(!cofferdam_kem_import_secret_key(&key, bytes, COFFERDAM_KEM_SECRET_KEY_BYTES));
    check_secret(&key.shares.first.x, 16);
    check_secret(&key.shares.second.x, 16);
    CHECK(!cofferdam_kem_public_key_of(&public_key, &key));
    CHECK(!cofferdam_kem_encapsulate(ciphertext, secret, &public_key, &entropy));
    check_secret(secret, sizeof secret);
    /* The lines branch on the public ciphertext, so runs that are compared need the same one. */
    cofferdam_g2 generator;
    cofferdam_g2_generator(&generator);
    cofferdam_g2_encode(ciphertext, &generator);
    CHECK(!cofferdam_kem_refresh(&key, &entropy));
    CHECK(!cofferdam_kem_decapsulate(secret, &key, ciphertext, sizeof ciphertext, &entropy));
    check_secret(secret, sizeof secret);
    CHECK(!cofferdam_kem_split(&first, &second, &key, &entropy));
    run_halves(ciphertext, sizeof ciphertext);
}

/* The three calls that draw R with a key's sampler. No other code depends on the sampler. */
static void run_sampler(cofferdam_sampler sampler) {
    cofferdam_pairing_mac_tagger tagger;
    cofferdam_pairing_mac_verifier verifier;
    uint8_t tag[COFFERDAM_PAIRING_MAC_DIGEST_BYTES];
    CHECK(!cofferdam_pairing_mac_generate_key(&tagger, &verifier, sampler, COFFERDAM_TAG_DIGEST,
                                              &entropy));
    CHECK(!cofferdam_pairing_mac_refresh(&tagger, &entropy));
    CHECK(!cofferdam_pairing_mac_tag(tag, sizeof tag, &tagger, message, sizeof message, &entropy));
    check_secret(tag, sizeof tag);
    CHECK(!cofferdam_pairing_mac_split(&first, &second, &tagger, &entropy));
    CHECK(!cofferdam_first_half_begin(&first, message, sizeof message, &entropy));
    check_secret(&first.half.share.x, 16);
}

int main(int count, char **arguments) {
    CHECK(count == 2);
    cofferdam_sampler sampler = (cofferdam_sampler)strtol(arguments[1], NULL, 10);
    if (sampler == COFFERDAM_SAMPLER_ENCODING) {
        run_mac();
        run_element_tags();
        run_kem();
    } else {
        run_sampler(sampler);
    }
    return 0;
}
