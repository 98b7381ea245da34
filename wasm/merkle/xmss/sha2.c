#include <string.h>

#include "merkle/xmss/xmss.h"

/* When n = 32, the prefix and PUB_SEED fill a block, which is the same for every mask. */
static void prepare(merkle_key *key) {
    cofferdam_merkle_hash hash;
    cofferdam_xmss_start(&hash, key, XMSS_PRF, key->seed);
    memcpy(key->seed_state, hash.sha256.state, sizeof key->seed_state);
}

const cofferdam_merkle_scheme cofferdam_xmss_sha2 = {
    .code = COFFERDAM_XMSS_SHA2,
    .family = &cofferdam_xmss_family,
    .hash = &cofferdam_merkle_sha2,
    .run_xmss = cofferdam_xmss_sha2_run,
    .prepare = prepare,
};
