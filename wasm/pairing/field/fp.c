/* The constants of Fp, its comparisons and its conversions. */
#include "pairing/field/words.h"

cofferdam_fp_constants cofferdam_fp_constant;
cofferdam_fp cofferdam_fp_r_squared;

static const cofferdam_fp zero;
static const cofferdam_number number_one = {{1}};

void cofferdam_built_for_curve(void) {}

void cofferdam_field_setup(void) {
    cofferdam_fp_constants *constant = &cofferdam_fp_constant;
    cofferdam_fp *power = &cofferdam_fp_r_squared;
    cofferdam_fp_load(power, &number_one);
    for (unsigned i = 0; i < 2 * cofferdam_fp_radix_bits; i++) {
        cofferdam_fp_add(power, power, power);
    }
    cofferdam_fp_from_number(&constant->one, &number_one);
    cofferdam_fp_from_number(&constant->b, &(cofferdam_number){{CURVE_B}});

    cofferdam_fp value;
    cofferdam_fp_from_number(&value, &(cofferdam_number){{3}});
    cofferdam_fp_neg(&value, &value);
    (void)cofferdam_fp_sqrt(&constant->sqrt_minus_3, &value);
    cofferdam_fp_sub(&value, &constant->sqrt_minus_3, &constant->one);
    cofferdam_fp_halve(&constant->cube_root, &value);
}

void cofferdam_fp_neg(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_fp_sub(out, &zero, a);
}

_Static_assert((CURVE_B & (CURVE_B - 1)) == 0, "b is a power of two");

void cofferdam_fp_times_b(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_fp_add(out, a, a);
    for (unsigned factor = 2; factor < CURVE_B; factor *= 2) {
        cofferdam_fp_add(out, out, out);
    }
}

void cofferdam_fp_halve(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_number half;
    cofferdam_fp_store(&half, a);
    words_add_if(half.words, half.words, modulus, ct_mask_from_bit(half.words[0] & 1), FP_WORDS);
    words_shift_right(half.words, half.words, 1, FP_WORDS);
    cofferdam_fp_load(out, &half);
}

void cofferdam_fp_select(cofferdam_fp *out, uint32_t mask, const cofferdam_fp *if_set,
                         const cofferdam_fp *if_clear) {
    for (size_t i = 0; i < COFFERDAM_FP_LIMBS; i++) {
        out->words[i] = ct_select(mask, if_set->words[i], if_clear->words[i]);
    }
}

uint32_t cofferdam_fp_is_zero(const cofferdam_fp *a) {
    cofferdam_number number;
    uint32_t any_bits = 0;
    cofferdam_fp_store(&number, a);
    for (size_t i = 0; i < FP_WORDS; i++) {
        any_bits |= number.words[i];
    }
    return ct_mask_if_zero(ct_opaque(any_bits));
}

uint32_t cofferdam_fp_equal(const cofferdam_fp *a, const cofferdam_fp *b) {
    cofferdam_fp difference;
    cofferdam_fp_sub(&difference, a, b);
    return cofferdam_fp_is_zero(&difference);
}

/* The secret is the second factor, whose low limbs decide fewer of the M4's multiplies. */
void cofferdam_fp_from_number(cofferdam_fp *out, const cofferdam_number *number) {
    cofferdam_fp_load(out, number);
    cofferdam_fp_mul(out, &cofferdam_fp_r_squared, out);
}

void cofferdam_fp_to_number(cofferdam_number *number, const cofferdam_fp *a) {
    cofferdam_fp value;
    cofferdam_fp_load(&value, &number_one);
    cofferdam_fp_mul(&value, &value, a);
    cofferdam_fp_store(number, &value);
}

/* The draw is high 2^128 + low. */
void cofferdam_fp_from_draw(cofferdam_fp *out, const uint8_t draw[COFFERDAM_FP_DRAW_BYTES]) {
    static const cofferdam_number weight = {{0, 0, 0, 0, 1}};
    cofferdam_number high;
    cofferdam_number low = {{0}};
    words_from_bytes(high.words, draw, FP_WORDS);
    words_from_bytes(low.words, draw + COFFERDAM_FP_BYTES, 4);

    cofferdam_fp term;
    cofferdam_fp_from_number(out, &high);
    cofferdam_fp_from_number(&term, &weight);
    cofferdam_fp_mul(out, &term, out);
    cofferdam_fp_from_number(&term, &low);
    cofferdam_fp_add(out, out, &term);
}

void cofferdam_fp_encode(uint8_t out[COFFERDAM_FP_BYTES], const cofferdam_fp *a) {
    cofferdam_number number;
    cofferdam_fp_to_number(&number, a);
    words_to_bytes(out, number.words, FP_WORDS);
}

uint32_t cofferdam_fp_decode(cofferdam_fp *out, const uint8_t in[COFFERDAM_FP_BYTES]) {
    cofferdam_number number;
    words_from_bytes(number.words, in, FP_WORDS);
    cofferdam_fp_from_number(out, &number);
    return words_below(number.words, modulus);
}
