/* G1, where every point may be secret. */
#pragma once

#include "pairing/mcl/points.hpp"

namespace {

G1 g1_generator;

void set_up_g1() {
#if COFFERDAM_CURVE == COFFERDAM_BLS12_381
    g1_generator.x = from_number({{CURVE_G1_X}});
#else
    g1_generator.x = -1;
#endif
    (void)find_y(g1_generator, 0);
}

/*
 * A BN curve is all G1. On BLS12-381, its points are those that (x, y) -> (cube_root x, y) takes to
 * -u^2 times themselves: that map is a root of t^2 + t + 1, and u^4 - u^2 + 1 is r.
 */
uint32_t is_in_g1(const G1 &a) {
    if (!is_bls) {
        return UINT32_MAX;
    }
    G1 sum = a;
    sum.x = as_mcl(&cofferdam_fp_constant.cube_root) * a.x;
    Complete<G1>::combine(sum, sum, times_minus_u<Complete<G1>>(times_minus_u<Complete<G1>>(a)));
    return cofferdam_g1_is_identity(as_c(sum));
}

/* A z of 1 would be a known factor in every sum. There is no randomness here, so z becomes x y. */
void hide_z(cofferdam_g1 *a) {
    cofferdam_fp scale;
    cofferdam_fp_mul(&scale, &a->x, &a->y);
    cofferdam_fp_select(&scale, cofferdam_fp_is_zero(&scale), &cofferdam_fp_constant.one, &scale);
    cofferdam_fp_mul(&a->x, &a->x, &scale);
    cofferdam_fp_mul(&a->y, &a->y, &scale);
    cofferdam_fp_select(&a->z, cofferdam_g1_is_identity(a), &a->z, &scale);
}

} // namespace

void cofferdam_g1_from_affine(cofferdam_g1 *out, const cofferdam_fp *x, const cofferdam_fp *y) {
    *out = {*x, *y, cofferdam_fp_constant.one};
}

void cofferdam_g1_to_affine(cofferdam_fp *x, cofferdam_fp *y, const cofferdam_g1 *a) {
    cofferdam_fp inverse;
    cofferdam_fp_invert_by_power(&inverse, &a->z);
    cofferdam_fp_mul(x, &a->x, &inverse);
    cofferdam_fp_mul(y, &a->y, &inverse);
}

void cofferdam_g1_add(cofferdam_g1 *out, const cofferdam_g1 *a, const cofferdam_g1 *b) {
    Complete<G1>::combine(as_mcl(out), as_mcl(a), as_mcl(b));
}

void cofferdam_g1_neg(cofferdam_g1 *out, const cofferdam_g1 *a) {
    as_mcl(out) = negated(as_mcl(a));
}

uint32_t cofferdam_g1_is_identity(const cofferdam_g1 *a) {
    return cofferdam_fp_is_zero(&a->z);
}

void cofferdam_g1_clear_cofactor(cofferdam_g1 *out, const cofferdam_g1 *a) {
    if (is_bls) {
        Complete<G1>::combine(as_mcl(out), as_mcl(a), times_minus_u<Complete<G1>>(as_mcl(a)));
    } else {
        *out = *a;
    }
}

void cofferdam_g1_randomize(cofferdam_g1 *out, const cofferdam_g1 *a, const cofferdam_fp *factor) {
    cofferdam_fp scale;
    cofferdam_fp_select(&scale, cofferdam_fp_is_zero(factor), &cofferdam_fp_constant.one, factor);
    cofferdam_fp_mul(&out->x, &a->x, &scale);
    cofferdam_fp_mul(&out->y, &a->y, &scale);
    cofferdam_fp_mul(&out->z, &a->z, &scale);
}

void cofferdam_g1_mul_generator(cofferdam_g1 *out, const cofferdam_scalar *scalar) {
    times_secret<Complete<G1>>(as_mcl(out), g1_generator, scalar);
}

void cofferdam_g1_encode(uint8_t out[COFFERDAM_G1_BYTES], const cofferdam_g1 *a) {
    /* An export has no randomness to blind a GCD with, and a known z is a known factor of x. */
    cofferdam_fp inverse;
    cofferdam_fp_invert_by_power(&inverse, &a->z);
    cofferdam_point_encode(out, &a->x, &a->y, &inverse, 1);
}

bool cofferdam_g1_decode(cofferdam_g1 *out, const uint8_t in[COFFERDAM_G1_BYTES]) {
    uint32_t on_curve = decode_on_curve(as_mcl(out), in);
    hide_z(out);
    return cofferdam_decoding_verdict(on_curve & is_in_g1(as_mcl(out)));
}
