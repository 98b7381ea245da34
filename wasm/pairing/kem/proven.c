#include "pairing/kem/proven.h"

#include "pairing/draw.h"
#include "pairing/field/words.h"
#include "pairing/kem/elements.h"
#include "pairing/parameters.h"
#include "pairing/step.h"
#include "pairing/switches.h"
#include "pairing/trace.h"

/* a - b mod r */
static void subtract(cofferdam_scalar *out, const cofferdam_scalar *a, const cofferdam_scalar *b) {
    static const uint32_t order[COFFERDAM_SCALAR_WORDS] = {CURVE_R};
    uint32_t borrow = words_sub(out->words, a->words, b->words, COFFERDAM_SCALAR_WORDS);
    words_add_if(out->words, out->words, order, ct_mask_from_bit(borrow), COFFERDAM_SCALAR_WORDS);
}

/* K = x g1, S1 = t g1 and S2 = (x - t) g1. */
cofferdam_status cofferdam_proven_kem_generate_key(cofferdam_kem_public_key *public_key,
                                                   cofferdam_kem_secret_key *secret_key,
                                                   const cofferdam_random *random) {
    struct {
        cofferdam_scalar x, t;
        cofferdam_g1 key;
    } work;
    cofferdam_shares *shares = &secret_key->shares;
    cofferdam_group_setup();
    public_key->live = false;
    cofferdam_wipe(secret_key, sizeof *secret_key);
    bool drawn = cofferdam_draw_scalar(&work.x, random) && cofferdam_draw_scalar(&work.t, random);
    if (drawn) {
        cofferdam_g1_mul_generator(&work.key, &work.x);
        cofferdam_g1_mul_generator(&shares->first, &work.t);
        subtract(&work.t, &work.x, &work.t);
        cofferdam_g1_mul_generator(&shares->second, &work.t);
        shares->output = OUTPUT_SECRET;
        shares->sampler = COFFERDAM_SAMPLER_SCALAR;
        TRACE_G1("key", &work.key);
        cofferdam_kem_derive_public_key(public_key, &work.key);
        cofferdam_gt_encode(secret_key->public_element, &public_key->element);
    }
    cofferdam_wipe(&work, sizeof work);
    cofferdam_group_wipe_stack();
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}

static void run_steps(step_state *state, cofferdam_shares *shares,
                      const cofferdam_scalar *logarithm, const cofferdam_g2_prepared *point) {
    cofferdam_g1_mul_generator(&state->offset, logarithm);
    cofferdam_step_first(state, &shares->first, OUTPUT_SECRET, point);
    /* Only the logarithm and the first factor pass to the second step. */
    cofferdam_wipe(&state->offset, sizeof state->offset);
    TRACE("logarithm", logarithm, sizeof *logarithm);
    cofferdam_g1_mul_generator(&state->offset, logarithm);
    cofferdam_step_second(state, &shares->second, OUTPUT_SECRET, point);
    if (!SWITCHED(no_refresh)) {
        shares->refreshes++;
    }
}

cofferdam_status cofferdam_proven_kem_decapsulate(uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES],
                                                  cofferdam_kem_secret_key *key,
                                                  const uint8_t *ciphertext, size_t length,
                                                  const cofferdam_random *random) {
    cofferdam_g2 point;
    struct {
        cofferdam_scalar logarithm;
        cofferdam_g2_prepared prepared;
        step_state state;
    } work;
    if (key->shares.output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    if (!cofferdam_kem_decode_ciphertext(&point, ciphertext, length)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    bool drawn = cofferdam_draw_scalar(&work.logarithm, random) &&
                 cofferdam_draw_blind(&work.state.blinds[0], random) &&
                 cofferdam_draw_blind(&work.state.blinds[1], random) &&
                 cofferdam_step_prepare(&work.prepared, &point, random);
    if (drawn) {
        TRACE_G2("point", &point);
        run_steps(&work.state, &key->shares, &work.logarithm, &work.prepared);
        cofferdam_kem_derive(secret, key->public_element, ciphertext, &work.state.product);
    }
    cofferdam_wipe(&work, sizeof work);
    cofferdam_group_wipe_stack();
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}
