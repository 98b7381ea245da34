/* A refresh with no pairing, so that a key can be saved before it is used. */
#include "cofferdam/kem.h"
#include "pairing/draw.h"
#include "pairing/sampler.h"
#include "pairing/shares.h"

static void move_share(cofferdam_g1 *share, const cofferdam_g1 *offset, const cofferdam_fp *blind) {
    cofferdam_g1_randomize(share, share, blind);
    cofferdam_step_move(share, offset, blind);
    cofferdam_group_wipe_stack();
}

static cofferdam_status refresh(cofferdam_shares *shares, const cofferdam_random *random) {
    struct {
        cofferdam_g1 offset;
        cofferdam_fp blinds[2];
    } work;
    if (shares->output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    bool drawn = cofferdam_sample(&work.offset, shares->sampler, random) &&
                 cofferdam_draw_blind(&work.blinds[0], random) &&
                 cofferdam_draw_blind(&work.blinds[1], random);
    if (drawn) {
        move_share(&shares->first, &work.offset, &work.blinds[0]);
        cofferdam_g1_neg(&work.offset, &work.offset);
        move_share(&shares->second, &work.offset, &work.blinds[1]);
        shares->refreshes++;
    }
    cofferdam_wipe(&work, sizeof work);
    cofferdam_group_wipe_stack();
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}

cofferdam_status cofferdam_pairing_mac_refresh(cofferdam_pairing_mac_tagger *tagger,
                                               const cofferdam_random *random) {
    return refresh(&tagger->shares, random);
}

cofferdam_status cofferdam_kem_refresh(cofferdam_kem_secret_key *key,
                                       const cofferdam_random *random) {
    return refresh(&key->shares, random);
}
