/*
 * The table back end with its loop in C, so that the sanitizers and Valgrind can run its tables. It
 * INDEXES MEMORY BY SECRETS, and no export uses it.
 */
#include "mac/mac611/horner_tables_armv6m.c" // NOLINT(bugprone-suspicious-include)

/* Four entries add up to less than 2^63. */
static inline uint64_t look_up_var(const uint64_t products[4][256], uint32_t bytes) {
    return products[0][bytes & 0xff] + products[1][bytes >> 8 & 0xff] +
           products[2][bytes >> 16 & 0xff] + products[3][bytes >> 24];
}

uint64_t cofferdam_mac611_horner(uint64_t sum, const uint8_t *words, size_t count,
                                 const cofferdam_mac611_subkey *subkey) {
    for (; count > 0; count--, words += WORD_BYTES) {
        sum += load_word(words, 4) | load_word(words + 4, 3) << 32;
        sum = p61_fold(look_up_var(subkey->products, (uint32_t)sum) +
                       look_up_var(subkey->products + 4, (uint32_t)(sum >> 32)));
    }
    return sum;
}
