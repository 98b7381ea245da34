/* Each round key is derived beside the round that uses it, so no schedule reaches memory. */
#include "primitives/aes/aesni.h"

AES_INLINE void encrypt_together(uint8_t *out, __m128i key, const uint8_t *in, size_t count) {
    __m128i blocks[LANES];
    FOR_EACH_LANE(lane, count) {
        blocks[lane] = load_block(in + lane * AES_BLOCK) ^ key;
    }
#pragma GCC unroll 9
    for (unsigned round = 0; round < AES_FULL_ROUNDS - 1; round++) {
        key = next_round_key(key, round);
        FOR_EACH_LANE(lane, count) {
            blocks[lane] = _mm_aesenc_si128(blocks[lane], key);
        }
    }
    key = next_round_key(key, AES_FULL_ROUNDS - 1);
    FOR_EACH_LANE(lane, count) {
        store_block(out + lane * AES_BLOCK, _mm_aesenclast_si128(blocks[lane], key));
    }
}

void cofferdam_aes128_encrypt(uint8_t *out, const uint8_t key[COFFERDAM_AES_KEY_BYTES],
                              const uint8_t *in, size_t blocks) {
    __m128i first = load_block(key);
    size_t offset = 0;
#define STEP(lanes)                                                                                \
    __asm__ volatile("" : "+x"(first)); /* So that round keys are not kept for the next group. */  \
    encrypt_together(out + offset, first, in + offset, lanes);                                     \
    offset += (size_t)(lanes)*AES_BLOCK
    IN_GROUPS(blocks, STEP);
}
