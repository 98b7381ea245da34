#include "pairing/shares.h"

#include "pairing/draw.h"
#include "pairing/sampler.h"
#include "pairing/switches.h"
#include "pairing/trace.h"

bool cofferdam_shares_draw_key(cofferdam_g1 *key, const cofferdam_random *random) {
    cofferdam_group_setup();
    return cofferdam_sample(key, COFFERDAM_SAMPLER_ENCODING, random);
}

bool cofferdam_shares_create(cofferdam_shares *shares, const cofferdam_g1 *key, uint8_t output,
                             uint8_t sampler, const cofferdam_random *random) {
    TRACE_G1("key", key);
    if (!cofferdam_sample(&shares->first, COFFERDAM_SAMPLER_ENCODING, random)) {
        return false;
    }
    cofferdam_g1_neg(&shares->second, &shares->first);
    cofferdam_g1_add(&shares->second, &shares->second, key);
    shares->refreshes = 0;
    shares->output = output;
    shares->sampler = sampler;
    return true;
}

bool cofferdam_shares_pair(step_state *state, cofferdam_shares *shares, const cofferdam_g2 *point,
                           const cofferdam_random *random) {
    /* The point depends on neither share, so the two steps may share the work on it. */
    cofferdam_g2_prepared prepared;
    if (!cofferdam_sample(&state->offset, shares->sampler, random) ||
        !cofferdam_draw_blind(&state->blinds[0], random) ||
        !cofferdam_draw_blind(&state->blinds[1], random) ||
        !cofferdam_step_prepare(&prepared, point, random)) {
        return false;
    }
    TRACE_G2("point", point);
    cofferdam_step_first(state, &shares->first, shares->output, &prepared);
    cofferdam_step_second(state, &shares->second, shares->output, &prepared);
    cofferdam_wipe(&prepared, sizeof prepared);
    if (!SWITCHED(no_refresh)) {
        shares->refreshes++;
    }
    return true;
}
