#include "cofferdam/merkle.h"
#include "fixtures.h"

typedef cofferdam_status import_call(cofferdam_merkle_public_key *, const cofferdam_merkle_scheme *,
                                     const uint8_t *, size_t);

static cofferdam_status import_mss(cofferdam_merkle_public_key *key,
                                   const cofferdam_merkle_scheme *scheme, const uint8_t *bytes,
                                   size_t length) {
    (void)scheme;
    return cofferdam_mss_import_public_key(key, bytes, length);
}

static void check_signature(const cofferdam_merkle_public_key *key, buffer s) {
    uint64_t index;
    CHECK(cofferdam_merkle_index_of(&index, key, s.bytes, s.length) == COFFERDAM_OK && index == 5);
    CHECK(cofferdam_merkle_verify(key, abc, 3, s.bytes, s.length));
    CHECK(!cofferdam_merkle_verify(key, abc, 2, s.bytes, s.length));
    CHECK(!cofferdam_merkle_verify(key, abc, 3, s.bytes, s.length - 1));
    CHECK(!cofferdam_merkle_verify(key, NULL, 0, NULL, 0));

    cofferdam_merkle_verify_stream stream;
    cofferdam_merkle_verify_init(&stream, key, s.bytes, s.length);
    cofferdam_merkle_verify_update(&stream, abc, 1);
    cofferdam_merkle_verify_update(&stream, NULL, 0);
    cofferdam_merkle_verify_update(&stream, abc + 1, 2);
    CHECK(cofferdam_merkle_verify_final(&stream));
    CHECK(!cofferdam_merkle_verify_final(&stream));
}

static void check_key(const char *name, import_call *import, size_t signature_bound) {
    buffer encoded = fixture(name, "public-key"), signature = fixture(name, "signature");
    cofferdam_merkle_public_key key;
    for (size_t length = 0; length < encoded.length; length++) {
        CHECK(import(&key, &cofferdam_xmss_sha2, encoded.bytes, length) ==
              COFFERDAM_INVALID_ENCODING);
    }
    CHECK(import(&key, &cofferdam_xmss_sha2, encoded.bytes, encoded.length) == COFFERDAM_OK);
    uint8_t again[COFFERDAM_MERKLE_MAX_PUBLIC_KEY_BYTES];
    CHECK(cofferdam_merkle_export_public_key(again, &key) == encoded.length);
    CHECK(memcmp(again, encoded.bytes, encoded.length) == 0);
    CHECK(import == import_mss ? signature.length <= signature_bound
                               : signature.length == signature_bound);
    check_signature(&key, signature);
    free(encoded.bytes);
    free(signature.bytes);
}

static void check_mss_bounds(void) {
    for (uint8_t n = 20; n <= 32; n += 12) {
        for (uint8_t bits = 1; bits <= 8; bits++) {
            cofferdam_merkle_public_key key = {.scheme = &cofferdam_mss,
                                               .params = {COFFERDAM_MSS, n, 10, 1, bits}};
            CHECK(cofferdam_merkle_signature_bytes(&key) <=
                  (size_t)COFFERDAM_MSS_MAX_SIGNATURE_BYTES(n, 10, bits));
        }
    }
}

int main(void) {
    check_key("xmss", cofferdam_xmss_import_public_key, COFFERDAM_XMSS_SIGNATURE_BYTES(24, 10));
    check_key("xmssmt", cofferdam_xmssmt_import_public_key,
              COFFERDAM_XMSSMT_SIGNATURE_BYTES(24, 20, 4));
    check_key("mss", import_mss, COFFERDAM_MSS_MAX_SIGNATURE_BYTES(20, 5, 2));
    check_mss_bounds();
    return 0;
}
