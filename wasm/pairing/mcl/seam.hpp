/*
 * Puts our field arithmetic under mcl. mcl's own initialisation is never run, so none of its field
 * routines or big integers are linked, and an entry that is not set here stays null.
 */
#pragma once

#include "pairing/mcl/library.hpp"

namespace {

using mcl::Unit;

/*
 * Our routines take pointers to structures of words, where mcl's take pointers to the words. A call
 * through a pointer of another function type is undefined, so each entry converts its arguments.
 */
template <auto routine> struct Adapted;
template <class Result, class... Ours, Result (*routine)(Ours *...)> struct Adapted<routine> {
    template <class... Words> static Result call(Words *...arguments) {
        return routine(reinterpret_cast<Ours *>(arguments)...);
    }
};

template <auto routine, class Result, class... Words> void install(Result (*&entry)(Words *...)) {
    entry = [](Words *...arguments) -> Result { return Adapted<routine>::call(arguments...); };
}

void copy_fp(cofferdam_fp *out, const cofferdam_fp *a) {
    *out = *a;
}

void clear_fp(cofferdam_fp *out) {
    *out = cofferdam_fp{};
}

bool is_zero_fp(const cofferdam_fp *a) {
    return cofferdam_fp_is_zero(a) != 0;
}

void double_fp(cofferdam_fp *out, const cofferdam_fp *a) {
    cofferdam_fp_add(out, a, a);
}

void double_fp2(cofferdam_fp2 *out, const cofferdam_fp2 *a) {
    cofferdam_fp2_add(out, a, a);
}

void square_wide(cofferdam_wide *out, const cofferdam_fp *a) {
    cofferdam_fp_mul_wide(out, a, a);
}

void install_fp(mcl::fp::Op &op) {
    op.N = COFFERDAM_FP_LIMBS;
    op.pmod4 = 3;
    op.isMont = true;
    memcpy(op.oneRep, &cofferdam_fp_constant.one, sizeof op.oneRep);
    memcpy(op.R2, &cofferdam_fp_r_squared, sizeof op.R2);

    install<copy_fp>(op.fp_copy);
    install<clear_fp>(op.fp_clear);
    install<is_zero_fp>(op.fp_isZero);
    install<cofferdam_fp_add>(op.fp_addA_);
    install<cofferdam_fp_sub>(op.fp_subA_);
    install<cofferdam_fp_neg>(op.fp_negA_);
    install<double_fp>(op.fp_mul2A_);
    install<cofferdam_fp_mul>(op.fp_mulA_);
    install<cofferdam_fp_sqr>(op.fp_sqrA_);
    install<cofferdam_fp_add_plain>(op.fp_addPre);
    op.fp_mul = [](Unit *out, const Unit *a, const Unit *b, const Unit *) {
        Fp::getOp().fp_mulA_(out, a, b);
    };
    op.fp_invOp = [](Unit *out, const Unit *a, const mcl::fp::Op &) {
        cofferdam_fp_invert(reinterpret_cast<cofferdam_fp *>(out),
                            reinterpret_cast<const cofferdam_fp *>(a));
    };
    /* Fp::divBy2 calls this, then adds op.half to an odd input. That stays 0, as this is exact. */
    install<cofferdam_fp_halve>(op.fp_shr1);
}

void install_wide(mcl::fp::Op &op) {
    install<cofferdam_wide_add>(op.fpDbl_addA_);
    install<cofferdam_wide_sub>(op.fpDbl_subA_);
    install<cofferdam_wide_sub_plain>(op.fpDbl_subPre);
    install<square_wide>(op.fpDbl_sqrPre);
    install<cofferdam_wide_reduce>(op.fpDbl_modA_);
    /* Only sums below p R are added this way, so no carry comes out. */
    op.fpDbl_addPre = [](Unit *out, const Unit *a, const Unit *b) -> Unit {
        Fp::getOp().fpDbl_addA_(out, a, b);
        return 0;
    };
}

void install_fp2(mcl::fp::Op &op) {
    op.u = 1;
    op.xi_a = 1;
    install<cofferdam_fp2_add>(op.fp2_addA_);
    install<cofferdam_fp2_sub>(op.fp2_subA_);
    install<cofferdam_fp2_neg>(op.fp2_negA_);
    install<double_fp2>(op.fp2_mul2A_);
    install<cofferdam_fp2_mul>(op.fp2_mulA_);
    install<cofferdam_fp2_sqr>(op.fp2_sqrA_);
    install<cofferdam_fp2_mul_xi>(op.fp2_mul_xiA_);
    install<cofferdam_fp2_mul_wide>(op.fp2Dbl_mulPreA_);
    install<cofferdam_fp2_sqr_wide>(op.fp2Dbl_sqrPreA_);
    install<cofferdam_wide2_mul_xi>(op.fp2Dbl_mul_xiA_);
    /* Whole words have room for unreduced sums of factors. Short limbs gain nothing by them. */
    mcl::Fp6Dbl::mulPre = mcl::Fp6Dbl::mulPreT<COFFERDAM_FP_LIMBS == COFFERDAM_FP_WORDS>;
}

/* The p-th, p^2-th and p^3-th power maps multiply each power of w by one of these. */
void derive_frobenius_tables() {
    /* mcl's order is v, v^2, w, vw, v^2 w, and v is w^2. */
    static const uint8_t place_of_power[] = {2, 0, 3, 1, 4};
    Fp2 root;
    cofferdam_fp2_frobenius_root(as_c(root));
    Fp2 power = root;
    for (uint8_t place : place_of_power) {
        const Fp2 norm = power * Fp2(power.a, -power.b);
        const_cast<Fp2 *>(Fp2::get_gTbl())[place] = power;
        const_cast<Fp2 *>(Fp2::get_g2Tbl())[place] = norm;
        const_cast<Fp2 *>(Fp2::get_g3Tbl())[place] = power * norm;
        power *= root;
    }
}

Fp2 inverse(const Fp2 &a) {
    Fp2 out;
    Fp2::inv(out, a);
    return out;
}

template <class Point> void describe_curve(const typename Point::Fp &b) {
    Point::b_ = b;
    Point::b3_ = b + b + b;
    Point::specialA_ = mcl::ec::local::Zero;
    Point::specialB_ = mcl::ec::local::GenericB;
}

void describe_pairing(mcl::Param &param) {
    param.cp.curveType = MCL_BN254; /* See PowerOfU. */
    param.cp.isMtype = is_bls;
    param.isNegative = true;
    param.twist_b = is_bls ? Fp2(4, 4) : Fp2(1, -1);
    param.twist_b_type = is_bls ? mcl::tb_generic : mcl::tb_1m1i;
    /* The factors of x and y in psi. */
    param.g2 = is_bls ? inverse(Fp2::get_gTbl()[0]) : Fp2::get_gTbl()[0];
    param.g3 = is_bls ? inverse(Fp2::get_gTbl()[3]) : Fp2::get_gTbl()[3];
    describe_curve<G1>(as_mcl(&cofferdam_fp_constant.b));
    describe_curve<G2>(param.twist_b);
}

void set_up_mcl() {
    mcl::fp::Op &op = Fp::getOpNonConst();
    install_fp(op);
    install_wide(op);
    install_fp2(op);
    derive_frobenius_tables();
    describe_pairing(mcl::s_nonConstParam);
}

} // namespace
