/*
 * The Cortex-M0+ back end. Its multiplier keeps only 32 bits, so four words at a time are cut into
 * 16 pieces of at most 16 bits, and each piece's coefficient into five limbs of 12 or 13 bits.
 */
#include "mac/mac611/horner.h"

#if !defined(__ARM_ARCH_6M__) && !defined(__ARM_ARCH_8M_BASE__)
#error "This code is for a Cortex-M0, M0+ or M23. Check -mcpu."
#endif

enum { GROUP_WORDS = 4, PIECES = 16, LIMBS = 5, LIMB_BITS = 12 };

/* horner_armv6m.groups.S. `words` is 4-byte aligned, and `groups` is at least 1. */
uint64_t cofferdam_mac611_groups(uint64_t sum, const uint8_t *words, size_t groups,
                                 const uint32_t limbs[PIECES][LIMBS]);

/* For each word of a group, the bytes at which its pieces start. They follow halfword bounds. */
static const uint8_t piece_starts[GROUP_WORDS][PIECES / GROUP_WORDS] = {
    {0, 2, 4, 6}, {0, 1, 3, 5}, {0, 2, 4, 6}, {0, 1, 3, 5}};

static void split(uint32_t limbs[LIMBS], uint64_t coefficient) {
    for (size_t i = 0; i < LIMBS - 1; i++, coefficient >>= LIMB_BITS) {
        limbs[i] = (uint32_t)coefficient & ((1U << LIMB_BITS) - 1);
    }
    limbs[LIMBS - 1] = (uint32_t)coefficient;
}

void cofferdam_mac611_prepare(cofferdam_mac611_subkey *subkey) {
    uint64_t power = 1;
    for (size_t word = GROUP_WORDS; word-- > 0;) {
        power = p61_reduce(p61_multiply(power, subkey->value));
        uint64_t coefficient = power;
        for (size_t piece = 0, byte = 0; piece < PIECES / GROUP_WORDS; piece++) {
            for (; byte < piece_starts[word][piece]; byte++) {
                coefficient = p61_shift(coefficient, 8);
            }
            split(subkey->limbs[word * PIECES / GROUP_WORDS + piece], coefficient);
        }
    }
}

uint64_t cofferdam_mac611_horner(uint64_t sum, const uint8_t *words, size_t count,
                                 const cofferdam_mac611_subkey *subkey) {
    while (count > 0) {
        size_t taken = 1;
        /* Words are 7 bytes, so from any address at most three lead to an aligned one. */
        if (count >= GROUP_WORDS && (uintptr_t)words % 4 == 0) {
            taken = count - count % GROUP_WORDS;
            sum = cofferdam_mac611_groups(sum, words, taken / GROUP_WORDS, subkey->limbs);
        } else {
            sum = cofferdam_mac611_step(sum, load_word(words, WORD_BYTES), subkey->value);
        }
        count -= taken;
        words += taken * WORD_BYTES;
    }
    return sum;
}
