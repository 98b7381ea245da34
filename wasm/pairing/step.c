#include "pairing/step.h"

#include "pairing/draw.h"
#include "pairing/parameters.h"
#include "pairing/switches.h"
#include "pairing/trace.h"

#ifdef COFFERDAM_PAIRING_SWITCHES
cofferdam_switches cofferdam_pairing_switches;
#endif

bool cofferdam_step_prepare(cofferdam_g2_prepared *out, const cofferdam_g2 *point,
                            const cofferdam_random *random) {
    cofferdam_g2_blind blind;
    bool drawn = cofferdam_draw_blind(&blind.scale.re, random) &&
                 cofferdam_draw_blind(&blind.scale.im, random) &&
                 cofferdam_draw_blind(&blind.mask.re, random) &&
                 cofferdam_draw_blind(&blind.mask.im, random);
    if (drawn) {
        cofferdam_g2_prepare(out, point, SWITCHED(no_point_blinding) ? NULL : &blind);
    }
    cofferdam_wipe(&blind, sizeof blind);
    return drawn;
}

/*
 * Multiplies R's coordinates by a secret scale, as (R + mask) scale - mask scale, so that the scale
 * meets no known factor either. The share's coordinates are fresh secrets, and serve as the masks.
 */
static void blind_offset(cofferdam_g1 *offset, const cofferdam_g1 *mask,
                         const cofferdam_fp *blind) {
    cofferdam_fp scale;
    cofferdam_g1 excess;
    /* The blind itself would repeat the products of the pairing's first line. */
    cofferdam_fp_add(&scale, blind, &mask->y);
    cofferdam_fp_add(&offset->x, &offset->x, &mask->x);
    cofferdam_fp_add(&offset->y, &offset->y, &mask->y);
    cofferdam_fp_add(&offset->z, &offset->z, &mask->z);
    cofferdam_g1_randomize(offset, offset, &scale);
    cofferdam_g1_randomize(&excess, mask, &scale);
    cofferdam_fp_sub(&offset->x, &offset->x, &excess.x);
    cofferdam_fp_sub(&offset->y, &offset->y, &excess.y);
    cofferdam_fp_sub(&offset->z, &offset->z, &excess.z);
}

/* Inlined, its secrets would lie above the part of the stack that its caller wipes. */
__attribute__((noinline)) void cofferdam_step_move(cofferdam_g1 *share, const cofferdam_g1 *offset,
                                                   const cofferdam_fp *blind) {
    cofferdam_g1 blinded = *offset;
    if (!SWITCHED(no_offset_blinding)) {
        blind_offset(&blinded, share, blind);
    }
    cofferdam_g1_add(share, &blinded, share);
}

static void refresh(cofferdam_g1 *share, const cofferdam_g1 *offset, const cofferdam_fp *blind) {
    if (!SWITCHED(no_refresh)) {
        cofferdam_step_move(share, offset, blind);
    }
}

static void pair(cofferdam_gt *factor, cofferdam_g1 *share, const cofferdam_g2_prepared *point,
                 const cofferdam_fp *seed) {
    if (SWITCHED(no_randomization)) {
        cofferdam_fp x;
        cofferdam_fp y;
        cofferdam_g1_to_affine(&x, &y, share);
        cofferdam_g1_from_affine(share, &x, &y);
    }
    cofferdam_pairing(factor, share, point, SWITCHED(no_line_factors) ? NULL : seed);
}

/* Each scheme keeps the order that its proof has. */
static void use_share(cofferdam_gt *factor, cofferdam_g1 *share, const cofferdam_g1 *offset,
                      const cofferdam_fp *blind, uint8_t output,
                      const cofferdam_g2_prepared *point) {
    cofferdam_g1_randomize(share, share, blind);
    if (output == OUTPUT_SECRET) {
        refresh(share, offset, blind);
        pair(factor, share, point, blind);
    } else {
        pair(factor, share, point, blind);
        refresh(share, offset, blind);
    }
    cofferdam_group_wipe_stack();
}

void cofferdam_step_first(step_state *state, cofferdam_g1 *share, uint8_t output,
                          const cofferdam_g2_prepared *point) {
    use_share(&state->product, share, &state->offset, &state->blinds[0], output, point);
    TRACE_G1("offset", &state->offset);
    TRACE_GT("t1", &state->product);
}

void cofferdam_step_second(step_state *state, cofferdam_g1 *share, uint8_t output,
                           const cofferdam_g2_prepared *point) {
    cofferdam_gt factor;
    cofferdam_g1_neg(&state->offset, &state->offset);
    use_share(&factor, share, &state->offset, &state->blinds[1], output, point);
    cofferdam_gt_mul(&state->product, &state->product, &factor);
    TRACE_GT("t2", &factor);
    TRACE_GT("product", &state->product);
    cofferdam_wipe(&factor, sizeof factor);
}
