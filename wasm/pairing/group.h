/*
 * The fields, groups and pairing that the schemes are written on.
 *
 * Link cofferdam_group_<curve>, with <curve> one of bls12_381, bn254n and bn766. It defines
 * COFFERDAM_CURVE. Native builds of the first two also have cofferdam_group_<curve>_leaky: the same
 * with mcl's own modular sums, which a constant-time check must catch.
 *
 * - Call cofferdam_group_setup before anything else.
 * - An output may be the same object as an input.
 * - Nothing branches on or indexes by its arguments, except where one is called public.
 * - A uint32_t result is a mask (common/ct.h), as secret as the arguments. A bool is public.
 *
 * The curves, with parameter u, have p = 3 mod 4. G1 has order r and lies on y^2 = x^3 + b over Fp.
 * G2 has order r and lies on y^2 = x^3 + b' over Fp2 = Fp[i]/(i^2 + 1). With xi = 1 + i, GT lies in
 * Fp12 = Fp6[w]/(w^2 - v), where Fp6 = Fp2[v]/(v^3 - xi).
 *
 *              u                      b  b'      generator of G1  generator of G2
 *   bls12-381  -0xd201000000010000    4  4 xi    the standard one the standard one
 *   bn254n     -(2^62 + 2^55 + 1)     2  2 / xi  (-1, 1)          clear((-i, 1))
 *   bn766      -(2^190 + 0xabbb5)     2  2 / xi  (-1, 1)          clear((-i, 1))
 *
 * On the BN curves, clear(Q) = uQ + psi(3uQ) + psi^2(uQ) + psi^3(Q), where
 * psi(x, y) = (x^p xi^((p-1)/3), y^p xi^((p-1)/2)). On BLS12-381 it is RFC 9380's clear_cofactor.
 *
 * Encodings:
 * - Fp: big-endian, below p.
 * - G1: x. G2: x.im, then x.re. The first byte also carries flags, and the identity has x = 0:
 *                always  identity  y is the larger of y and -y
 *     bls12-381  0x80    0x40      0x20                           (Zcash's compressed form)
 *     BN curves  none    0x40      0x80
 *   Elements of Fp2 are compared by im, and by re if im is 0.
 * - GT: twelve elements of Fp: re then im of the coefficients of 1, v, v^2, w, vw, v^2 w.
 */
#ifndef COFFERDAM_PAIRING_GROUP_H
#define COFFERDAM_PAIRING_GROUP_H

#include "cofferdam/curve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Derives the constants. Later calls return at once; the first must not race with any other. */
void cofferdam_group_setup(void);

/*
 * The functions here leave secret temporaries on the stack. This overwrites as much of it, below
 * the caller's frame, as any of them uses: call it once at the end of an operation on secrets.
 */
void cofferdam_group_wipe_stack(void);

/* The field Fp. An element whose bytes are all zero is 0, but equal elements may differ in bytes.
 */

typedef struct {
    cofferdam_fp one;
    cofferdam_fp b;
    cofferdam_fp sqrt_minus_3; /* (-3)^((p+1)/4) */
    cofferdam_fp cube_root;    /* (sqrt_minus_3 - 1) / 2, a cube root of 1 */
} cofferdam_fp_constants;

/* Written by cofferdam_group_setup alone. */
extern cofferdam_fp_constants cofferdam_fp_constant;

/* How many uniform bytes make one element: at least 128 bits more than p has. */
#define COFFERDAM_FP_DRAW_BYTES (COFFERDAM_FP_BYTES + 16)

void cofferdam_fp_add(cofferdam_fp *out, const cofferdam_fp *a, const cofferdam_fp *b);
void cofferdam_fp_sub(cofferdam_fp *out, const cofferdam_fp *a, const cofferdam_fp *b);
void cofferdam_fp_neg(cofferdam_fp *out, const cofferdam_fp *a);
/* By sums, since a product with the known b would give `a` away in one power trace. */
void cofferdam_fp_times_b(cofferdam_fp *out, const cofferdam_fp *a);
void cofferdam_fp_mul(cofferdam_fp *out, const cofferdam_fp *a, const cofferdam_fp *b);
void cofferdam_fp_sqr(cofferdam_fp *out, const cofferdam_fp *a);
void cofferdam_fp_select(cofferdam_fp *out, uint32_t mask, const cofferdam_fp *if_set,
                         const cofferdam_fp *if_clear);
uint32_t cofferdam_fp_is_zero(const cofferdam_fp *a);
uint32_t cofferdam_fp_equal(const cofferdam_fp *a, const cofferdam_fp *b);
/*
 * These two run a binary GCD, whose masks spell out `a` to anyone with one power trace. So `a` must
 * be public, or blinded by a factor that is used for nothing else.
 */
/* 1 / a, and 0 for 0. */
void cofferdam_fp_invert(cofferdam_fp *out, const cofferdam_fp *a);
/* The quadratic character: set unless a^((p-1)/2) = -1, so set for 0. Much faster than a root. */
uint32_t cofferdam_fp_is_square(const cofferdam_fp *a);
/* a^(p-2): a slower inverse, for a secret that cannot be blinded. */
void cofferdam_fp_invert_by_power(cofferdam_fp *out, const cofferdam_fp *a);
/* a^((p+1)/4), which is a root of a if the result is set, and of -a otherwise. */
uint32_t cofferdam_fp_sqrt(cofferdam_fp *out, const cofferdam_fp *a);
/* The big-endian number, mod p. */
void cofferdam_fp_from_draw(cofferdam_fp *out, const uint8_t draw[COFFERDAM_FP_DRAW_BYTES]);
void cofferdam_fp_encode(uint8_t out[COFFERDAM_FP_BYTES], const cofferdam_fp *a);
/* Set if the number is below p. */
uint32_t cofferdam_fp_decode(cofferdam_fp *out, const uint8_t in[COFFERDAM_FP_BYTES]);

/* Scalars. */

#define COFFERDAM_SCALAR_DRAW_BYTES ((size_t)4 * COFFERDAM_SCALAR_WORDS + 16)

/* 1 + (the big-endian number mod (r - 1)). */
void cofferdam_scalar_from_draw(cofferdam_scalar *out,
                                const uint8_t draw[COFFERDAM_SCALAR_DRAW_BYTES]);

/* G1, in projective coordinates (x/z, y/z). The formulas hold for all points of the curve. */

/* (x, y) must be on the curve. */
void cofferdam_g1_from_affine(cofferdam_g1 *out, const cofferdam_fp *x, const cofferdam_fp *y);
/* The identity gives (0, 0). */
void cofferdam_g1_to_affine(cofferdam_fp *x, cofferdam_fp *y, const cofferdam_g1 *a);
void cofferdam_g1_add(cofferdam_g1 *out, const cofferdam_g1 *a, const cofferdam_g1 *b);
void cofferdam_g1_neg(cofferdam_g1 *out, const cofferdam_g1 *a);
uint32_t cofferdam_g1_is_identity(const cofferdam_g1 *a);
/* Takes a point of the curve into G1: times 1 - u on BLS12-381, and unchanged on the BN curves. */
void cofferdam_g1_clear_cofactor(cofferdam_g1 *out, const cofferdam_g1 *a);
/* The same point, with its coordinates times `factor`. A factor of 0 counts as 1. */
void cofferdam_g1_randomize(cofferdam_g1 *out, const cofferdam_g1 *a, const cofferdam_fp *factor);
void cofferdam_g1_mul_generator(cofferdam_g1 *out, const cofferdam_scalar *scalar);
void cofferdam_g1_encode(uint8_t out[COFFERDAM_G1_BYTES], const cofferdam_g1 *a);
/* Flags in the first byte of that encoding. A point and its negative differ in the second. */
#define COFFERDAM_IDENTITY_FLAG 0x40
#define COFFERDAM_SIGN_FLAG (COFFERDAM_CURVE == COFFERDAM_BLS12_381 ? 0x20 : 0x80)
/* Accepts exactly what encoding a point of G1 gives, the identity included. */
bool cofferdam_g1_decode(cofferdam_g1 *out, const uint8_t in[COFFERDAM_G1_BYTES]);

/* G2. */

/*
 * RFC 9380's hash_to_curve of a public message, with expand_message_xmd, SHA-256, k = 128 (so L is
 * COFFERDAM_FP_DRAW_BYTES), and a domain label of 1 to 255 bytes. On BLS12-381 the suite is
 * BLS12381G2_XMD:SHA-256_SSWU_RO_. The BN curves use the Shallue-van de Woestijne map of section
 * 6.6.1, with the Z that appendix H.1 finds, and then clear().
 */
void cofferdam_g2_hash(cofferdam_g2 *out, const uint8_t *message, size_t length,
                       const uint8_t *label, size_t label_length);
void cofferdam_g2_generator(cofferdam_g2 *out);
void cofferdam_g2_mul_generator(cofferdam_g2 *out, const cofferdam_scalar *scalar);
void cofferdam_g2_encode(uint8_t out[COFFERDAM_G2_BYTES], const cofferdam_g2 *a);
/* Accepts exactly what encoding a point of G2 gives, except the identity. `in` is public. */
bool cofferdam_g2_decode(cofferdam_g2 *out, const uint8_t in[COFFERDAM_G2_BYTES]);

/* The pairing. */

/* How many lines a prepared point stores. A microcontroller computes them anew in each pairing. */
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define COFFERDAM_STORED_LINES 0
#elif COFFERDAM_CURVE == COFFERDAM_BN766
#define COFFERDAM_STORED_LINES 208
#else
#define COFFERDAM_STORED_LINES 70
#endif

/* What pairings with one point of G2 have in common. Up to 27 KB, and 140 KB on bn766. */
typedef struct {
#if COFFERDAM_STORED_LINES
    cofferdam_fp2 lines[COFFERDAM_STORED_LINES][3];
#else
    cofferdam_g2 point;
#endif
} cofferdam_g2_prepared;

/* Random elements. `scale` is not 0. */
typedef struct {
    cofferdam_fp2 scale, mask;
} cofferdam_g2_blind;

/*
 * `q` is public, and not the identity. With `blind`, its coordinates are multiplied by a secret, so
 * that nobody can predict the lines. With NULL they follow from `q`.
 */
void cofferdam_g2_prepare(cofferdam_g2_prepared *out, const cofferdam_g2 *q,
                          const cofferdam_g2_blind *blind);

/*
 * The optimal ate pairing, raised to 3 on BLS12-381 (as is usual) and to 2u(6u^2 + 3u + 1) on the
 * BN curves. With a random `seed`, each line meets another multiple of the coordinates of `p`. With
 * NULL, all meet the same. Neither this nor `blind` changes the result, since the final
 * exponentiation removes any factor in Fp2.
 */
void cofferdam_pairing(cofferdam_gt *out, const cofferdam_g1 *p, const cofferdam_g2_prepared *q,
                       const cofferdam_fp *seed);

/* GT. */

void cofferdam_gt_mul(cofferdam_gt *out, const cofferdam_gt *a, const cofferdam_gt *b);
void cofferdam_gt_pow(cofferdam_gt *out, const cofferdam_gt *a, const cofferdam_scalar *exponent);
uint32_t cofferdam_gt_is_one(const cofferdam_gt *a);
void cofferdam_gt_encode(uint8_t out[COFFERDAM_GT_BYTES], const cofferdam_gt *a);
/* Accepts exactly what encoding an element of GT gives, 1 included. */
bool cofferdam_gt_decode(cofferdam_gt *out, const uint8_t in[COFFERDAM_GT_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
