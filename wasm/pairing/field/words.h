/* Branch-free steps on numbers of 32-bit words, least significant first. Arguments may coincide. */
#ifndef COFFERDAM_PAIRING_FIELD_WORDS_H
#define COFFERDAM_PAIRING_FIELD_WORDS_H

#include "common/bytes.h"
#include "common/multiply.h"
#include "pairing/field/field.h"

#define FP_WORDS ((size_t)COFFERDAM_FP_WORDS)

static const uint32_t modulus[FP_WORDS] = {CURVE_P};

/* out = a + (b & mask). Returns the carry. */
static inline uint32_t words_add_if(uint32_t *out, const uint32_t *a, const uint32_t *b,
                                    uint32_t mask, size_t count) {
    uint64_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        carry += (uint64_t)a[i] + (b[i] & mask);
        out[i] = (uint32_t)carry;
        carry >>= 32;
    }
    return (uint32_t)carry;
}

static inline uint32_t words_add(uint32_t *out, const uint32_t *a, const uint32_t *b,
                                 size_t count) {
    return words_add_if(out, a, b, UINT32_MAX, count);
}

/* Returns the borrow. */
static inline uint32_t words_sub(uint32_t *out, const uint32_t *a, const uint32_t *b,
                                 size_t count) {
    int64_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        carry += (int64_t)a[i] - b[i];
        out[i] = (uint32_t)carry;
        carry >>= 32;
    }
    return (uint32_t)carry & 1;
}

/* out += a * factor. Returns the word that is carried out. */
static inline uint32_t words_add_multiple(uint32_t *out, const uint32_t *a, uint32_t factor,
                                          size_t count) {
    uint64_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        carry += word_product(a[i], factor) + out[i];
        out[i] = (uint32_t)carry;
        carry >>= 32;
    }
    return (uint32_t)carry;
}

/* `shift` is 1 to 31. */
static inline void words_shift_right(uint32_t *out, const uint32_t *a, unsigned shift,
                                     size_t count) {
    for (size_t i = 0; i + 1 < count; i++) {
        out[i] = a[i] >> shift | a[i + 1] << (32 - shift);
    }
    out[count - 1] = a[count - 1] >> shift;
}

/* a mod m, for a < 2m. */
static inline void words_reduce_once(uint32_t *out, const uint32_t *a, const uint32_t *m,
                                     size_t count) {
    words_add_if(out, out, m, ct_mask_from_bit(words_sub(out, a, m, count)), count);
}

/* Whether a < b, as a mask, for numbers as long as p. */
static inline uint32_t words_below(const uint32_t *a, const uint32_t *b) {
    uint32_t difference[FP_WORDS];
    return ct_mask_from_bit(words_sub(difference, a, b, FP_WORDS));
}

static inline void words_from_bytes(uint32_t *out, const uint8_t *big_endian, size_t count) {
    for (size_t i = 0; i < count; i++) {
        out[i] = load_be32(big_endian + 4 * (count - 1 - i));
    }
}

static inline void words_to_bytes(uint8_t *big_endian, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        store_be32(big_endian + 4 * i, words[count - 1 - i]);
    }
}

/* Asserts, in the checking build, that an element is below p, or a wide number below p R. */
#define BOUND_FP(a) CT_BOUND(words_below((a)->words, modulus))
#define BOUND_WIDE(a) CT_BOUND(words_below((a)->words + FP_WORDS, modulus))

#endif
