/* What G1 and G2 have in common. */
#pragma once

#include "pairing/mcl/powers.hpp"

namespace {

/*
 * Points (x/z, y/z), under the formulas of Renes, Costello and Batina. On a curve of odd order, as
 * all of ours are, they have no exceptions.
 */
template <class Point> struct Complete {
    using Element = Point;

    static void identity(Point &out) {
        out.clear();
        out.y = 1;
    }

    static void combine(Point &out, const Point &a, const Point &b) {
        mcl::ec::addCTProj(out, a, b);
    }

    static void twice(Point &out, const Point &a) {
        mcl::ec::dblCTProj(out, a);
    }
};

Fp times_three_b(const Fp &a) {
    Fp out = a + a + a;
    cofferdam_fp_times_b(as_c(out), as_c(out));
    return out;
}

/*
 * mcl multiplies z1 z2 and x1 z2 + x2 z1 by the known 3b. That gives both away in one power trace,
 * and so the sum of the two affine x. These are the same formulas, without that product.
 */
template <> void Complete<G1>::combine(G1 &out, const G1 &a, const G1 &b) {
    const Fp xx = a.x * b.x;
    const Fp yy = a.y * b.y;
    const Fp zz = a.z * b.z;
    const Fp xy = (a.x + a.y) * (b.x + b.y) - xx - yy;
    const Fp yz = (a.y + a.z) * (b.y + b.z) - yy - zz;
    const Fp scaled_xz = times_three_b((a.x + a.z) * (b.x + b.z) - xx - zz);
    const Fp scaled_zz = times_three_b(zz);
    const Fp three_xx = xx + xx + xx;
    const Fp sum = yy + scaled_zz;
    const Fp difference = yy - scaled_zz;
    out.x = xy * difference - yz * scaled_xz;
    out.y = difference * sum + scaled_xz * three_xx;
    out.z = sum * yz + three_xx * xy;
}

template <> void Complete<G1>::twice(G1 &out, const G1 &a) {
    const Fp yy = a.y * a.y;
    const Fp scaled_zz = times_three_b(a.z * a.z);
    const Fp difference = yy - scaled_zz - scaled_zz - scaled_zz;
    const Fp twice_xy = (a.x + a.x) * a.y;
    Fp eight_yy = yy + yy;
    eight_yy += eight_yy;
    eight_yy += eight_yy;
    out.z = eight_yy * (a.y * a.z);
    out.x = twice_xy * difference;
    out.y = difference * (yy + scaled_zz) + eight_yy * scaled_zz;
}

template <class Point> Point negated(Point a) {
    a.y = -a.y;
    return a;
}

uint32_t square_root(Fp &out, const Fp &a) {
    return cofferdam_fp_sqrt(as_c(out), as_c(a));
}

uint32_t square_root(Fp2 &out, const Fp2 &a) {
    return cofferdam_fp2_sqrt(as_c(out), as_c(a));
}

/* Completes a point from its x, and tells whether that is on the curve. */
template <class Point> uint32_t find_y(Point &point, uint32_t larger) {
    uint32_t on_curve = square_root(point.y, point.x * point.x * point.x + Point::b_);
    cofferdam_point_choose_y(parts(point.y), larger, parts_of<decltype(point.y)>);
    point.z = 1;
    return on_curve;
}

/* Set for the one encoding of each point of the curve. The identity comes out as (0, 1, 0). */
template <class Point> uint32_t decode_on_curve(Point &out, const uint8_t *in) {
    uint32_t is_identity;
    uint32_t well_formed =
        cofferdam_point_read_x(parts(out.x), &is_identity, in, parts_of<decltype(out.x)>);
    uint32_t on_curve = find_y(out, cofferdam_point_read_sign(in));

    Point identity;
    Complete<Point>::identity(identity);
    copy_if(out, is_identity, identity);
    return well_formed & (on_curve | is_identity);
}

[[maybe_unused]] Fp from_number(const cofferdam_number &number) {
    Fp out;
    cofferdam_fp_from_number(as_c(out), &number);
    return out;
}

} // namespace
