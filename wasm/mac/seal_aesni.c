#include "common/bytes.h"
#include "mac/seal.h"
#include "primitives/aes/aesni.h"

void cofferdam_seal_import_key(cofferdam_final_key *key,
                               const uint8_t raw[COFFERDAM_AES_KEY_BYTES]) {
    cofferdam_aes_expand(&key->schedule, raw);
}

/* Built in registers: loading a block that was stored byte by byte would stall the processor. */
static __m128i padded(const uint8_t *rest, size_t length) {
    uint64_t end = 0x80;
    for (size_t i = length; i % 8 != 0; i--) {
        end = end << 8 | rest[i - 1];
    }
    return length < 8 ? _mm_set_epi64x(0, (int64_t)end)
                      : _mm_set_epi64x((int64_t)end, (int64_t)load_le64(rest));
}

void cofferdam_seal(uint8_t sum[COFFERDAM_AES_BLOCK_BYTES], const cofferdam_final_key *key,
                    const uint8_t *rest, size_t length) {
    __m128i block = load_block(sum) ^ (padded(rest, length) ^ round_key(&key->schedule, 0));
    middle_rounds(&block, 1, &key->schedule, AES_FULL_ROUNDS);
    store_block(sum, _mm_aesenclast_si128(block, round_key(&key->schedule, AES_FULL_ROUNDS)));
}
