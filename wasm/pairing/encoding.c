/*
 * The Fouque-Tibouchi map, as Algorithm 1 of the KEM paper gives it. With s = sqrt(-3):
 *
 *     w = s t / (1 + b + t^2)    x1 = (s - 1) / 2 - t w    x2 = -1 - x1    x3 = 1 + 1 / w^2
 *     x = the first of these that is on the curve          y = chi(t) sqrt(x^3 + b)
 *
 * The point is the paper's, but the work departs from it in four ways:
 * - t^2 becomes a fraction with a random denominator, so no constant is multiplied by t itself.
 * - Each x stays a fraction, and the point projective, so nothing is inverted.
 * - sqrt(t^2 a) = t chi(t) sqrt(a), so the blinded root supplies chi(t).
 * - The values of t that would divide by zero are replaced by 1.
 */
#include "pairing/draw.h"
#include "pairing/sampler.h"
#include "pairing/switches.h"

typedef struct {
    cofferdam_fp top, bottom;
} fraction;

/* (1 + b) bottom */
static void times_one_plus_b(cofferdam_fp *out, const cofferdam_fp *bottom) {
    cofferdam_fp_times_b(out, bottom);
    cofferdam_fp_add(out, out, bottom);
}

/* Gives t^2 as (t blind)^2 / blind^2, and replaces t by 1 if it is a pole. */
static void square_safely(fraction *square, cofferdam_fp *t, const cofferdam_fp *blind) {
    cofferdam_fp sum;
    cofferdam_fp_mul(&square->top, t, blind);
    cofferdam_fp_sqr(&square->top, &square->top);
    cofferdam_fp_sqr(&square->bottom, blind);
    times_one_plus_b(&sum, &square->bottom);
    cofferdam_fp_add(&sum, &sum, &square->top);
    uint32_t pole = cofferdam_fp_is_zero(&square->top) | cofferdam_fp_is_zero(&sum);
    cofferdam_fp_select(t, pole, &cofferdam_fp_constant.one, t);
    cofferdam_fp_select(&square->top, pole, &square->bottom, &square->top);
}

/*
 * With c = (s - 1) / 2 and d = 1 + b + t^2, x1 is (c (1 + b - t^2) - t^2) / d, and x3 is
 * 1 - d^2 / (3 t^2).
 */
static void find_candidates(fraction x[3], const fraction *square) {
    cofferdam_fp term;
    times_one_plus_b(&term, &square->bottom);
    cofferdam_fp_add(&x[0].bottom, &term, &square->top);
    cofferdam_fp_sub(&term, &term, &square->top);
    cofferdam_fp_mul(&term, &cofferdam_fp_constant.cube_root, &term);
    cofferdam_fp_sub(&x[0].top, &term, &square->top);

    cofferdam_fp_add(&x[1].top, &x[0].top, &x[0].bottom);
    cofferdam_fp_neg(&x[1].top, &x[1].top);
    x[1].bottom = x[0].bottom;

    cofferdam_fp_mul(&term, &square->top, &square->bottom);
    cofferdam_fp_add(&x[2].bottom, &term, &term);
    cofferdam_fp_add(&x[2].bottom, &x[2].bottom, &term);
    cofferdam_fp_sqr(&term, &x[0].bottom);
    cofferdam_fp_sub(&x[2].top, &x[2].bottom, &term);
}

/*
 * Multiplies both parts of x by a random factor, and gives (x^3 + b) bottom^4. As p = 3 mod 4, a
 * random fourth power is a random square: the blinding that the paper asks for.
 */
static bool blinded_y_squared(cofferdam_fp *out, fraction *x, const cofferdam_random *random) {
    cofferdam_fp term;
    if (!cofferdam_draw_blind(&term, random)) {
        return false;
    }
    if (SWITCHED(no_root_blinding)) {
        cofferdam_fp_invert_by_power(&term, &x->bottom);
    }
    cofferdam_fp_mul(&x->top, &x->top, &term);
    cofferdam_fp_mul(&x->bottom, &x->bottom, &term);

    cofferdam_fp_sqr(out, &x->top);
    cofferdam_fp_mul(out, out, &x->top);
    cofferdam_fp_sqr(&term, &x->bottom);
    cofferdam_fp_mul(&term, &term, &x->bottom);
    cofferdam_fp_times_b(&term, &term);
    cofferdam_fp_add(out, out, &term);
    cofferdam_fp_mul(out, out, &x->bottom);
    return true;
}

/* Leaves the first candidate that is on the curve in x[2]. If the other two are not, that one is.
 */
static bool choose(fraction x[3], const cofferdam_random *random) {
    for (int i = 1; i >= 0; i--) {
        cofferdam_fp y_squared;
        if (!blinded_y_squared(&y_squared, &x[i], random)) {
            return false;
        }
        uint32_t on_curve = cofferdam_fp_is_square(&y_squared);
        cofferdam_fp_select(&x[2].top, on_curve, &x[i].top, &x[2].top);
        cofferdam_fp_select(&x[2].bottom, on_curve, &x[i].bottom, &x[2].bottom);
    }
    return true;
}

bool cofferdam_encode_to_curve(cofferdam_g1 *out, const cofferdam_fp *t,
                               const cofferdam_random *random) {
    cofferdam_fp safe_t = *t;
    cofferdam_fp blind;
    fraction square;
    fraction candidates[3];
    fraction *x = &candidates[2];
    if (!cofferdam_draw_blind(&blind, random)) {
        return false;
    }
    square_safely(&square, &safe_t, &blind);
    find_candidates(candidates, &square);
    if (!choose(candidates, random) || !blinded_y_squared(&out->y, x, random)) {
        return false;
    }

    /* This root is y t bottom^2, so that last factor is the point's z. */
    cofferdam_fp_mul(&out->y, &out->y, &safe_t);
    cofferdam_fp_mul(&out->y, &out->y, &safe_t);
    (void)cofferdam_fp_sqrt(&out->y, &out->y);
    cofferdam_fp_mul(&out->z, &safe_t, &x->bottom);
    cofferdam_fp_mul(&out->x, &out->z, &x->top);
    cofferdam_fp_mul(&out->z, &out->z, &x->bottom);
    return true;
}
