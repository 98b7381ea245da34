#include "check.h"
#include "cofferdam/aes.h"

enum { BLOCK = COFFERDAM_AES_BLOCK_BYTES, MOST = 23 };

/* FIPS 197, appendix C.1. */
static void known_answer(void) {
    uint8_t key[BLOCK], block[BLOCK];
    for (unsigned i = 0; i < BLOCK; i++) {
        key[i] = (uint8_t)i;
        block[i] = (uint8_t)(0x11 * i);
    }
    cofferdam_aes128_encrypt(key, key, block, 1);
    CHECK(equals_hex(key, "69c4e0d86a7b0430d8cdb78070b4c55a"));
}

static void blocks_stand_alone_in_place_and_misaligned(void) {
    uint32_t seed = 1;
    for (size_t blocks = 0; blocks <= MOST; blocks++) {
        uint8_t key[BLOCK], data[1 + MOST * BLOCK], expected[sizeof data];
        seeded_bytes(&seed, key, sizeof key);
        seeded_bytes(&seed, data, sizeof data);
        memcpy(expected, data, sizeof data);
        for (size_t i = 0; i < blocks; i++) {
            cofferdam_aes128_encrypt(expected + 1 + i * BLOCK, key, data + 1 + i * BLOCK, 1);
        }
        cofferdam_aes128_encrypt(data + 1, key, data + 1, blocks);
        CHECK(memcmp(data, expected, sizeof data) == 0);
    }
}

int main(void) {
    known_answer();
    blocks_stand_alone_in_place_and_misaligned();
    return 0;
}
