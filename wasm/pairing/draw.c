#include "pairing/draw.h"

#include "pairing/field/words.h"

bool cofferdam_draw_fp(cofferdam_fp *out, const cofferdam_random *random) {
    uint8_t draw[COFFERDAM_FP_DRAW_BYTES];
    bool drawn = random->fill(random->context, draw, sizeof draw);
    if (drawn) {
        cofferdam_fp_from_draw(out, draw);
        cofferdam_fp_select(out, cofferdam_fp_is_zero(out), &cofferdam_fp_constant.one, out);
    }
    cofferdam_wipe(draw, sizeof draw);
    return drawn;
}

bool cofferdam_draw_blind(cofferdam_fp *out, const cofferdam_random *random) {
    /* It takes as many bytes as any draw, so that a seed gives the points that it always did. */
    uint8_t draw[COFFERDAM_FP_DRAW_BYTES];
    cofferdam_number number;
    bool drawn = random->fill(random->context, draw, sizeof draw);
    if (drawn) {
        words_from_bytes(number.words, draw, FP_WORDS);
        number.words[FP_WORDS - 1] &= (UINT32_C(1) << (COFFERDAM_FP_BITS - 1) % 32) - 1;
        cofferdam_fp_load(out, &number);
        cofferdam_fp_select(out, cofferdam_fp_is_zero(out), &cofferdam_fp_constant.one, out);
    }
    cofferdam_wipe(draw, sizeof draw);
    cofferdam_wipe(&number, sizeof number);
    return drawn;
}

bool cofferdam_draw_scalar(cofferdam_scalar *out, const cofferdam_random *random) {
    uint8_t draw[COFFERDAM_SCALAR_DRAW_BYTES];
    bool drawn = random->fill(random->context, draw, sizeof draw);
    if (drawn) {
        cofferdam_scalar_from_draw(out, draw);
    }
    cofferdam_wipe(draw, sizeof draw);
    return drawn;
}
