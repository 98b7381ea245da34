#include "pairing/sampler.h"

#include "common/ct.h"
#include "common/trace.h"
#include "pairing/draw.h"

/* Half of all x are on the curve, so only a broken source comes this far. */
enum { MAX_TRIES = 256 };

/* One encoding reaches only 9/16 of the points. The sum of two is close to uniform. */
static bool by_encoding(cofferdam_g1 *out, const cofferdam_random *random) {
    cofferdam_g1 points[2];
    for (unsigned i = 0; i < 2; i++) {
        cofferdam_fp t;
        if (!cofferdam_draw_fp(&t, random) || !cofferdam_encode_to_curve(&points[i], &t, random)) {
            return false;
        }
    }
    cofferdam_g1_add(out, &points[0], &points[1]);
    cofferdam_g1_clear_cofactor(out, out);
    return true;
}

static bool by_scalar(cofferdam_g1 *out, const cofferdam_random *random) {
    cofferdam_scalar scalar;
    if (!cofferdam_draw_scalar(&scalar, random)) {
        return false;
    }
    cofferdam_g1_mul_generator(out, &scalar);
    return true;
}

/*
 * Leaves x z^3 and z^3 in the point, and in its y the square of the projective y, if x is on the
 * curve. x is multiplied by z first, since `increment` would otherwise cube related values.
 */
static void blind_candidate(cofferdam_g1 *out, const cofferdam_fp *x, const cofferdam_fp *z) {
    cofferdam_fp term;
    cofferdam_fp_mul(&out->x, x, z);
    cofferdam_fp_sqr(&out->y, &out->x);
    cofferdam_fp_mul(&out->y, &out->y, &out->x);
    cofferdam_fp_sqr(&term, z);
    cofferdam_fp_mul(&out->x, &out->x, &term);
    cofferdam_fp_mul(&out->z, z, &term);
    cofferdam_fp_times_b(&term, &out->z);
    cofferdam_fp_add(&out->y, &out->y, &term);
    cofferdam_fp_mul(&out->y, &out->y, &out->z);
}

/*
 * Tries x, and then x + 1 or a fresh x, until one is on the curve. The blinding factor z stays in
 * the point. That also gives the random sign: z and -z lead to one root, and so to opposite points.
 */
static bool by_trial_var(cofferdam_g1 *out, uint32_t *tries, bool increment,
                         const cofferdam_random *random) {
    cofferdam_fp x;
    cofferdam_fp z;
    for (*tries = 1; *tries <= MAX_TRIES; ++*tries) {
        if (increment && *tries > 1) {
            cofferdam_fp_add(&x, &x, &cofferdam_fp_constant.one);
        } else if (!cofferdam_draw_fp(&x, random)) {
            return false;
        }
        if (!cofferdam_draw_fp(&z, random)) {
            return false;
        }
        blind_candidate(out, &x, &z);
        uint32_t on_curve = cofferdam_fp_is_square(&out->y);
        /* These two samplers show their number of tries, by design. */
        CT_DECLASSIFY(&on_curve, sizeof on_curve);
        if (on_curve) {
            (void)cofferdam_fp_sqrt(&out->y, &out->y);
            cofferdam_g1_clear_cofactor(out, out);
            return true;
        }
    }
    return false;
}

bool cofferdam_sample(cofferdam_g1 *out, cofferdam_sampler sampler,
                      const cofferdam_random *random) {
    uint32_t tries = 1;
    bool drawn;
    if (sampler == COFFERDAM_SAMPLER_ENCODING) {
        drawn = by_encoding(out, random);
    } else if (sampler == COFFERDAM_SAMPLER_SCALAR) {
        drawn = by_scalar(out, random);
    } else {
        drawn = by_trial_var(out, &tries, sampler == COFFERDAM_SAMPLER_INCREMENT, random);
    }
    TRACE("tries", &tries, sizeof tries);
    return drawn;
}
