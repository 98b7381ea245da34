/*
 * What the pairing MAC (pairing_mac.h), the KEM (kem.h) and their halves (halves.h) have in common.
 * Each holds a key K as two points called shares, S1 + S2 = K. Every use refreshes them, by moving
 * a random point from one to the other. curve.h says how to choose the curve. For all three:
 *
 * - An export is a key as bytes, which are the same as in TypeScript. An import refuses any other
 *   bytes, and an export for another curve, with COFFERDAM_INVALID_ENCODING.
 * - Store a new export after each use. An old one stays valid, but every load of it starts from the
 *   same shares, so their leaks add up.
 * - Calls draw all their randomness first, so COFFERDAM_RANDOM_FAILED changes no share.
 * - Using or exporting a context that was wiped, was split or failed to import gives
 *   COFFERDAM_DESTROYED.
 * - The first call that makes or imports a key also sets up the curve, so it must not run at the
 *   same time as another such call.
 */
#ifndef COFFERDAM_PAIRING_H
#define COFFERDAM_PAIRING_H

#include "cofferdam/curve.h"

/* How each refresh draws its point. RANDOM and INCREMENT DO NOT TAKE CONSTANT TIME. */
typedef enum {
    COFFERDAM_SAMPLER_ENCODING = 1,  /* the one to use: two Fouque-Tibouchi encodings */
    COFFERDAM_SAMPLER_RANDOM = 2,    /* draws x until it is on the curve */
    COFFERDAM_SAMPLER_INCREMENT = 3, /* steps x until it is on the curve; biased */
    COFFERDAM_SAMPLER_SCALAR = 4     /* a random multiple of the generator */
} cofferdam_sampler;

typedef struct {
    cofferdam_g1 first, second;
    uint64_t refreshes;
    uint8_t output;
    uint8_t sampler;
} cofferdam_shares;

#endif
