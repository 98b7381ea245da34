#include "check.h"
#include "cofferdam/derive_key.h"
#include "cofferdam/macs.h"

enum { LONGEST = 330, GUARD = 0xa5 };

static bool all_zero(const void *memory, size_t length) {
    const uint8_t *bytes = memory;
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, length - 1) == 0;
}

/* A message in a block of exactly its size, so that the sanitizer sees any read past it. */
static uint8_t *new_message(uint32_t seed, size_t length) {
    uint8_t *message = length > 0 ? malloc(length) : NULL;
    seeded_bytes(&seed, message, length);
    return message;
}

/* Whole and streamed tags agree at every length, are cut as asked, and alone verify. */
#define DEFINE_TEST(mac)                                                                           \
    static void test_##mac(const uint8_t *raw) {                                                   \
        cofferdam_##mac##_key key;                                                                 \
        cofferdam_##mac##_stream stream;                                                           \
        CHECK(cofferdam_##mac##_import_key(&key, raw, 7) == COFFERDAM_INVALID_ARGUMENT);           \
        CHECK(cofferdam_##mac##_import_key(&key, raw, 17) == COFFERDAM_INVALID_ARGUMENT);          \
        for (size_t length = 0; length <= LONGEST; length++) {                                     \
            size_t tag_length = 8 + length % 9, cut = length / 3;                                  \
            uint8_t *message = new_message((uint32_t)length, length);                              \
            uint8_t tag[17];                                                                       \
            memset(tag, GUARD, sizeof tag);                                                        \
            CHECK(cofferdam_##mac##_import_key(&key, raw, tag_length) == COFFERDAM_OK);            \
            CHECK(cofferdam_##mac##_tag(tag, &key, message, length) == COFFERDAM_OK);              \
            CHECK(tag[tag_length] == GUARD);                                                       \
            CHECK(cofferdam_##mac##_verify(&key, message, length, tag));                           \
            cofferdam_##mac##_init(&stream, &key);                                                 \
            CHECK(cofferdam_##mac##_update(&stream, message, cut) == COFFERDAM_OK);                \
            CHECK(cofferdam_##mac##_update(&stream, cut ? message + cut : message,                 \
                                           length - cut) == COFFERDAM_OK);                         \
            CHECK(cofferdam_##mac##_final_verify(&stream, tag));                                   \
            CHECK(all_zero(&stream, offsetof(cofferdam_##mac##_stream, key)));                     \
            tag[tag_length - 1] ^= 1;                                                              \
            CHECK(!cofferdam_##mac##_verify(&key, message, length, tag));                          \
            free(message);                                                                         \
        }                                                                                          \
    }

/* A stream placed just short of its limit takes the last byte and no more, and never wraps. */
#define DEFINE_LIMIT_TEST(mac, limit, piece)                                                       \
    static void test_##mac##_limit(const uint8_t *raw) {                                           \
        cofferdam_##mac##_key key;                                                                 \
        cofferdam_##mac##_stream stream;                                                           \
        uint8_t part[2 * (piece)] = {0}, tag[16];                                                  \
        CHECK(cofferdam_##mac##_import_key(&key, raw, 16) == COFFERDAM_OK);                        \
        CHECK(cofferdam_##mac##_tag(tag, &key, part, (limit) + 1) == COFFERDAM_LIMIT_EXCEEDED);    \
        CHECK(!cofferdam_##mac##_verify(&key, part, (limit) + 1, tag));                            \
        cofferdam_##mac##_init(&stream, &key);                                                     \
        stream.state.pieces = UINT32_MAX - 1;                                                      \
        stream.state.room -= (uint64_t)stream.state.pieces * (piece);                              \
        CHECK(cofferdam_##mac##_update(&stream, part, sizeof part) == COFFERDAM_LIMIT_EXCEEDED);   \
        CHECK(cofferdam_##mac##_update(&stream, part, sizeof part - 1) == COFFERDAM_OK);           \
        CHECK(cofferdam_##mac##_update(&stream, part, 1) == COFFERDAM_LIMIT_EXCEEDED);             \
        CHECK(stream.state.pieces == UINT32_MAX && stream.state.pending_length == (piece)-1);      \
    }

/* An ended stream, a wiped key and its open streams make no tag, and accept none. */
#define DEFINE_WIPED_TEST(mac)                                                                     \
    static void test_##mac##_wiped(const uint8_t *raw) {                                           \
        cofferdam_##mac##_key key;                                                                 \
        cofferdam_##mac##_stream streams[2];                                                       \
        uint8_t tag[16];                                                                           \
        CHECK(cofferdam_##mac##_import_key(&key, raw, sizeof tag) == COFFERDAM_OK);                \
        cofferdam_##mac##_init(&streams[0], &key);                                                 \
        cofferdam_##mac##_init(&streams[1], &key);                                                 \
        CHECK(cofferdam_##mac##_final(tag, &streams[0]) == COFFERDAM_OK);                          \
        for (size_t i = 0; i < 2; i++) {                                                           \
            CHECK(cofferdam_##mac##_update(&streams[i], raw, 1) == COFFERDAM_DESTROYED);           \
            CHECK(cofferdam_##mac##_final(tag, &streams[i]) == COFFERDAM_DESTROYED);               \
            CHECK(!cofferdam_##mac##_final_verify(&streams[i], tag));                              \
            cofferdam_wipe(&key, sizeof key);                                                      \
        }                                                                                          \
        CHECK(cofferdam_##mac##_tag(tag, &key, raw, 1) == COFFERDAM_DESTROYED);                    \
        CHECK(!cofferdam_##mac##_verify(&key, raw, 1, tag));                                       \
    }

DEFINE_TEST(elimac)
DEFINE_TEST(lightmac)
DEFINE_TEST(chaskey)
DEFINE_WIPED_TEST(elimac)
DEFINE_WIPED_TEST(lightmac)
DEFINE_WIPED_TEST(chaskey)
DEFINE_LIMIT_TEST(elimac, COFFERDAM_ELIMAC_MAX_MESSAGE_BYTES, 16)
DEFINE_LIMIT_TEST(lightmac, COFFERDAM_LIGHTMAC_MAX_MESSAGE_BYTES, 12)

/* A received tag of any other length is refused. The sanitizer sees a read past its end. */
#define DEFINE_SIZED_TEST(mac, ...)                                                                \
    static void test_##mac##_sized(const uint8_t *raw) {                                           \
        cofferdam_##mac##_key key;                                                                 \
        cofferdam_##mac##_stream stream;                                                           \
        uint8_t tag[17] = {0};                                                                     \
        CHECK(cofferdam_mac_import_key(&key, &cofferdam_##mac, raw, 8) == COFFERDAM_OK);           \
        CHECK(cofferdam_mac_tag(tag, &cofferdam_##mac, &key, raw, 20, raw) == COFFERDAM_OK);       \
        for (size_t length = 1; length <= sizeof tag; length++) {                                  \
            uint8_t *received = memcpy(new_message(0, length), tag, length);                       \
            CHECK(cofferdam_##mac##_verify_sized(&key, raw, 20, __VA_ARGS__) == (length == 8));    \
            cofferdam_mac_init(&stream, &cofferdam_##mac, &key, raw);                              \
            CHECK(cofferdam_##mac##_update(&stream, raw, 20) == COFFERDAM_OK);                     \
            CHECK(cofferdam_##mac##_final_verify_sized(&stream, received, length) ==               \
                  (length == 8));                                                                  \
            CHECK(all_zero(&stream, sizeof stream));                                               \
            free(received);                                                                        \
        }                                                                                          \
    }

DEFINE_SIZED_TEST(mac611, received, length, raw)
DEFINE_SIZED_TEST(elimac, received, length)
DEFINE_SIZED_TEST(lightmac, received, length)
DEFINE_SIZED_TEST(chaskey, received, length)

/* The calls of mac.h, on contexts of exactly the sizes that the descriptor gives. */
static void test_descriptor(const char *name, const uint8_t *raw) {
    const cofferdam_mac *mac = cofferdam_mac_named(name);
    CHECK(strcmp(mac->name, name) == 0);
    CHECK(mac->key_size <= sizeof(cofferdam_any_mac_key));
    CHECK(mac->stream_size <= sizeof(cofferdam_any_mac_stream));
    void *key = new_message(0, mac->key_size), *stream = new_message(0, mac->stream_size);
    const uint8_t *nonce = mac->nonce_bytes > 0 ? raw : NULL;
    uint8_t tag[COFFERDAM_MAC_MAX_TAG_BYTES], streamed[sizeof tag];
    size_t size = mac->tag_bytes;
    CHECK(cofferdam_mac_import_key(key, mac, raw, size + 1) == COFFERDAM_INVALID_ARGUMENT);
    CHECK(cofferdam_mac_import_key(key, mac, raw, size) == COFFERDAM_OK);
    CHECK(cofferdam_mac_tag(tag, mac, key, raw, 30, nonce) == COFFERDAM_OK);
    CHECK(cofferdam_mac_verify(mac, key, raw, 30, tag, size, nonce));
    CHECK(!cofferdam_mac_verify(mac, key, raw, 29, tag, size, nonce));
    CHECK(!cofferdam_mac_verify(mac, key, raw, 30, NULL, 0, nonce));
    cofferdam_mac_init(stream, mac, key, nonce);
    CHECK(cofferdam_mac_update(mac, stream, raw, 30) == COFFERDAM_OK);
    CHECK(cofferdam_mac_final(streamed, mac, stream) == COFFERDAM_OK);
    CHECK(memcmp(streamed, tag, size) == 0);
    CHECK(!cofferdam_mac_final_verify(mac, stream, NULL, 0));

    bool needs_nonce = mac->nonce_bytes > 0;
    CHECK(cofferdam_mac_verify(mac, key, raw, 30, tag, size, NULL) != needs_nonce);
    CHECK((cofferdam_mac_tag(tag, mac, key, raw, 30, NULL) == COFFERDAM_OK) != needs_nonce);
    cofferdam_mac_init(stream, mac, key, NULL);
    CHECK((cofferdam_mac_update(mac, stream, raw, 30) == COFFERDAM_OK) != needs_nonce);

    /* Chaskey's stream starts as its key, so ending it must wipe it even when the key is gone. */
    cofferdam_wipe(key, mac->key_size);
    CHECK(!cofferdam_mac_verify(mac, key, raw, 30, NULL, 0, nonce));
    CHECK(cofferdam_mac_final(tag, mac, stream) == COFFERDAM_DESTROYED);
    CHECK(all_zero(stream, mac->stream_size));
    free(key);
    free(stream);
}

static void test_precompute(const uint8_t *raw) {
    cofferdam_elimac_key key;
    uint8_t *message = new_message(1, LONGEST);
    uint8_t tag[16];
    CHECK(cofferdam_elimac_import_key(&key, raw, sizeof tag) == COFFERDAM_OK);
    CHECK(cofferdam_elimac_tag(tag, &key, message, LONGEST) == COFFERDAM_OK);
    CHECK(cofferdam_elimac_precompute(tag, &key, COFFERDAM_ELIMAC_MAX_MESSAGE_BYTES + 1) ==
          COFFERDAM_LIMIT_EXCEEDED);
    for (size_t length = 0; length < LONGEST + 40; length += 7) {
        uint8_t *table = new_message(0, length);
        CHECK(cofferdam_elimac_precompute(table, &key, length) == COFFERDAM_OK);
        CHECK(cofferdam_elimac_verify(&key, message, LONGEST, tag));
        free(table);
    }
    cofferdam_wipe(&key, sizeof key);
    CHECK(cofferdam_elimac_precompute(tag, &key, sizeof tag) == COFFERDAM_DESTROYED);
    free(message);
}

/* The answers are those of Node's crypto.hkdfSync. */
static void test_derive_key(void) {
    const uint8_t *secret = (const uint8_t *)"secret", *context = (const uint8_t *)"uplink";
    uint8_t small[16], large[32];
    CHECK(cofferdam_mac611_derive_key(small, secret, 6, context, 6) == COFFERDAM_OK);
    CHECK(equals_hex(small, "50b09241830f75eb07f34517f67f39a1"));
    CHECK(cofferdam_elimac_derive_key(large, secret, 6, context, 6) == COFFERDAM_OK);
    CHECK(equals_hex(large, "25ac8831035f6c3cd04c1b522d2fce7dbe6695de9fa3208f90d8c360eff8ebeb"));
    CHECK(cofferdam_mac_derive_key(large, &cofferdam_mac611, secret, 6, context, 6) ==
          COFFERDAM_OK);
    CHECK(memcmp(large, small, sizeof small) == 0);
    CHECK(cofferdam_lightmac_derive_key(large, secret, 6, NULL, 0) == COFFERDAM_OK);
    CHECK(cofferdam_chaskey_derive_key(small, NULL, 0, context, 6) == COFFERDAM_INVALID_ARGUMENT);
}

int main(void) {
    uint8_t *raw = new_message(4, 32);
    test_elimac(raw);
    test_lightmac(raw);
    test_chaskey(raw);
    test_elimac_wiped(raw);
    test_lightmac_wiped(raw);
    test_chaskey_wiped(raw);
    test_elimac_limit(raw);
    test_lightmac_limit(raw);
    test_mac611_sized(raw);
    test_elimac_sized(raw);
    test_lightmac_sized(raw);
    test_chaskey_sized(raw);
    test_descriptor("mac611", raw);
    test_descriptor("elimac", raw);
    test_descriptor("lightmac", raw);
    test_descriptor("chaskey", raw);
    CHECK(cofferdam_mac_named("mac") == NULL);
    test_precompute(raw);
    test_derive_key();
    free(raw);
    return 0;
}
