/*
 * The parts of mcl that we use, unedited: the tower Fp6 and Fp12, point addition, sparse
 * products, and the final exponentiation. They go in an unnamed namespace, so the compiler drops
 * the rest, and a program may link another copy of mcl.
 */
#pragma once

#include "pairing/mcl/config.hpp"

/* What mcl includes from elsewhere has to stay outside the namespace. */
#include <assert.h>
#include <functional>
#include <memory.h>
#include <stdlib.h>
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace {

#include <mcl/g2_def.hpp>

#include <compress.hpp>
#include <fp_tower_impl.hpp>

/* mcl's initialisation, which never runs, names this, from a file that we leave out. */
namespace mcl {
bool isValidOrderBLS12(const G1 &) {
    __builtin_trap();
}
} // namespace mcl

/*
 * For the curve that it calls BN254, mcl leaves x^|u| to Compress::fixed_power, which branches. We
 * name that curve type for all of ours, and put this class in its place.
 */
struct PowerOfU {
    static void fixed_power(mcl::Fp12 &out, const mcl::Fp12 &a);
};
#define Compress PowerOfU
#include <pairing_impl.hpp>
#undef Compress

using mcl::Fp;
using mcl::Fp12;
using mcl::Fp2;
using mcl::Fp6;
using mcl::G1;
using mcl::G2;

constexpr bool is_bls = COFFERDAM_CURVE == COFFERDAM_BLS12_381;

/* Our types and mcl's have one layout: arrays of words, in Montgomery's form. */
#define SAME_LAYOUT(Ours, Theirs)                                                                  \
    static_assert(sizeof(Ours) == sizeof(Theirs), "one layout");                                   \
    [[maybe_unused]] Theirs &as_mcl(Ours *a) {                                                     \
        return *reinterpret_cast<Theirs *>(a);                                                     \
    }                                                                                              \
    [[maybe_unused]] const Theirs &as_mcl(const Ours *a) {                                         \
        return *reinterpret_cast<const Theirs *>(a);                                               \
    }                                                                                              \
    [[maybe_unused]] Ours *as_c(Theirs &a) {                                                       \
        return reinterpret_cast<Ours *>(&a);                                                       \
    }                                                                                              \
    [[maybe_unused]] const Ours *as_c(const Theirs &a) {                                           \
        return reinterpret_cast<const Ours *>(&a);                                                 \
    }

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
SAME_LAYOUT(cofferdam_fp, Fp)
SAME_LAYOUT(cofferdam_fp2, Fp2)
SAME_LAYOUT(cofferdam_g1, G1)
SAME_LAYOUT(cofferdam_g2, G2)
SAME_LAYOUT(cofferdam_gt, Fp12)
// NOLINTEND(bugprone-macro-parentheses)

} // namespace
