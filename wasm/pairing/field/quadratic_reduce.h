/* The reduced products in Fp2, which each "quadratic" back end includes after its wide ones. */
#ifndef COFFERDAM_PAIRING_QUADRATIC_REDUCE_H
#define COFFERDAM_PAIRING_QUADRATIC_REDUCE_H

#include "pairing/field/field.h"

static void reduce(cofferdam_fp2 *out, const cofferdam_wide2 *a) {
    cofferdam_wide_reduce(&out->re, &a->re);
    cofferdam_wide_reduce(&out->im, &a->im);
}

void cofferdam_fp2_mul(cofferdam_fp2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b) {
    cofferdam_wide2 product;
    cofferdam_fp2_mul_wide(&product, a, b);
    reduce(out, &product);
}

void cofferdam_fp2_sqr(cofferdam_fp2 *out, const cofferdam_fp2 *a) {
    cofferdam_wide2 square;
    cofferdam_fp2_sqr_wide(&square, a);
    reduce(out, &square);
}

#endif
