#include <string.h>

#include "merkle/mss/mss.h"

/* F(k, i) = E(k, i). */
static void split(uint8_t *output, uint8_t *link) {
    static const uint8_t inputs[2 * BLOCK] = {[2 * BLOCK - 1] = 1};
    uint8_t outputs[2 * BLOCK];
    cofferdam_aes128_encrypt(outputs, link, inputs, output == NULL ? 1 : 2);
    memcpy(link, outputs, BLOCK);
    if (output != NULL) {
        memcpy(output, outputs + BLOCK, BLOCK);
    }
    cofferdam_wipe(outputs, sizeof outputs);
}

static void generate(uint8_t *output, uint8_t *link, const merkle_key *key, merkle_chain chain,
                     merkle_position at) {
    (void)key, (void)chain, (void)at;
    split(output, link);
}

/* Draws the next `count` secrets from `link`, and takes each along its chain. */
static void draw_and_walk(uint8_t *values, uint8_t *link, const uint8_t *steps, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        split(values + i * BLOCK, link);
    }
    cofferdam_mss_walk(values, steps, count);
}

static void leaf(uint8_t *out, const cofferdam_merkle_params *params, const uint8_t *seed) {
    unsigned chains = cofferdam_winternitz_chains(params);
    uint8_t link[BLOCK], steps[CHAIN_GROUP], ends[CHAIN_GROUP * BLOCK];
    memcpy(link, seed, BLOCK);
    memset(steps, (int)last_digit(params), sizeof steps);
    cofferdam_merkle_hash hash;
    cofferdam_mjh_init(&hash, MJH_LEAF, params->node_bytes);
    for (unsigned i = 0; i < chains; i += CHAIN_GROUP) {
        draw_and_walk(ends, link, steps, group_from(i, chains));
        cofferdam_mjh_update(&hash, ends, group_from(i, chains) * BLOCK);
    }
    cofferdam_mjh_final(out, params->node_bytes, &hash);
    cofferdam_wipe(link, sizeof link);
}

static void leaves(uint8_t *out, const cofferdam_merkle_signer *signer, merkle_position first,
                   const uint8_t *seeds, unsigned count) {
    (void)first;
    const cofferdam_merkle_params *params = &signer->options.params;
    for (unsigned i = 0; i < count; i++) {
        leaf(out + i * params->node_bytes, params, seeds + i * BLOCK);
    }
}

static void sign(uint8_t *values, const cofferdam_merkle_signer *signer, merkle_position at,
                 const uint8_t *seed, const uint8_t *digest) {
    (void)at;
    unsigned chains = cofferdam_winternitz_chains(&signer->options.params);
    uint8_t link[BLOCK], digits[MSS_MAX_CHAINS];
    memcpy(link, seed, BLOCK);
    cofferdam_winternitz_digits(digits, &signer->options.params, digest);
    for (unsigned i = 0; i < chains; i += CHAIN_GROUP) {
        draw_and_walk(values + i * BLOCK, link, digits + i, group_from(i, chains));
    }
    cofferdam_wipe(link, sizeof link);
}

const cofferdam_merkle_signing cofferdam_mss_signing = {
    .scheme = &cofferdam_mss,
    .layout = &cofferdam_layers_layout,
    .generate = generate,
    .leaves = leaves,
    .sign = sign,
};
