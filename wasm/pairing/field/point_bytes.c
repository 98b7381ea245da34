/* The compressed form of a point, as group.h describes it. */
#include "pairing/field/words.h"

enum {
    ALWAYS = COFFERDAM_CURVE == COFFERDAM_BLS12_381 ? 0x80 : 0,
    IDENTITY = COFFERDAM_IDENTITY_FLAG,
    LARGER = COFFERDAM_SIGN_FLAG
};

/*
 * The number that a * scale stands for. It is the scale that leaves Montgomery's form, since that
 * takes a product with a known factor, and `a` may be a coordinate of a share.
 */
static void scale_to_number(cofferdam_number *out, const cofferdam_fp *a,
                            const cofferdam_fp *scale) {
    cofferdam_fp product;
    cofferdam_fp_to_number(out, scale);
    cofferdam_fp_load(&product, out);
    cofferdam_fp_mul(&product, &product, a);
    cofferdam_fp_store(out, &product);
}

/* The last part that is not zero decides. */
static uint32_t is_larger(const cofferdam_fp *y, const cofferdam_fp *scale, size_t degree) {
    uint32_t larger = 0;
    for (size_t i = 0; i < degree; i++) {
        cofferdam_number twice;
        scale_to_number(&twice, &y[i], scale);
        words_add(twice.words, twice.words, twice.words, FP_WORDS);
        larger = ct_select(cofferdam_fp_is_zero(&y[i]), larger, words_below(modulus, twice.words));
    }
    return larger;
}

void cofferdam_point_encode(uint8_t *out, const cofferdam_fp *x, const cofferdam_fp *y,
                            const cofferdam_fp *scale, size_t degree) {
    /* The curves have odd orders, so no other point has y = 0. */
    uint32_t identity = UINT32_MAX;
    for (size_t i = 0; i < degree; i++) {
        cofferdam_number number;
        scale_to_number(&number, &x[degree - 1 - i], scale);
        words_to_bytes(out + i * COFFERDAM_FP_BYTES, number.words, FP_WORDS);
        identity &= cofferdam_fp_is_zero(&y[i]);
    }
    identity |= cofferdam_fp_is_zero(scale);
    out[0] |= (uint8_t)(ALWAYS | (identity & IDENTITY) | (is_larger(y, scale, degree) & LARGER));
}

/* By whole words: the weight of each byte would tell an attacker three times as much. */
uint32_t cofferdam_point_read_x(cofferdam_fp *x, uint32_t *is_identity, const uint8_t *in,
                                size_t degree) {
    const uint32_t flags = load_be32(in) >> 24 & (ALWAYS | IDENTITY | LARGER);
    uint32_t valid = ct_mask_if_zero(~flags & ALWAYS);
    uint32_t all_zero = ct_mask_if_zero(flags & LARGER);
    for (size_t i = 0; i < degree; i++) {
        cofferdam_number number;
        words_from_bytes(number.words, in + i * COFFERDAM_FP_BYTES, FP_WORDS);
        if (i == 0) {
            number.words[FP_WORDS - 1] ^= flags << 24;
        }
        valid &= words_below(number.words, modulus);
        cofferdam_fp_from_number(&x[degree - 1 - i], &number);
        all_zero &= cofferdam_fp_is_zero(&x[degree - 1 - i]);
    }
    *is_identity = ~ct_mask_if_zero(flags & IDENTITY);
    return valid & (all_zero | ~*is_identity);
}

uint32_t cofferdam_point_read_sign(const uint8_t *in) {
    return ~ct_mask_if_zero(in[0] & LARGER);
}

void cofferdam_point_choose_y(cofferdam_fp *y, uint32_t larger, size_t degree) {
    uint32_t is_wrong = larger ^ is_larger(y, &cofferdam_fp_constant.one, degree);
    for (size_t i = 0; i < degree; i++) {
        cofferdam_fp negated;
        cofferdam_fp_neg(&negated, &y[i]);
        cofferdam_fp_select(&y[i], is_wrong, &negated, &y[i]);
    }
}

bool cofferdam_decoding_verdict(uint32_t valid) {
    /* The caller accepts or refuses the bytes on this, in plain view. */
    CT_DECLASSIFY(&valid, sizeof valid);
    return valid != 0;
}
