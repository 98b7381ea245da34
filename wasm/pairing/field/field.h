/*
 * The arithmetic under mcl's tower, beyond what group.h declares. None of it branches on or indexes
 * by a value, and an output may be the same object as an input of its type.
 *
 * A cofferdam_fp holds a R mod p for the element a (Montgomery's form), in one of two layouts:
 * - Whole words, where R = 2^(32 COFFERDAM_FP_WORDS), which is above 6p on every curve. An element
 *   is below p, and a wide number below p R. The bounds stated here are for this layout.
 * - In WebAssembly, the short signed limbs that limbs.h describes.
 */
#ifndef COFFERDAM_PAIRING_FIELD_FIELD_H
#define COFFERDAM_PAIRING_FIELD_FIELD_H

#include "pairing/field/numbers.h"
#include "pairing/group.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An integer, least significant word first. */
typedef struct {
    uint32_t words[COFFERDAM_FP_WORDS];
} cofferdam_number;

/* A product, or a sum of products, that awaits its reduction. */
typedef struct {
    uint32_t words[2 * COFFERDAM_FP_LIMBS];
} cofferdam_wide;

typedef struct {
    cofferdam_wide re, im;
} cofferdam_wide2;

/* Back end "layout". */

/* The logarithm of R. */
extern const unsigned cofferdam_fp_radix_bits;
/* Changes the layout alone. A number that is not below p may only be a factor of cofferdam_fp_mul.
 */
void cofferdam_fp_load(cofferdam_fp *out, const cofferdam_number *number);
/* The reverse, with a result below p. */
void cofferdam_fp_store(cofferdam_number *out, const cofferdam_fp *a);

/* Back end "sums", which also has cofferdam_fp_add and cofferdam_fp_sub. */

/* These may skip the reduction, and so need a >= b for a difference. mcl wants a result: any. */
uint32_t cofferdam_fp_add_plain(cofferdam_fp *out, const cofferdam_fp *a, const cofferdam_fp *b);
uint32_t cofferdam_wide_sub_plain(cofferdam_wide *out, const cofferdam_wide *a,
                                  const cofferdam_wide *b);
/* Modulo p R. */
void cofferdam_wide_add(cofferdam_wide *out, const cofferdam_wide *a, const cofferdam_wide *b);
void cofferdam_wide_sub(cofferdam_wide *out, const cofferdam_wide *a, const cofferdam_wide *b);

/* Back end "products", which also has cofferdam_fp_mul and cofferdam_fp_sqr. */

/* As integers, for any words. */
void cofferdam_fp_mul_wide(cofferdam_wide *out, const cofferdam_fp *a, const cofferdam_fp *b);
/* a / R mod p. */
void cofferdam_wide_reduce(cofferdam_fp *out, const cofferdam_wide *a);

/* Back end "quadratic". */

/* The parts of a and b are below 2p. out->im is the exact sum of two products, so below 8 p^2. */
void cofferdam_fp2_mul_wide(cofferdam_wide2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b);
/* Both parts of the result are below 2 p^2. */
void cofferdam_fp2_sqr_wide(cofferdam_wide2 *out, const cofferdam_fp2 *a);
void cofferdam_fp2_mul(cofferdam_fp2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b);
void cofferdam_fp2_sqr(cofferdam_fp2 *out, const cofferdam_fp2 *a);

/* The rest of Fp. */

/* R^2 mod p. Written by cofferdam_field_setup alone. */
extern cofferdam_fp cofferdam_fp_r_squared;

void cofferdam_field_setup(void);
/* Between a number and the element that it stands for. */
void cofferdam_fp_from_number(cofferdam_fp *out, const cofferdam_number *number);
void cofferdam_fp_to_number(cofferdam_number *number, const cofferdam_fp *a);
void cofferdam_fp_halve(cofferdam_fp *out, const cofferdam_fp *a);

/* The rest of Fp2. */

void cofferdam_fp2_add(cofferdam_fp2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b);
void cofferdam_fp2_sub(cofferdam_fp2 *out, const cofferdam_fp2 *a, const cofferdam_fp2 *b);
void cofferdam_fp2_neg(cofferdam_fp2 *out, const cofferdam_fp2 *a);
/* (1 + i) a */
void cofferdam_fp2_mul_xi(cofferdam_fp2 *out, const cofferdam_fp2 *a);
void cofferdam_wide2_mul_xi(cofferdam_wide2 *out, const cofferdam_wide2 *a);
void cofferdam_fp2_norm(cofferdam_fp *out, const cofferdam_fp2 *a);
/* Set if `a` is a square, and `out` is then one of its roots. */
uint32_t cofferdam_fp2_sqrt(cofferdam_fp2 *out, const cofferdam_fp2 *a);
/* (line[0] z, line[1] y, line[2] x): a line of the Miller loop, at a point of G1. */
void cofferdam_evaluate_line(cofferdam_fp2 out[3], const cofferdam_fp2 line[3],
                             const cofferdam_g1 *p);
/* xi^((p - 1) / 6), from which the Frobenius maps follow. */
void cofferdam_fp2_frobenius_root(cofferdam_fp2 *out);

/* Encodings. A coordinate has `degree` parts: 1 in G1, and 2 in G2. */

/* Of the point (x scale, y scale). The identity is (0, 0). */
void cofferdam_point_encode(uint8_t *out, const cofferdam_fp *x, const cofferdam_fp *y,
                            const cofferdam_fp *scale, size_t degree);
/*
 * Reads x, and whether the point is the identity. The result is set if x is below p and the flags
 * agree with it; that the point is on the curve is for the caller to find.
 */
uint32_t cofferdam_point_read_x(cofferdam_fp *x, uint32_t *is_identity, const uint8_t *in,
                                size_t degree);
/* Whether the encoding asks for the larger of y and -y. */
uint32_t cofferdam_point_read_sign(const uint8_t *in);
/* Negates y, if that makes it the larger (for a set mask) or the smaller of y and -y. */
void cofferdam_point_choose_y(cofferdam_fp *y, uint32_t larger, size_t degree);
/* Ends a decoder: whether the mask is set, which is public from here on. */
bool cofferdam_decoding_verdict(uint32_t valid);

/* RFC 9380's hash_to_field, for two elements of Fp2. */
void cofferdam_fp2_hash(cofferdam_fp2 out[2], const uint8_t *message, size_t length,
                        const uint8_t *label, size_t label_length);

#ifdef __cplusplus
}
#endif

#endif
