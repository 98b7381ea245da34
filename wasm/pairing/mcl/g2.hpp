/* G2. A cofferdam_g2 always has z = 1, and the identity is (0, 0, 1). */
#pragma once

#include "pairing/mcl/points.hpp"

namespace {

/* Public points (x/z^2, y/z^3), under mcl's faster formulas, which branch on special cases. */
struct Jacobian {
    using Element = G2;

    static void combine(G2 &out, const G2 &a, const G2 &b) {
        mcl::ec::addJacobi(out, a, b);
    }

    static void twice(G2 &out, const G2 &a) {
        mcl::ec::dblJacobi(out, a);
    }
};

/* Makes z = 1. The identity gives (0, 0, 1). */
G2 to_affine(const G2 &a) {
    Fp2 inverse;
    Fp2::inv(inverse, a.z);
    G2 out;
    out.x = a.x * inverse;
    out.y = a.y * inverse;
    out.z = 1;
    return out;
}

G2 sum_var(G2 a, const G2 &b) {
    Jacobian::combine(a, a, b);
    return a;
}

G2 twice_var(G2 a) {
    Jacobian::twice(a, a);
    return a;
}

G2 times_u_var(const G2 &a) {
    return negated(times_minus_u<Jacobian>(a));
}

G2 psi(G2 a) {
    mcl::Frobenius(a, a);
    return a;
}

/* Takes a point of the twist into G2, as group.h defines. */
G2 clear_cofactor_var(const G2 &a) {
    const G2 ua = times_u_var(a);
    G2 out;
    if (is_bls) {
        /* (u^2 - u - 1) a + psi((u - 1) a) + psi^2(2a) */
        const G2 less = sum_var(ua, negated(a));
        out = psi(sum_var(psi(twice_var(a)), less));
        out = sum_var(sum_var(out, times_u_var(less)), negated(a));
    } else {
        out = psi(sum_var(psi(a), ua));
        out = psi(sum_var(out, sum_var(twice_var(ua), ua)));
        out = sum_var(out, ua);
    }
    mcl::ec::JacobiToProj(out, out);
    return to_affine(out);
}

/*
 * psi acts on G2 as p mod r, which is u on BLS12-381 and 6u^2 on a BN curve, and on no other point
 * of the twist (Scott, "A note on group membership tests for G1, G2 and GT on BLS pairing-friendly
 * curves").
 */
bool is_in_g2_var(const G2 &a) {
    G2 multiple = times_u_var(a);
    if (!is_bls) {
        multiple = times_u_var(twice_var(sum_var(twice_var(multiple), multiple)));
    }
    return sum_var(multiple, negated(psi(a))).isZero();
}

G2 g2_generator;

void set_up_g2() {
#if COFFERDAM_CURVE == COFFERDAM_BLS12_381
    g2_generator.x = Fp2(from_number({{CURVE_G2_X_RE}}), from_number({{CURVE_G2_X_IM}}));
    (void)find_y(g2_generator, 0);
#else
    g2_generator.x = Fp2(0, -1);
    g2_generator.y = 1;
    g2_generator.z = 1;
    g2_generator = clear_cofactor_var(g2_generator);
#endif
}

} // namespace

void cofferdam_g2_generator(cofferdam_g2 *out) {
    as_mcl(out) = g2_generator;
}

void cofferdam_g2_mul_generator(cofferdam_g2 *out, const cofferdam_scalar *scalar) {
    times_secret<Complete<G2>>(as_mcl(out), g2_generator, scalar);
    as_mcl(out) = to_affine(as_mcl(out));
}

void cofferdam_g2_encode(uint8_t out[COFFERDAM_G2_BYTES], const cofferdam_g2 *a) {
    cofferdam_point_encode(out, parts(a->x), parts(a->y), &cofferdam_fp_constant.one, 2);
}

bool cofferdam_g2_decode(cofferdam_g2 *out, const uint8_t in[COFFERDAM_G2_BYTES]) {
    G2 &point = as_mcl(out);
    return decode_on_curve(point, in) != 0 && !point.isZero() && is_in_g2_var(point);
}
