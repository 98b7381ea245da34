#include "check.h"
#include "mac/mac611/horner.h"
#include "primitives/noekeon/noekeon.h"

enum { SEGMENT_BYTES = 7168, TAG_BYTES = COFFERDAM_MAC611_TAG_BYTES };

static const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES] = {1, 2, 3, 4, 5, 6, 7, 8};

static void seeded_key(cofferdam_mac611_key *key, uint32_t seed) {
    uint8_t raw[COFFERDAM_MAC611_KEY_BYTES];
    seeded_bytes(&seed, raw, sizeof raw);
    cofferdam_mac611_import_key(key, raw);
}

static uint64_t slow_multiply(uint64_t a, uint64_t b) {
    return (uint64_t)((unsigned __int128)a * b % P61);
}

/* The designers' first vector for direct-key mode. */
static void noekeon_gives_the_known_answer(void) {
    const uint32_t key[4] = {0};
    const uint32_t expected[4] = {0xb1656851, 0x699e29fa, 0x24b70148, 0x503d2dfc};
    uint32_t block[4] = {0};
    cofferdam_noekeon_encrypt(block, key);
    CHECK(memcmp(block, expected, sizeof block) == 0);
}

static void the_field_holds_at_its_bounds(void) {
    const uint64_t left[] = {0, 1, UINT32_MAX, P61 - 1, P61, SUM_BOUND, INT64_MAX};
    const uint64_t right[] = {0, 1, UINT32_MAX, P61 - 1, P61, P61 + 8};
    for (size_t i = 0; i < sizeof left / sizeof *left; i++) {
        for (size_t j = 0; j < sizeof right / sizeof *right; j++) {
            uint64_t product = p61_multiply(left[i], right[j]);
            CHECK(product <= P61 + 7);
            CHECK(p61_reduce(product) == slow_multiply(left[i], right[j]));
        }
    }
    CHECK(p61_reduce(UINT64_MAX) == UINT64_MAX % P61);
}

/* Every length near a rekey, and a sample between. */
static size_t next_length(size_t length) {
    size_t offset = length % SEGMENT_BYTES;
    return length + (offset < 40 || offset > SEGMENT_BYTES - 100 ? 1 : 79);
}

/* Each message is a heap block of its exact size, so the sanitizer sees any read past it. */
static void streams_equal_one_call(void) {
    static cofferdam_mac611_key key;
    seeded_key(&key, 1);
    uint32_t seed = 2;
    for (size_t length = 1; length < 3 * SEGMENT_BYTES; length = next_length(length)) {
        uint8_t *message = malloc(length), tag[TAG_BYTES];
        CHECK(message != NULL);
        seeded_bytes(&seed, message, length);
        cofferdam_mac611_tag(tag, &key, message, length, nonce);

        cofferdam_mac611_stream stream;
        size_t cut = seed % length;
        cofferdam_mac611_init(&stream, &key, nonce);
        CHECK(cofferdam_mac611_update(&stream, message, cut) == COFFERDAM_OK);
        CHECK(cofferdam_mac611_update(&stream, NULL, 0) == COFFERDAM_OK);
        CHECK(cofferdam_mac611_update(&stream, message + cut, length - cut) == COFFERDAM_OK);
        CHECK(cofferdam_mac611_final_verify(&stream, tag));
        CHECK(stream.key == NULL && stream.hash.sum == 0);

        message[cut] ^= 1;
        CHECK(!cofferdam_mac611_verify(&key, message, length, tag, nonce));
        free(message);
    }
}

static void a_stream_stops_at_its_limit(void) {
    static cofferdam_mac611_key key;
    cofferdam_mac611_stream stream;
    seeded_key(&key, 3);
    cofferdam_mac611_init(&stream, &key, nonce);
    stream.length = COFFERDAM_MAC611_MAX_MESSAGE_BYTES - 2;
    CHECK(cofferdam_mac611_update(&stream, nonce, 3) == COFFERDAM_LIMIT_EXCEEDED);
    CHECK(cofferdam_mac611_update(&stream, nonce, 2) == COFFERDAM_OK);
    CHECK(cofferdam_mac611_update(&stream, nonce, 1) == COFFERDAM_LIMIT_EXCEEDED);
}

/* Anyone can compute the tags of an all-zero context. */
static void a_wiped_key_and_an_ended_stream_are_refused(void) {
    static cofferdam_mac611_key key;
    cofferdam_mac611_stream stream;
    uint8_t tag[TAG_BYTES];
    key.tag_length = COFFERDAM_MAC611_TAG_BYTES;
    CHECK(cofferdam_mac611_tag(tag, &key, NULL, 0, nonce) == COFFERDAM_OK);
    cofferdam_mac611_init(&stream, &key, nonce);
    cofferdam_wipe(&key, sizeof key);
    CHECK(!cofferdam_mac611_verify(&key, NULL, 0, tag, nonce));
    CHECK(!cofferdam_mac611_final_verify(&stream, tag));
    CHECK(cofferdam_mac611_tag(tag, &key, NULL, 0, nonce) == COFFERDAM_DESTROYED);
    CHECK(cofferdam_mac611_update(&stream, nonce, 8) == COFFERDAM_DESTROYED);
    CHECK(cofferdam_mac611_final(tag, &stream) == COFFERDAM_DESTROYED);
}

/* Whether two 7168-byte messages, +1 apart in the first word and -1 in the last, share a tag. */
static bool pair_collides_under(uint64_t subkey) {
    static cofferdam_mac611_key key;
    static uint8_t one[SEGMENT_BYTES], other[SEGMENT_BYTES];
    uint8_t tag[TAG_BYTES];
    one[SEGMENT_BYTES - WORD_BYTES] = 1;
    other[0] = 1;
    seeded_key(&key, 4);
    key.subkey.value = subkey;
    cofferdam_mac611_prepare(&key.subkey);
    cofferdam_mac611_tag(tag, &key, one, sizeof one, nonce);
    return cofferdam_mac611_verify(&key, other, sizeof other, tag, nonce);
}

/*
 * The pair's hashes differ by h^1024 - h. Since 1023 divides p - 1, that has 1024 roots, so with a
 * repeated nonce one query forges with probability 2^-51. The paper's bound counts one root.
 */
static void a_fixed_pair_collides_on_1024_weak_subkeys(void) {
    uint64_t root = 1; /* 37 generates the field's multiplicative group. */
    for (uint64_t base = 37, exponent = (P61 - 1) / 1023; exponent > 0; exponent >>= 1) {
        root = exponent & 1 ? slow_multiply(root, base) : root;
        base = slow_multiply(base, base);
    }
    CHECK(pair_collides_under(0));
    size_t weak = 1;
    uint64_t subkey = 1;
    do {
        CHECK(pair_collides_under(subkey));
        weak++;
        subkey = slow_multiply(subkey, root);
    } while (subkey != 1);
    CHECK(weak == 1024);
    CHECK(!pair_collides_under(root + 1));
}

int main(void) {
    noekeon_gives_the_known_answer();
    the_field_holds_at_its_bounds();
    streams_equal_one_call();
    a_stream_stops_at_its_limit();
    a_wiped_key_and_an_ended_stream_are_refused();
    a_fixed_pair_collides_on_1024_weak_subkeys();
    return 0;
}
