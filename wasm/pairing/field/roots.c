/* Square roots in Fp and Fp2, and an inverse by the same power, for p = 3 mod 4. */
#include "pairing/field/words.h"

enum { WINDOW_BITS = 4 };

static uint32_t modulus_bit(unsigned index) {
    return modulus[index / 32] >> index % 32 & 1;
}

/* a^((p - 3) / 4), by sliding windows. The exponent is public: it is p without its last two bits.
 */
static void inverse_root(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_fp odd_powers[1 << (WINDOW_BITS - 1)];
    cofferdam_fp square;
    cofferdam_fp_sqr(&square, a);
    odd_powers[0] = *a;
    for (size_t i = 1; i < 1 << (WINDOW_BITS - 1); i++) {
        cofferdam_fp_mul(&odd_powers[i], &odd_powers[i - 1], &square);
    }

    for (unsigned end = COFFERDAM_FP_BITS; end > 2;) {
        const bool is_first = end == COFFERDAM_FP_BITS;
        unsigned start = end - 1;
        if (modulus_bit(start)) {
            start = end > 2 + WINDOW_BITS ? end - WINDOW_BITS : 2;
            while (!modulus_bit(start)) {
                start++;
            }
        }
        uint32_t window = 0;
        while (end > start) {
            window = 2 * window + modulus_bit(--end);
            if (!is_first) {
                cofferdam_fp_sqr(out, out);
            }
        }
        /* To start from 1 would give the first power a known factor. */
        if (is_first) {
            *out = odd_powers[window / 2];
        } else if (window != 0) {
            cofferdam_fp_mul(out, out, &odd_powers[window / 2]);
        }
    }
}

/* power^4 a, without squaring power^2, which is the secret result up to its sign. */
void cofferdam_fp_invert_by_power(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_fp power;
    cofferdam_fp cube;
    inverse_root(&power, a);
    cofferdam_fp_sqr(&cube, &power);
    cofferdam_fp_mul(&cube, &cube, &power);
    cofferdam_fp_mul(out, &power, a);
    cofferdam_fp_mul(out, out, &cube);
}

static uint32_t is_root(const cofferdam_fp *root, const cofferdam_fp *a) {
    cofferdam_fp square;
    cofferdam_fp_sqr(&square, root);
    return cofferdam_fp_equal(&square, a);
}

/* The verdict is from a^((p - 1) / 2): to square the root would be one more product of it alone. */
uint32_t cofferdam_fp_sqrt(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_fp power;
    inverse_root(&power, a);
    cofferdam_fp_mul(out, &power, a);
    cofferdam_fp_mul(&power, &power, out);
    return cofferdam_fp_equal(&power, &cofferdam_fp_constant.one) | cofferdam_fp_is_zero(out);
}

/*
 * Let d = (re + sqrt(norm)) / 2. If d = x^2, the root is x + (im / 2x) i, and if d = -x^2, it is
 * im / 2x + x i. One power gives both x and its inverse, which has the wrong sign if d = -x^2.
 */
uint32_t cofferdam_fp2_sqrt(cofferdam_fp2 *out, const cofferdam_fp2 *a) {
    cofferdam_fp d;
    cofferdam_fp2_norm(&d, a);
    uint32_t is_square = cofferdam_fp_sqrt(&d, &d);
    cofferdam_fp_add(&d, &d, &a->re);
    cofferdam_fp_halve(&d, &d);
    /* Where im is 0, the norm's root can be -re. The other one gives d = re. */
    cofferdam_fp_select(&d, cofferdam_fp_is_zero(&d), &a->re, &d);

    cofferdam_fp x;
    cofferdam_fp y;
    cofferdam_fp minus_y;
    inverse_root(&y, &d);
    cofferdam_fp_mul(&x, &y, &d);
    cofferdam_fp_mul(&y, &y, &a->im);
    cofferdam_fp_halve(&y, &y);
    cofferdam_fp_neg(&minus_y, &y);
    uint32_t x_is_real = is_root(&x, &d);
    cofferdam_fp_select(&out->re, x_is_real, &x, &minus_y);
    cofferdam_fp_select(&out->im, x_is_real, &y, &x);
    return is_square;
}
