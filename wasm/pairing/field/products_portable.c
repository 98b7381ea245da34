#include "pairing/field/words.h"

void cofferdam_fp_mul_wide(cofferdam_wide *out, const cofferdam_fp *a, const cofferdam_fp *b) {
    memset(out->words, 0, sizeof *a);
    for (size_t i = 0; i < FP_WORDS; i++) {
        out->words[FP_WORDS + i] =
            words_add_multiple(out->words + i, a->words, b->words[i], FP_WORDS);
    }
}

/* Adds the multiple of p, below p R, that clears the low half. What is left is below 2p. */
void cofferdam_wide_reduce(cofferdam_fp *out, const cofferdam_wide *a) {
    BOUND_WIDE(a);
    cofferdam_wide sum = *a;
    uint32_t carries[FP_WORDS];
    for (size_t i = 0; i < FP_WORDS; i++) {
        uint32_t factor = low_product(sum.words[i], CURVE_P_INVERSE);
        carries[i] = words_add_multiple(sum.words + i, modulus, factor, FP_WORDS);
    }
    words_add(out->words, sum.words + FP_WORDS, carries, FP_WORDS);
    words_reduce_once(out->words, out->words, modulus, FP_WORDS);
}

void cofferdam_fp_mul(cofferdam_fp *out, const cofferdam_fp *a, const cofferdam_fp *b) {
    cofferdam_wide product;
    cofferdam_fp_mul_wide(&product, a, b);
    cofferdam_wide_reduce(out, &product);
}

void cofferdam_fp_sqr(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_fp_mul(out, a, a);
}
