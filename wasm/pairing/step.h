/*
 * The two halves of a tag or a decapsulation. The proofs need each to touch one share only: never
 * add the shares, and never merge the two pairings or their final exponentiations.
 *
 *          first step                      second step
 *   MAC    t1 = e(S1, W); S1 += R          t2 = e(S2, W); S2 -= R; T = t1 t2
 *   KEM    S1 += R; t1 = e(S1, C)          S2 -= R; t2 = e(S2, C); Y = t1 t2
 *
 * Neither can fail, since the caller has drawn their randomness.
 */
#ifndef COFFERDAM_PAIRING_STEP_H
#define COFFERDAM_PAIRING_STEP_H

#include "pairing/group.h"

/* The secret state of one operation. The caller wipes it. */
typedef struct {
    cofferdam_g1 offset;    /* R */
    cofferdam_gt product;   /* t1 after the first step, and t1 t2 after the second */
    cofferdam_fp blinds[2]; /* for S1 and for S2: their coordinates, and the seed of their lines */
} step_state;

/* Draws a blind for the public point, and prepares it. False if the source fails. */
bool cofferdam_step_prepare(cofferdam_g2_prepared *out, const cofferdam_g2 *point,
                            const cofferdam_random *random);

/*
 * Adds R to a share whose coordinates `blind` has just randomised. A clear trace of the sampler
 * gives R away, so R is blinded first: it would be a known factor of the share.
 */
void cofferdam_step_move(cofferdam_g1 *share, const cofferdam_g1 *offset,
                         const cofferdam_fp *blind);

void cofferdam_step_first(step_state *state, cofferdam_g1 *share, uint8_t output,
                          const cofferdam_g2_prepared *point);

void cofferdam_step_second(step_state *state, cofferdam_g1 *share, uint8_t output,
                           const cofferdam_g2_prepared *point);

#endif
