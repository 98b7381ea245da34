/*
 * Products of secret words. C's own `*` is constant-time only on some processors, so each target
 * gets the fastest of three methods that is known to be. Define COFFERDAM_MULTIPLIER to override
 * it:
 *
 *   64  The instruction for a 64-bit product takes a fixed time.
 *   32  Only the one for a 32-bit product does. The Cortex-M3's long multiply ends early on small
 *       operands; the M0, M0+ and M23 have none, and the compiler's routine branches on a carry.
 *   0   There is no multiplier, as in RV32I, or we do not know its timing.
 */
#ifndef COFFERDAM_COMMON_MULTIPLY_H
#define COFFERDAM_COMMON_MULTIPLY_H

#include "common/ct.h"

#ifndef COFFERDAM_MULTIPLIER
#if defined(__x86_64__) || defined(__i386__) || defined(__aarch64__) || defined(__wasm__) ||       \
    defined(__riscv_mul) || defined(__riscv_zmmul) || defined(__ARM_ARCH_8M_MAIN__) ||             \
    (defined(__ARM_FEATURE_DSP) && __ARM_ARCH >= 7)
#define COFFERDAM_MULTIPLIER 64
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define COFFERDAM_MULTIPLIER 32
#else
#define COFFERDAM_MULTIPLIER 0
#endif
#endif

#if COFFERDAM_MULTIPLIER == 64
static inline uint64_t word_product(uint32_t a, uint32_t b) {
    return (uint64_t)a * b;
}
#elif COFFERDAM_MULTIPLIER == 32
static inline uint64_t word_product(uint32_t a, uint32_t b) {
    uint32_t a0 = a & 0xffff, a1 = a >> 16, b0 = b & 0xffff, b1 = b >> 16;
    uint32_t low = a0 * b0;
    uint32_t middle = a1 * b0 + (low >> 16);
    uint32_t cross = a0 * b1 + (middle & 0xffff);
    uint32_t high = a1 * b1 + (middle >> 16) + (cross >> 16);
    return (uint64_t)high << 32 | cross << 16 | (low & 0xffff);
}
#else
/* Shifts and adds under a mask, from the top bit of `b` down. */
__attribute__((noinline, unused)) static uint64_t word_product(uint32_t a, uint32_t b) {
    uint64_t product = 0;
    for (unsigned bit = 0; bit < 32; bit++, b <<= 1) {
        product = (product << 1) + (a & ct_mask_from_bit(b >> 31));
    }
    return product;
}
#endif

/* a * b modulo 2^32. */
static inline uint32_t low_product(uint32_t a, uint32_t b) {
#if COFFERDAM_MULTIPLIER == 0
    return (uint32_t)word_product(a, b);
#else
    return a * b;
#endif
}

#endif
