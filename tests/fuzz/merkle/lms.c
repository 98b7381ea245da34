/*
 * The input is a signature under each of two fixed keys, and also a public key and its signature.
 * Nothing is read out of bounds, and only the seed signatures verify. The build puts copies of
 * those in the folder where it runs.
 */
#include "cofferdam/lms.h"

#include "../../native/merkle/fixtures.h"

static bool verifies(const cofferdam_lms_public_key *key, const uint8_t *signature, size_t size) {
    uint64_t index;
    bool is_sound =
        cofferdam_lms_index_of(&index, key, signature, size) != COFFERDAM_INVALID_ENCODING;
    bool is_valid = cofferdam_lms_verify(key, abc, 3, signature, size);
    CHECK(is_sound || !is_valid);
    return is_valid;
}

static void as_key_and_signature(const cofferdam_lms_hash *hash, const uint8_t *data, size_t size) {
    cofferdam_lms_public_key key;
    for (size_t length = 48; length <= 60 && length <= size; length += 4) {
        if (cofferdam_hss_import_public_key(&key, hash, data, length) == COFFERDAM_OK ||
            cofferdam_lms_import_public_key(&key, hash, data, length) == COFFERDAM_OK) {
            CHECK(!verifies(&key, data + length, size - length));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static cofferdam_lms_public_key keys[2];
    static buffer encoded[2], genuine[2];
    if (genuine[0].bytes == NULL) {
        const char *names[] = {"hss-mixed", "lms-shake256"};
        for (size_t i = 0; i < 2; i++) {
            encoded[i] = fixture(names[i], "public-key");
            genuine[i] = fixture(names[i], "signature");
        }
        CHECK(!cofferdam_hss_import_public_key(&keys[0], &cofferdam_lms_sha2, encoded[0].bytes,
                                               encoded[0].length));
        CHECK(!cofferdam_lms_import_public_key(&keys[1], &cofferdam_lms_shake256, encoded[1].bytes,
                                               encoded[1].length));
    }
    for (size_t i = 0; i < 2; i++) {
        bool is_genuine = size == genuine[i].length && memcmp(data, genuine[i].bytes, size) == 0;
        CHECK(verifies(&keys[i], data, size) == is_genuine);
    }
    as_key_and_signature(&cofferdam_lms_sha2, data, size);
    as_key_and_signature(&cofferdam_lms_shake256, data, size);
    return 0;
}
