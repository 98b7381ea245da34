#include "primitives/aes/aesni.h"

void cofferdam_aes_expand(cofferdam_aes_schedule *schedule,
                          const uint8_t key[COFFERDAM_AES_KEY_BYTES]) {
    uint8_t *out = (uint8_t *)schedule;
    __m128i current = load_block(key);
    store_block(out, current);
    for (unsigned round = 0; round < AES_FULL_ROUNDS; round++) {
        current = next_round_key(current, round);
        out += AES_BLOCK;
        store_block(out, current);
    }
}

/* The blocks are independent, so the processor overlaps them by itself. */
void cofferdam_aes_encrypt_rounds(uint8_t *out, const cofferdam_aes_schedule *schedule,
                                  const uint8_t *in, size_t blocks, unsigned rounds) {
    for (; blocks > 0; blocks--, in += AES_BLOCK, out += AES_BLOCK) {
        __m128i block = load_block(in) ^ round_key(schedule, 0);
        middle_rounds(&block, 1, schedule, rounds);
        store_block(out, _mm_aesenclast_si128(block, round_key(schedule, rounds)));
    }
}
