/* Arithmetic modulo p = 2^61 - 1, where 2^61 = 1: high bits fold down, and doubling is a rotation.
 */
#ifndef COFFERDAM_MAC_MAC611_FIELD_H
#define COFFERDAM_MAC_MAC611_FIELD_H

#include <stdint.h>

#include "common/ct.h"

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

#if defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__)
/* The Cortex-M0+ keeps only 32 bits of a product, and libgcc's wider one branches on a carry. */
static inline uint64_t wide_product(uint32_t a, uint32_t b) {
    uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
    uint32_t low = a0 * b0;
    uint32_t middle = a1 * b0 + (low >> 16);
    uint32_t cross = a0 * b1 + (middle & 0xffff);
    uint32_t high = a1 * b1 + (middle >> 16) + (cross >> 16);
    return (uint64_t)high << 32 | cross << 16 | (low & 0xffff);
}
#else
static inline uint64_t wide_product(uint32_t a, uint32_t b) {
    return (uint64_t)a * b;
}
#endif

/* a * b, for a < 2^63 and b < 2^61 + 8. The result is at most p + 7. */
static inline uint64_t p61_multiply(uint64_t a, uint64_t b) {
    CT_BOUND(a < UINT64_C(1) << 63 && b <= P61 + 8);
    uint32_t a0 = (uint32_t)a, a1 = (uint32_t)(a >> 32);
    uint32_t b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
    /* a1 < 2^31 and b1 <= 2^29, so middle < 2^63 + 2^61 + 2^32, and high < 2^60. */
    uint64_t low = wide_product(a0, b0);
    uint64_t middle = wide_product(a0, b1) + wide_product(a1, b0) + (low >> 32);
    uint64_t high = wide_product(a1, b1);
    /* 2^64 = 8. The sum is below 2^63 + 2^61 + 2^36. */
    return p61_fold((high << 3) + p61_shift(middle, 32) + (uint32_t)low);
}

#endif
