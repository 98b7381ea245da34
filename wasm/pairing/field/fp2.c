/* Fp2, apart from its products and roots. */
#include "pairing/field/words.h"

void cofferdam_fp2_add(cofferdam_fp2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b) {
    cofferdam_fp_add(&out->re, &a->re, &b->re);
    cofferdam_fp_add(&out->im, &a->im, &b->im);
}

void cofferdam_fp2_sub(cofferdam_fp2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b) {
    cofferdam_fp_sub(&out->re, &a->re, &b->re);
    cofferdam_fp_sub(&out->im, &a->im, &b->im);
}

void cofferdam_fp2_neg(cofferdam_fp2 *out, const cofferdam_fp2 *a) {
    cofferdam_fp_neg(&out->re, &a->re);
    cofferdam_fp_neg(&out->im, &a->im);
}

void cofferdam_fp2_mul_xi(cofferdam_fp2 *out, const cofferdam_fp2 *a) {
    const cofferdam_fp im = a->im;
    cofferdam_fp_add(&out->im, &a->re, &im);
    cofferdam_fp_sub(&out->re, &a->re, &im);
}

void cofferdam_wide2_mul_xi(cofferdam_wide2 *out, const cofferdam_wide2 *a) {
    const cofferdam_wide im = a->im;
    cofferdam_wide_add(&out->im, &a->re, &im);
    cofferdam_wide_sub(&out->re, &a->re, &im);
}

void cofferdam_fp2_norm(cofferdam_fp *out, const cofferdam_fp2 *a) {
    cofferdam_fp im_squared;
    cofferdam_fp_sqr(&im_squared, &a->im);
    cofferdam_fp_sqr(out, &a->re);
    cofferdam_fp_add(out, out, &im_squared);
}

void cofferdam_evaluate_line(cofferdam_fp2 out[3], const cofferdam_fp2 line[3],
                             const cofferdam_g1 *p) {
    const cofferdam_fp *const coordinates[3] = {&p->z, &p->y, &p->x};
    for (size_t i = 0; i < 3; i++) {
        cofferdam_fp_mul(&out[i].re, &line[i].re, coordinates[i]);
        cofferdam_fp_mul(&out[i].im, &line[i].im, coordinates[i]);
    }
}

void cofferdam_fp2_frobenius_root(cofferdam_fp2 *out) {
    *out = (cofferdam_fp2){.re = cofferdam_fp_constant.one};
    /* Long division of p by 6 gives the exponent's bits from the top. */
    uint32_t remainder = 0;
    for (size_t bit = COFFERDAM_FP_BITS; bit-- > 0;) {
        remainder = 2 * remainder + (modulus[bit / 32] >> bit % 32 & 1);
        cofferdam_fp2_sqr(out, out);
        if (remainder >= 6) {
            remainder -= 6;
            cofferdam_fp2_mul_xi(out, out);
        }
    }
}
