/* Random field elements and scalars. Each call returns false if the source fails. */
#ifndef COFFERDAM_PAIRING_DRAW_H
#define COFFERDAM_PAIRING_DRAW_H

#include "pairing/group.h"

/* The draw modulo p, but never 0. */
bool cofferdam_draw_fp(cofferdam_fp *out, const cofferdam_random *random);

/*
 * A blinding factor, on which no result depends. It is never 0, and has one bit less than p, so it
 * needs no reduction: that takes a product with a known factor, which would give it away.
 */
bool cofferdam_draw_blind(cofferdam_fp *out, const cofferdam_random *random);

/* From 1 to r - 1. */
bool cofferdam_draw_scalar(cofferdam_scalar *out, const cofferdam_random *random);

#endif
