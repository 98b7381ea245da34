/*
 * Products in Fp2, with the real part in one 64-bit lane and the imaginary part in the other.
 *
 * A column has at most 2 LIMBS terms within 2^(2 LIMB_BITS) and some slack, or half as many that
 * are twice that, so it stays within 2^62.2 of 0. Each part of a result is within 2 p^2 of 0.
 */
#include <wasm_simd128.h>

#include "pairing/field/limbs.h"

enum { COLUMNS = 2 * LIMBS - 1 };

INLINED v128_t four_limbs(const cofferdam_fp *a, size_t first) {
    return wasm_v128_load(a->words + first);
}

/* out[i] = (a[i], b[i], c[i], d[i]) for four limbs. */
INLINED void transpose(v128_t out[4], v128_t a, v128_t b, v128_t c, v128_t d) {
    v128_t ab_low = wasm_i32x4_shuffle(a, b, 0, 4, 1, 5);
    v128_t cd_low = wasm_i32x4_shuffle(c, d, 0, 4, 1, 5);
    v128_t ab_high = wasm_i32x4_shuffle(a, b, 2, 6, 3, 7);
    v128_t cd_high = wasm_i32x4_shuffle(c, d, 2, 6, 3, 7);
    out[0] = wasm_i64x2_shuffle(ab_low, cd_low, 0, 2);
    out[1] = wasm_i64x2_shuffle(ab_low, cd_low, 1, 3);
    out[2] = wasm_i64x2_shuffle(ab_high, cd_high, 0, 2);
    out[3] = wasm_i64x2_shuffle(ab_high, cd_high, 1, 3);
}

INLINED v128_t emit(cofferdam_wide2 *out, size_t column, v128_t sum) {
    v128_t limbs = wasm_v128_and(sum, wasm_i64x2_splat(LIMB_MASK));
    wasm_v128_store32_lane(&out->re.words[column], limbs, 0);
    wasm_v128_store32_lane(&out->im.words[column], limbs, 2);
    return wasm_i64x2_shr(sum, LIMB_BITS);
}

/* Multiplies lanes 0 and 1 of x and y, and with `both_halves` adds the products of lanes 2 and 3.
 */
INLINED void multiply_lanes(cofferdam_wide2 *out, const v128_t *x, const v128_t *y,
                            bool both_halves) {
    v128_t sums[LIMBS] = {{0}};
    v128_t carry = {0};
    _Pragma("clang loop unroll(disable)") for (size_t i = 0; i < LIMBS; i++) {
        v128_t factor = x[i];
        UNROLLED for (size_t j = 0; j < LIMBS; j++) {
            v128_t yj = ((const volatile v128_t *)y)[j];
            v128_t term = wasm_i64x2_extmul_low_i32x4(factor, yj);
            if (both_halves) {
                term = wasm_i64x2_add(term, wasm_i64x2_extmul_high_i32x4(factor, yj));
            }
            sums[j] = j + 1 < LIMBS ? wasm_i64x2_add(sums[j + 1], term) : term;
        }
        carry = emit(out, i, wasm_i64x2_add(sums[0], carry));
    }
    UNROLLED for (size_t j = 1; j < LIMBS; j++) {
        carry = emit(out, LIMBS - 1 + j, wasm_i64x2_add(sums[j], carry));
    }
    wasm_v128_store32_lane(&out->re.words[COLUMNS], carry, 0);
    wasm_v128_store32_lane(&out->im.words[COLUMNS], carry, 2);
}

/* (a.re b.re - a.im b.im, a.re b.im + a.im b.re) */
void cofferdam_fp2_mul_wide(cofferdam_wide2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b) {
    v128_t x[COFFERDAM_FP_LIMBS];
    v128_t y[COFFERDAM_FP_LIMBS];
    UNROLLED for (size_t i = 0; i < LIMBS; i += 4) {
        v128_t re = four_limbs(&a->re, i);
        v128_t im = four_limbs(&a->im, i);
        transpose(x + i, re, re, wasm_i32x4_neg(im), im);
        re = four_limbs(&b->re, i);
        im = four_limbs(&b->im, i);
        transpose(y + i, re, im, im, re);
    }
    multiply_lanes(out, x, y, true);
}

/* ((re + im)(re - im), 2 re im) */
void cofferdam_fp2_sqr_wide(cofferdam_wide2 *out, const cofferdam_fp2 *a) {
    v128_t x[COFFERDAM_FP_LIMBS];
    v128_t y[COFFERDAM_FP_LIMBS];
    UNROLLED for (size_t i = 0; i < LIMBS; i += 4) {
        v128_t re = four_limbs(&a->re, i);
        v128_t im = four_limbs(&a->im, i);
        transpose(x + i, wasm_i32x4_add(re, im), wasm_i32x4_add(re, re), re, re);
        transpose(y + i, wasm_i32x4_sub(re, im), im, im, im);
    }
    multiply_lanes(out, x, y, false);
}

#include "pairing/field/quadratic_reduce.h"
