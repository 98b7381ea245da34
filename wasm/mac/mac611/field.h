/* Arithmetic modulo p = 2^61 - 1, where 2^61 = 1: high bits fold down, and doubling is a rotation.
 */
#ifndef COFFERDAM_MAC_MAC611_FIELD_H
#define COFFERDAM_MAC_MAC611_FIELD_H

#include <stdint.h>

#include "common/multiply.h"

#define P61 ((UINT64_C(1) << 61) - 1)

/* Any x, to at most p + 7. */
static inline uint64_t p61_fold(uint64_t x) {
    return (x & P61) + (x >> 61);
}

/* Any x, to below p. After the fold, x + 1 carries into bit 61 exactly when x >= p. */
static inline uint64_t p61_reduce(uint64_t x) {
    x = p61_fold(x);
    return (x + ((x + 1) >> 61)) & P61;
}

/* x * 2^bits, for bits from 1 to 60. Below p if x is; below 2^61 + 2^(bits + 3) for any x. */
static inline uint64_t p61_shift(uint64_t x, unsigned bits) {
    return ((x << bits) & P61) + (x >> (61 - bits));
}

/* a * b, for a < 2^63 and b < 2^61 + 8. The result is at most p + 7. */
static inline uint64_t p61_multiply(uint64_t a, uint64_t b) {
    CT_BOUND(a < UINT64_C(1) << 63 && b <= P61 + 8);
    uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32);
    uint32_t b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
    /* a1 < 2^31 and b1 <= 2^29, so middle < 2^63 + 2^61 + 2^32, and high < 2^60. */
    uint64_t low = word_product(a0, b0);
    uint64_t middle = word_product(a0, b1) + word_product(a1, b0) + (low >> 32);
    uint64_t high = word_product(a1, b1);
    /* 2^64 = 8. The sum is below 2^63 + 2^61 + 2^36. */
    return p61_fold((high << 3) + p61_shift(middle, 32) + (uint32_t)low);
}

#endif
