#include "mac/lightmac/terms.h"
#include "primitives/aes/aesni.h"

/* Where the next block's input comes from. */
typedef struct {
    const uint8_t *piece;
    /* The last piece's number, in the first word. */
    __m128i number;
} cursor;

void cofferdam_lightmac_prepare(cofferdam_lightmac_key *key,
                                const uint8_t raw[COFFERDAM_AES_KEY_BYTES]) {
    cofferdam_aes_expand(&key->hash_schedule, raw);
}

/* The piece in the last 12 bytes of a block. Only a group's later lanes may read before theirs. */
AES_INLINE __m128i load_piece(const uint8_t *piece, size_t lane, size_t count) {
    if (lane > 0) {
        return load_block(piece - NUMBER_BYTES) & _mm_set_epi32(-1, -1, -1, 0);
    }
    if (count > 1) {
        return _mm_slli_si128(load_block(piece), NUMBER_BYTES);
    }
    __m128i start = _mm_slli_epi64(_mm_loadl_epi64((const __m128i *)piece), 32);
    return _mm_unpacklo_epi64(start, _mm_loadl_epi64((const __m128i *)(piece + 4)));
}

AES_INLINE __m128i add_group(__m128i sum, const cofferdam_aes_schedule *schedule, cursor *at,
                             size_t count) {
    __m128i blocks[LANES], key = round_key(schedule, 0);
    FOR_EACH_LANE(lane, count) {
        at->number = _mm_add_epi32(at->number, _mm_set_epi32(0, 0, 0, 1));
        __m128i number = _mm_shuffle_epi8(at->number, _mm_set_epi32(-1, -1, -1, 0x00010203));
        blocks[lane] = load_piece(at->piece, lane, count) ^ number ^ key;
        at->piece += PIECE_BYTES;
    }
    middle_rounds(blocks, count, schedule, AES_FULL_ROUNDS);
    return add_last_rounds(sum, blocks, count);
}

void cofferdam_lightmac_add(uint8_t sum[AES_BLOCK], const cofferdam_lightmac_key *key,
                            uint32_t done, const uint8_t *pieces, size_t count) {
    const cofferdam_aes_schedule *schedule = &key->hash_schedule;
    cursor at = {pieces, _mm_cvtsi32_si128((int)done)};
    __m128i total = load_block(sum) ^ last_keys(schedule, AES_FULL_ROUNDS, count);
#define STEP(lanes) total = add_group(total, schedule, &at, lanes)
    IN_GROUPS(count, STEP);
    store_block(sum, total);
}
