/* Products in Fp2, with one reduction for each part of the result. */
#include "pairing/field/field.h"

/* Karatsuba's method. The sums are below 4p, so they fit. */
void cofferdam_fp2_mul_wide(cofferdam_wide2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b) {
    cofferdam_fp a_sum;
    cofferdam_fp b_sum;
    cofferdam_wide im_im;
    cofferdam_fp_add_plain(&a_sum, &a->re, &a->im);
    cofferdam_fp_add_plain(&b_sum, &b->re, &b->im);
    cofferdam_fp_mul_wide(&out->im, &a_sum, &b_sum);
    cofferdam_fp_mul_wide(&out->re, &a->re, &b->re);
    cofferdam_fp_mul_wide(&im_im, &a->im, &b->im);
    cofferdam_wide_sub_plain(&out->im, &out->im, &out->re);
    cofferdam_wide_sub_plain(&out->im, &out->im, &im_im);
    cofferdam_wide_sub(&out->re, &out->re, &im_im);
}

/* (re + im)(re - im) + 2 re im i */
void cofferdam_fp2_sqr_wide(cofferdam_wide2 *out, const cofferdam_fp2 *a) {
    cofferdam_fp sum;
    cofferdam_fp difference;
    cofferdam_fp_add_plain(&sum, &a->re, &a->im);
    cofferdam_fp_sub(&difference, &a->re, &a->im);
    cofferdam_fp_mul_wide(&out->re, &sum, &difference);
    cofferdam_fp_add_plain(&sum, &a->re, &a->re);
    cofferdam_fp_mul_wide(&out->im, &sum, &a->im);
}

#include "pairing/field/quadratic_reduce.h"
