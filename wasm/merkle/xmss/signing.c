/* The secret side of WOTS+, with both derivations. */
#include <string.h>

#include "merkle/xmss/xmss.h"

/* Queues one step of the generator. `link` goes last, as that job overwrites the input. */
static void add_generator_step(xmss_batch *batch, uint8_t *output, uint8_t *link,
                               xmss_address address) {
    if (output != NULL) {
        address.words[KEY_AND_MASK] = 1;
        add_job(batch, (xmss_job){address, output, link, 0});
    }
    address.words[KEY_AND_MASK] = 0;
    add_job(batch, (xmss_job){address, link, link, 0});
}

void cofferdam_xmss_generate(uint8_t *output, uint8_t *link, const merkle_key *key,
                             merkle_chain chain, merkle_position at) {
    xmss_batch batch = {.key = key, .kind = JOB_SECRET};
    add_generator_step(&batch, output, link, address_of(key, at, chain));
    finish_jobs(&batch);
}

void cofferdam_xmss_randomiser(uint8_t *out, const merkle_key *key, const uint8_t *master,
                               merkle_position at) {
    cofferdam_merkle_hash hash;
    cofferdam_xmss_start(&hash, key, XMSS_PRF, master + key->params.node_bytes);
    cofferdam_xmss_absorb_integer(&hash, key, at.leaf, 32);
    key->scheme->hash->final(out, key->params.node_bytes, &hash);
}

/* The start of each chain of `count` neighbouring leaves. */
static void derive_secrets(uint8_t *values, const cofferdam_merkle_signer *signer,
                           merkle_position first, const uint8_t *seeds, unsigned count) {
    const merkle_key *key = &signer->public_key;
    size_t n = key->params.node_bytes;
    unsigned chains = cofferdam_winternitz_chains(&key->params);
    bool chained = signer->options.derivation == COFFERDAM_MERKLE_CHAINED;
    uint8_t links[MERKLE_LANES * MAX_NODE];
    memcpy(links, seeds, count * n);
    xmss_batch batch = {.key = key, .kind = JOB_SECRET};
    for (unsigned i = 0; i < chains; i++) {
        xmss_address address = address_of(key, first, chained ? CHAIN_OF_SECRETS : ADDRESS_OTS);
        for (unsigned leaf = 0; leaf < count; leaf++, address.words[LEAF]++) {
            uint8_t *value = values + (leaf * chains + i) * n, *link = links + leaf * n;
            if (chained) {
                /* Position 0 gave the randomiser, before the seed came here. */
                add_generator_step(&batch, value, link, address_with(address, i + 1, 0));
            } else {
                add_job(&batch, (xmss_job){address_with(address, i, 0), value, link, 0});
            }
        }
        if (chained) {
            finish_jobs(&batch);
        }
    }
    finish_jobs(&batch);
    cofferdam_wipe(links, sizeof links);
}

void cofferdam_xmss_leaves(uint8_t *out, const cofferdam_merkle_signer *signer,
                           merkle_position first, const uint8_t *seeds, unsigned count) {
    const merkle_key *key = &signer->public_key;
    unsigned chains = cofferdam_winternitz_chains(&key->params);
    /* The chains overwrite these secrets with their public ends. */
    uint8_t values[MERKLE_LANES * XMSS_MAX_CHAINS * MAX_NODE], *value = values;
    derive_secrets(values, signer, first, seeds, count);
    xmss_address address = address_of(key, first, ADDRESS_OTS);
    xmss_batch batch = {.key = key, .kind = JOB_CHAIN};
    for (unsigned leaf = 0; leaf < count; leaf++, address.words[LEAF]++) {
        for (unsigned i = 0; i < chains; i++, value += key->params.node_bytes) {
            add_job(&batch, (xmss_job){address_with(address, i, 0), value, value,
                                       last_digit(&key->params)});
        }
    }
    finish_jobs(&batch);
    cofferdam_xmss_l_trees(out, key, first, values, count);
}

void cofferdam_xmss_sign(uint8_t *chains, const cofferdam_merkle_signer *signer, merkle_position at,
                         const uint8_t *seed, const uint8_t *digest) {
    derive_secrets(chains, signer, at, seed, 1);
    cofferdam_xmss_walk(chains, &signer->public_key, at, digest, true);
}
