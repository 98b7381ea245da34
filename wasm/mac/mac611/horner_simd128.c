/*
 * The hash is linear in the message's bytes. In a chunk of 32 words, byte j of word i has the
 * coefficient h^(32 - i) * 2^(8j). Each coefficient is kept as four signed 16-bit limbs, so a chunk
 * is four dot products and one reduction, with no parsing into words.
 */
#include <wasm_simd128.h>

#include "common/bytes.h"
#include "mac/mac611/horner.h"

enum { CHUNK_WORDS = 32, CHUNK_BYTES = CHUNK_WORDS * WORD_BYTES, LIMBS = 4, STEP = 8 };
enum { ROW = CHUNK_BYTES + STEP };

/* Keeps the compiler from splitting a pointer into several, which each cost the engine an add. */
#define KEEP_WHOLE(pointer) __asm__("" : "+r"(pointer))

/* The four dot products, each spread over four lanes. */
typedef struct {
    v128_t limb[LIMBS];
} dots;

/* powers[i] = h^(32 - i). Doubling the known range keeps the multiplications independent. */
static void compute_powers(uint64_t powers[CHUNK_WORDS], uint64_t h) {
    uint64_t *end = powers + CHUNK_WORDS;
    end[-1] = h;
    for (int known = 1; known < CHUNK_WORDS; known *= 2) {
        for (int i = 1; i <= known; i++) {
            end[-known - i] = p61_reduce(p61_multiply(end[-known], end[-i]));
        }
    }
}

/* Two coefficients below p, as limbs in [-2^15, 2^15), interleaved: limb 0 of both comes first. */
static inline v128_t signed_limbs(v128_t pair) {
    const v128_t half = wasm_i64x2_splat(0x800080008000);
    v128_t limbs = wasm_v128_xor(wasm_i64x2_add(pair, half), half);
    return wasm_i16x8_shuffle(limbs, limbs, 0, 4, 1, 5, 2, 6, 3, 7);
}

/* Writes 8 columns: the word's 7, and one that the next word overwrites. */
static void store_word_columns(cofferdam_mac611_subkey *subkey, size_t word) {
    uint64_t power = subkey->powers[word];
    v128_t pair = wasm_u64x2_make(power, p61_shift(power, 8));
    v128_t rows[4];
    for (int i = 0; i < 4; i++) {
        rows[i] = signed_limbs(pair);
        pair = wasm_v128_or(wasm_v128_and(wasm_i64x2_shl(pair, 16), wasm_u64x2_splat(P61)),
                            wasm_u64x2_shr(pair, 61 - 16));
    }
    /* Transposing turns "all limbs of two bytes" into "one limb of all bytes". */
    v128_t low01 = wasm_i32x4_shuffle(rows[0], rows[1], 0, 4, 1, 5);
    v128_t low23 = wasm_i32x4_shuffle(rows[2], rows[3], 0, 4, 1, 5);
    v128_t high01 = wasm_i32x4_shuffle(rows[0], rows[1], 2, 6, 3, 7);
    v128_t high23 = wasm_i32x4_shuffle(rows[2], rows[3], 2, 6, 3, 7);
    int16_t *column = subkey->limbs + word * WORD_BYTES;
    wasm_v128_store(column, wasm_i64x2_shuffle(low01, low23, 0, 2));
    wasm_v128_store(column + ROW, wasm_i64x2_shuffle(low01, low23, 1, 3));
    wasm_v128_store(column + 2 * ROW, wasm_i64x2_shuffle(high01, high23, 0, 2));
    wasm_v128_store(column + 3 * ROW, wasm_i64x2_shuffle(high01, high23, 1, 3));
}

void cofferdam_mac611_prepare(cofferdam_mac611_subkey *subkey) {
    compute_powers(subkey->powers, subkey->value);
    for (size_t word = 0; word < CHUNK_WORDS; word++) {
        store_word_columns(subkey, word);
    }
}

/* Adds the terms of 8 bytes, widened to 16 bits each. `column` points into the first limb's row. */
static inline void accumulate(dots *d, v128_t bytes, const int16_t *column) {
    for (int l = 0; l < LIMBS; l++) {
        v128_t limbs = wasm_v128_load(column + l * ROW);
        d->limb[l] = wasm_i32x4_add(d->limb[l], wasm_i32x4_dot_i16x8(bytes, limbs));
    }
}

static inline v128_t add_pairs(v128_t a, v128_t b) {
    return wasm_i32x4_add(wasm_i32x4_shuffle(a, b, 0, 4, 1, 5),
                          wasm_i32x4_shuffle(a, b, 2, 6, 3, 7));
}

/* The chunk's terms, below 2^63. */
static inline uint64_t total_of(const dots *d) {
    v128_t low = add_pairs(d->limb[0], d->limb[1]);
    v128_t high = add_pairs(d->limb[2], d->limb[3]);
    /* A whole dot product fits a lane: 224 * 255 * 2^15 < 2^31. */
    v128_t total =
        wasm_i32x4_add(wasm_i64x2_shuffle(low, high, 0, 2), wasm_i64x2_shuffle(low, high, 1, 3));
    /* Each half is within 2^48 of zero, and adding p makes it positive. */
    uint64_t below = P61 + (uint64_t)((int64_t)wasm_i32x4_extract_lane(total, 1) * 65536 +
                                      wasm_i32x4_extract_lane(total, 0));
    uint64_t above = P61 + (uint64_t)((int64_t)wasm_i32x4_extract_lane(total, 3) * 65536 +
                                      wasm_i32x4_extract_lane(total, 2));
    return below + p61_shift(above, 32);
}

/* sum * power + the chunk's terms. The result is at most p + 7. */
static inline uint64_t end_chunk(uint64_t sum, uint64_t power, const dots *d) {
    return p61_fold(p61_multiply(sum, power) + total_of(d));
}

/* Two chunks share each load of the limbs. */
static uint64_t two_chunks(uint64_t sum, const uint8_t *bytes,
                           const cofferdam_mac611_subkey *subkey) {
    dots first = {0}, second = {0};
    const int16_t *column = subkey->limbs;
    /* Unrolled, V8 hoists every load and runs out of registers. */
#pragma clang loop unroll(disable)
    for (const uint8_t *end = bytes + CHUNK_BYTES; bytes != end; bytes += STEP, column += STEP) {
        KEEP_WHOLE(bytes);
        KEEP_WHOLE(column);
        accumulate(&first, wasm_u16x8_load8x8(bytes), column);
        accumulate(&second, wasm_u16x8_load8x8(bytes + CHUNK_BYTES), column);
    }
    return end_chunk(end_chunk(sum, subkey->powers[0], &first), subkey->powers[0], &second);
}

/* Adds the terms of at least 8 bytes, whose columns start at `column`. */
static inline void accumulate_all(dots *d, const uint8_t *bytes, size_t length,
                                  const int16_t *column) {
    const uint8_t *last = bytes + length - STEP;
#pragma clang loop unroll(disable)
    for (; bytes < last; bytes += STEP, column += STEP) {
        KEEP_WHOLE(column);
        accumulate(d, wasm_u16x8_load8x8(bytes), column);
    }
    /* Read the last bytes from behind. Zeros shift in, and cancel the columns past them. */
    uint64_t rest = load_le64(last) >> 8 * (bytes - last);
    accumulate(d, wasm_u16x8_extend_low_u8x16(wasm_u64x2_splat(rest)), column);
}

/* 2 to 32 words, which take the last columns of a chunk. */
static uint64_t short_chunk(uint64_t sum, const uint8_t *bytes, size_t count,
                            const cofferdam_mac611_subkey *subkey) {
    dots d = {0};
    accumulate_all(&d, bytes, count * WORD_BYTES,
                   subkey->limbs + (CHUNK_WORDS - count) * WORD_BYTES);
    return end_chunk(sum, subkey->powers[CHUNK_WORDS - count], &d);
}

/* A short last word and the length are columns like any other, so nothing is left to multiply. */
uint64_t cofferdam_mac611_hash_short(const uint8_t *message, size_t length,
                                     const cofferdam_mac611_subkey *subkey) {
    const int16_t *length_column = subkey->limbs + CHUNK_BYTES - WORD_BYTES;
    dots d = {0};
    accumulate(&d, wasm_u32x4_make((uint32_t)length, 0, 0, 0), length_column);
    accumulate_all(&d, message, length,
                   length_column - (length + WORD_BYTES - 1) / WORD_BYTES * WORD_BYTES);
    return total_of(&d);
}

uint64_t cofferdam_mac611_horner(uint64_t sum, const uint8_t *words, size_t count,
                                 const cofferdam_mac611_subkey *subkey) {
    for (; count >= 2 * CHUNK_WORDS; count -= 2 * CHUNK_WORDS, words += 2 * CHUNK_BYTES) {
        sum = two_chunks(sum, words, subkey);
    }
    while (count >= 2) {
        size_t taken = count < CHUNK_WORDS ? count : CHUNK_WORDS;
        sum = short_chunk(sum, words, taken, subkey);
        count -= taken;
        words += taken * WORD_BYTES;
    }
    return count == 0 ? sum
                      : cofferdam_mac611_step(sum, load_word(words, WORD_BYTES), subkey->value);
}
