/*
 * AES on x86's own instructions, which take a fixed time. An instruction's result comes several
 * cycles after it starts, so the back ends keep up to LANES blocks in flight.
 */
#ifndef COFFERDAM_AES_AESNI_H
#define COFFERDAM_AES_AESNI_H

#if !defined(__AES__) || !defined(__SSSE3__)
#error "This back end is for x86 with AES-NI. Compile it with -maes -mssse3."
#endif

#include <tmmintrin.h>
#include <wmmintrin.h>

#include "primitives/aes/rounds.h"

enum { LANES = 8 };

/* Unrolled, so that each lane stays in a register. `count` must be a constant. */
#define FOR_EACH_LANE(lane, count)                                                                 \
    _Pragma("GCC unroll 8") for (size_t lane = 0; (lane) < (count); (lane)++)

/* Runs `step(lanes)`, with a constant, until it has covered `count` blocks. */
#define IN_GROUPS(count, step)                                                                     \
    do {                                                                                           \
        for (size_t groups = (count) / LANES; groups > 0; groups--) {                              \
            step(LANES);                                                                           \
        }                                                                                          \
        if ((count)&4) {                                                                           \
            step(4);                                                                               \
        }                                                                                          \
        for (size_t rest = (count) % 4; rest > 0; rest--) {                                        \
            step(1);                                                                               \
        }                                                                                          \
    } while (0)

AES_INLINE __m128i load_block(const uint8_t *in) {
    return _mm_loadu_si128((const __m128i *)in);
}

AES_INLINE void store_block(uint8_t *out, __m128i block) {
    _mm_storeu_si128((__m128i *)out, block);
}

/* A schedule holds FIPS 197's round keys, one after another. */
_Static_assert(sizeof(cofferdam_aes_schedule) >= (size_t)11 * AES_BLOCK, "they must fit");

AES_INLINE __m128i round_key(const cofferdam_aes_schedule *schedule, size_t round) {
    /* Otherwise the compiler hoists the keys out of a loop, and leaves copies on the stack. */
    __asm__ volatile("" : "+r"(schedule));
    return load_block((const uint8_t *)schedule + round * AES_BLOCK);
}

/* With four equal columns ShiftRows does nothing, so a last round is SubWord and an addition. */
AES_INLINE __m128i next_round_key(__m128i key, unsigned round) {
    __m128i rotated = _mm_shuffle_epi8(key, _mm_set1_epi32(0x0c0f0e0d));
    __m128i word = _mm_aesenclast_si128(rotated, _mm_set1_epi32((int)aes_round_constant(round)));
    key ^= _mm_slli_si128(key, 4);
    key ^= _mm_slli_si128(key, 8);
    return key ^ word;
}

/* All of a cipher of `rounds` rounds but its first key addition and its last round. */
AES_INLINE void middle_rounds(__m128i *blocks, size_t count, const cofferdam_aes_schedule *schedule,
                              size_t rounds) {
#pragma GCC unroll 9
    for (size_t round = 1; round < rounds; round++) {
        __m128i key = round_key(schedule, round);
        FOR_EACH_LANE(lane, count) {
            blocks[lane] = _mm_aesenc_si128(blocks[lane], key);
        }
    }
}

/*
 * Adds the last rounds of `count` blocks to a sum, but not their round key. The instruction ends
 * with an addition, so the sum takes that key's place at no cost.
 */
AES_INLINE __m128i add_last_rounds(__m128i sum, const __m128i *blocks, size_t count) {
    __m128i parts[2] = {sum, _mm_setzero_si128()};
    FOR_EACH_LANE(lane, count) {
        parts[lane % 2] = _mm_aesenclast_si128(blocks[lane], parts[lane % 2]);
    }
    return parts[0] ^ parts[1];
}

/* What add_last_rounds left out for `count` blocks in all: the round keys cancel in pairs. */
AES_INLINE __m128i last_keys(const cofferdam_aes_schedule *schedule, size_t rounds, size_t count) {
    return count % 2 ? round_key(schedule, rounds) : _mm_setzero_si128();
}

#endif
