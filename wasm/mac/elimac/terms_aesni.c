/* The zero key's first round key is zero, so a term starts with no key addition. */
#include "mac/elimac/elihash.h"
#include "primitives/aes/aesni.h"

/* Where the next block's input comes from. */
typedef struct {
    const uint8_t *block;
    const uint8_t *subkey;
    /* The last block's number, in every word. */
    __m128i number;
} cursor;

void cofferdam_elihash_prepare(cofferdam_elihash_key *key) {
    (void)key;
}

AES_INLINE __m128i add_stored_group(__m128i sum, const cofferdam_elihash_key *key, cursor *at,
                                    size_t count) {
    __m128i terms[LANES];
    FOR_EACH_LANE(lane, count) {
        terms[lane] = load_block(at->subkey) ^ load_block(at->block);
        at->subkey += AES_BLOCK;
        at->block += AES_BLOCK;
    }
    middle_rounds(terms, count, &key->zero_schedule, TERM_ROUNDS);
    return add_last_rounds(sum, terms, count);
}

AES_INLINE __m128i add_fresh_group(__m128i sum, const cofferdam_elihash_key *key, cursor *at,
                                   size_t count) {
    __m128i terms[LANES], first_key = round_key(&key->subkey_schedule, 0);
    FOR_EACH_LANE(lane, count) {
        at->number = _mm_add_epi32(at->number, _mm_set1_epi32(1));
        terms[lane] = _mm_shuffle_epi8(at->number, _mm_set1_epi32(0x00010203)) ^ first_key;
    }
    middle_rounds(terms, count, &key->subkey_schedule, SUBKEY_ROUNDS);
    __m128i last_key = round_key(&key->subkey_schedule, SUBKEY_ROUNDS);
    FOR_EACH_LANE(lane, count) {
        /* The block joins the round key, off the path that the rounds wait on. */
        terms[lane] = _mm_aesenclast_si128(terms[lane], last_key ^ load_block(at->block));
        at->block += AES_BLOCK;
    }
    middle_rounds(terms, count, &key->zero_schedule, TERM_ROUNDS);
    return add_last_rounds(sum, terms, count);
}

void cofferdam_elihash_add_stored(uint8_t sum[AES_BLOCK], const cofferdam_elihash_key *key,
                                  const uint8_t *subkeys, const uint8_t *blocks, size_t count) {
    cursor at = {.block = blocks, .subkey = subkeys};
    __m128i total = load_block(sum) ^ last_keys(&key->zero_schedule, TERM_ROUNDS, count);
#define ADD_STORED(lanes) total = add_stored_group(total, key, &at, lanes)
    IN_GROUPS(count, ADD_STORED);
    store_block(sum, total);
}

void cofferdam_elihash_add_fresh(uint8_t sum[AES_BLOCK], const cofferdam_elihash_key *key,
                                 uint32_t done, const uint8_t *blocks, size_t count) {
    cursor at = {.block = blocks, .number = _mm_set1_epi32((int)done)};
    __m128i total = load_block(sum) ^ last_keys(&key->zero_schedule, TERM_ROUNDS, count);
#define ADD_FRESH(lanes) total = add_fresh_group(total, key, &at, lanes)
    IN_GROUPS(count, ADD_FRESH);
    store_block(sum, total);
}
