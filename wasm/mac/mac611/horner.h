/* What a MAC611 back end provides: Horner's rule over 7-byte words, under one subkey. */
#ifndef COFFERDAM_MAC_MAC611_HORNER_H
#define COFFERDAM_MAC_MAC611_HORNER_H

#include "cofferdam/mac611.h"
#include "mac/mac611/field.h"

enum { WORD_BYTES = 7 };

/* Every running sum is below this, so that with a word added it is still below 2^63. */
#define SUM_BOUND (UINT64_C(7) << 60)

/* Fills in the rest of `subkey` from its value, which is below p. */
void cofferdam_mac611_prepare(cofferdam_mac611_subkey *subkey);

/*
 * sum = (sum + word) * subkey, for each of `count` words, 1 to 1024 of them. It reads exactly
 * their bytes, at any alignment.
 */
uint64_t cofferdam_mac611_horner(uint64_t sum, const uint8_t *words, size_t count,
                                 const cofferdam_mac611_subkey *subkey);

#ifdef __wasm_simd128__
enum { SHORT_FROM = 8, SHORT_UP_TO = 31 * WORD_BYTES };

/* The whole hash of a message whose length is in that range, below SUM_BOUND. */
uint64_t cofferdam_mac611_hash_short(const uint8_t *message, size_t length,
                                     const cofferdam_mac611_subkey *subkey);
#endif

/* Up to 7 bytes, little-endian. */
static inline uint64_t load_word(const uint8_t *bytes, size_t length) {
    uint64_t word = 0;
    while (length > 0) {
        word = word << 8 | bytes[--length];
    }
    return word;
}

/* One step of that rule, for back ends to fall back on. */
uint64_t cofferdam_mac611_step(uint64_t sum, uint64_t word, uint64_t subkey);

#endif
