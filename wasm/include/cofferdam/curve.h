/*
 * The elliptic curve of the pairing schemes. A program can hold only one, which you choose when you
 * compile both it and the library:
 *
 *   -DCOFFERDAM_CURVE=COFFERDAM_BLS12_381, COFFERDAM_BN254N or COFFERDAM_BN766
 *
 * The types here exist so that contexts can embed them. Their fields are private, and their bytes
 * differ between processors, so never store one: store a key's export.
 */
#ifndef COFFERDAM_CURVE_H
#define COFFERDAM_CURVE_H

#define COFFERDAM_BLS12_381 1
#define COFFERDAM_BN254N 2
#define COFFERDAM_BN766 3

#if COFFERDAM_CURVE == COFFERDAM_BLS12_381
#define cofferdam_built_for_curve cofferdam_built_for_bls12_381
#define COFFERDAM_FP_BITS 381
#define COFFERDAM_SCALAR_BITS 255
#elif COFFERDAM_CURVE == COFFERDAM_BN254N
#define cofferdam_built_for_curve cofferdam_built_for_bn254n
#define COFFERDAM_FP_BITS 254
#define COFFERDAM_SCALAR_BITS 254
#elif COFFERDAM_CURVE == COFFERDAM_BN766
#define cofferdam_built_for_curve cofferdam_built_for_bn766
#define COFFERDAM_FP_BITS 766
#define COFFERDAM_SCALAR_BITS 766
#else
#error "Define COFFERDAM_CURVE as COFFERDAM_BLS12_381, COFFERDAM_BN254N or COFFERDAM_BN766"
#endif

#define COFFERDAM_FP_WORDS ((COFFERDAM_FP_BITS + 31) / 32)
#define COFFERDAM_SCALAR_WORDS ((COFFERDAM_SCALAR_BITS + 31) / 32)

/* WebAssembly has no carry flag, so there an element is held in shorter limbs, four to a vector. */
#ifdef __wasm__
#define COFFERDAM_FP_LIMBS (4 * (COFFERDAM_FP_BITS / (4 * 28) + 1))
#else
#define COFFERDAM_FP_LIMBS COFFERDAM_FP_WORDS
#endif

#ifndef __ASSEMBLER__
#include "cofferdam/core.h"

/*
 * A context's size depends on the curve. So each call that makes a key first calls this empty
 * function, whose name includes the curve's. Code that was built for another curve than the library
 * then fails to link.
 */
#ifdef __cplusplus
extern "C" {
#endif
void cofferdam_built_for_curve(void);
#ifdef __cplusplus
}
#endif
#define cofferdam_on_this_curve(function, key, ...)                                                \
    function((cofferdam_built_for_curve(), key), __VA_ARGS__)

/* The encoded lengths of a field element, and of an element of each of the pairing's groups. */
#define COFFERDAM_FP_BYTES ((size_t)4 * COFFERDAM_FP_WORDS)
#define COFFERDAM_G1_BYTES COFFERDAM_FP_BYTES
#define COFFERDAM_G2_BYTES (2 * COFFERDAM_FP_BYTES)
#define COFFERDAM_GT_BYTES (12 * COFFERDAM_FP_BYTES)

typedef struct {
    uint32_t words[COFFERDAM_FP_LIMBS];
} cofferdam_fp;

typedef struct {
    cofferdam_fp re, im;
} cofferdam_fp2;

typedef struct {
    uint32_t words[COFFERDAM_SCALAR_WORDS];
} cofferdam_scalar;

typedef struct {
    cofferdam_fp x, y, z;
} cofferdam_g1;

typedef struct {
    cofferdam_fp2 x, y, z;
} cofferdam_g2;

typedef struct {
    cofferdam_fp2 coefficients[6];
} cofferdam_gt;

#endif
#endif
