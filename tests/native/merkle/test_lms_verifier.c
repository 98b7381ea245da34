/* The two signatures here were made by pyhsslms. Buffers are exact, for the address sanitizer. */
#include "cofferdam/lms.h"
#include "fixtures.h"

typedef cofferdam_status import_call(cofferdam_lms_public_key *, const cofferdam_lms_hash *,
                                     const uint8_t *, size_t);

static buffer resized(buffer b, size_t length) {
    buffer copy = allocate(length);
    memcpy(copy.bytes, b.bytes, length < b.length ? length : b.length);
    return copy;
}

static void check_lengths(const cofferdam_lms_public_key *key, buffer signature) {
    for (size_t length = 1; length < signature.length + 64; length++) {
        buffer s = resized(signature, length);
        CHECK(cofferdam_lms_verify(key, abc, 3, s.bytes, length) == (length == signature.length));
        free(s.bytes);
    }
    CHECK(!cofferdam_lms_verify(key, NULL, 0, NULL, 0));
}

/* Each word at `offsets` is a count of levels, a leaf or a type code, and no other value will do.
 */
static void check_words(const cofferdam_lms_public_key *key, buffer s, const size_t *offsets,
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t *word = s.bytes + offsets[i], original = word[3];
        for (uint8_t value = 0; value <= 25; value++) {
            word[3] = value;
            CHECK(cofferdam_lms_verify(key, abc, 3, s.bytes, s.length) == (value == original));
        }
        word[3] = original;
        word[0] = 0xff;
        CHECK(!cofferdam_lms_verify(key, abc, 3, s.bytes, s.length));
        word[0] = 0;
    }
}

static void check_stream(const cofferdam_lms_public_key *key, buffer s) {
    cofferdam_lms_verify_stream stream;
    cofferdam_lms_verify_init(&stream, key, s.bytes, s.length);
    cofferdam_lms_verify_update(&stream, abc, 1);
    cofferdam_lms_verify_update(&stream, NULL, 0);
    cofferdam_lms_verify_update(&stream, abc + 1, 2);
    CHECK(cofferdam_lms_verify_final(&stream));
    CHECK(!cofferdam_lms_verify_final(&stream));
    CHECK(!cofferdam_lms_verify(key, abc, 2, s.bytes, s.length));
}

static void check_key(const char *name, import_call *import, const cofferdam_lms_hash *hash,
                      uint64_t expected_index, const size_t *offsets, size_t count) {
    buffer encoded = fixture(name, "public-key"), s = fixture(name, "signature");
    const cofferdam_lms_hash *other =
        hash == &cofferdam_lms_sha2 ? &cofferdam_lms_shake256 : &cofferdam_lms_sha2;
    cofferdam_lms_public_key key;
    CHECK(import(&key, other, encoded.bytes, encoded.length) == COFFERDAM_INVALID_ENCODING);
    for (size_t length = 1; length < 80; length++) {
        buffer bytes = resized(encoded, length);
        bool is_whole = length == encoded.length;
        CHECK((import(&key, hash, bytes.bytes, length) == COFFERDAM_OK) == is_whole);
        CHECK(cofferdam_lms_verify(&key, abc, 3, s.bytes, s.length) == is_whole);
        free(bytes.bytes);
    }
    uint64_t index;
    CHECK(import(&key, hash, encoded.bytes, encoded.length) == COFFERDAM_OK);
    CHECK(cofferdam_lms_index_of(&index, &key, s.bytes, s.length) == COFFERDAM_OK);
    CHECK(index == expected_index);
    CHECK(cofferdam_lms_index_of(&index, &key, s.bytes, 8) == COFFERDAM_INVALID_ENCODING);
    check_stream(&key, s);
    check_lengths(&key, s);
    check_words(&key, s, offsets, count);
    free(encoded.bytes);
    free(s.bytes);
}

/* Three levels of height 25 have indices of 75 bits. */
static void check_wide_index(void) {
    enum { TREE = COFFERDAM_LMS_SIGNATURE_BYTES(32, 25, 8), KEY = 56 };
    const uint8_t encoded[4 + KEY] = {0, 0, 0, 3, 0, 0, 0, 9, 0, 0, 0, 4};
    buffer s = allocate(COFFERDAM_HSS_SIGNATURE_BYTES(32, 25, 8, 3));
    s.bytes[3] = 2;
    for (size_t level = 0; level < 3; level++) {
        uint8_t *tree = s.bytes + 4 + level * (TREE + KEY);
        tree[7] = 4;
        tree[TREE - 25 * 32 - 1] = 9;
        memcpy(tree + TREE, encoded + 4, level < 2 ? KEY : 0);
    }
    cofferdam_lms_public_key key;
    uint64_t index;
    CHECK(cofferdam_hss_import_public_key(&key, &cofferdam_lms_sha2, encoded, sizeof encoded) ==
          COFFERDAM_OK);
    s.bytes[6] = 0x20;
    CHECK(cofferdam_lms_index_of(&index, &key, s.bytes, s.length) == COFFERDAM_OK);
    CHECK(index == UINT64_C(1) << 63);
    s.bytes[6] = 0x40;
    CHECK(cofferdam_lms_index_of(&index, &key, s.bytes, s.length) == COFFERDAM_LIMIT_EXCEEDED);
    free(s.bytes);
}

int main(void) {
    enum { TOP_END = 4 + COFFERDAM_LMS_SIGNATURE_BYTES(32, 10, 2), LOW = TOP_END + 56 };
    enum { LOW_END = LOW + COFFERDAM_LMS_SIGNATURE_BYTES(32, 5, 8) };
    const size_t hss_words[] = {0,           4,   8,       TOP_END - 324, TOP_END,
                                TOP_END + 4, LOW, LOW + 4, LOW_END - 164};
    const size_t lms_words[] = {0, 4, COFFERDAM_LMS_SIGNATURE_BYTES(24, 5, 4) - 124};
    check_key("hss-mixed", cofferdam_hss_import_public_key, &cofferdam_lms_sha2, 3 * 32 + 5,
              hss_words, 9);
    check_key("lms-shake256", cofferdam_lms_import_public_key, &cofferdam_lms_shake256, 5,
              lms_words, 3);
    check_wide_index();
    return 0;
}
