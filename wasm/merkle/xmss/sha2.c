#include <string.h>

#include "merkle/xmss/xmss.h"

/* When n = 32, the prefix and PUB_SEED fill a block, which is the same for every mask. */
static void prepare(merkle_key *key) {
    cofferdam_merkle_hash hash;
    cofferdam_xmss_start_mask(&hash, key);
    memcpy(key->seed_state, hash.sha256.state, sizeof key->seed_state);
}

static void init_mask(cofferdam_merkle_hash *hash, const merkle_key *key) {
    if (key->params.node_bytes == 32) {
        memcpy(hash->sha256.state, key->seed_state, sizeof key->seed_state);
        hash->sha256.length = COFFERDAM_SHA256_BLOCK_BYTES;
    } else {
        cofferdam_xmss_start_mask(hash, key);
    }
}

static const struct xmss_hash sha2 = {init_mask, cofferdam_xmss_sha2_run};

const cofferdam_merkle_scheme cofferdam_xmss_sha2 = {
    .code = COFFERDAM_XMSS_SHA2,
    .family = &cofferdam_xmss_family,
    .hash = &cofferdam_merkle_sha2,
    .xmss = &sha2,
    .prepare = prepare,
};
