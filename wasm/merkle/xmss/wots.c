/* The public side of WOTS+, and the trees above it. */
#include <string.h>

#include "merkle/xmss/xmss.h"

void cofferdam_xmss_walk(uint8_t *values, const merkle_key *key, merkle_position at,
                         const uint8_t *digest, bool from_start) {
    uint8_t digits[XMSS_MAX_CHAINS];
    cofferdam_winternitz_digits(digits, &key->params, digest);
    unsigned chains = cofferdam_winternitz_chains(&key->params), last = last_digit(&key->params);
    xmss_address address = address_of(key, at, ADDRESS_OTS);
    xmss_batch batch = {.key = key, .kind = JOB_CHAIN};
    /* In order of length, so that the lanes of a batch end together. */
    for (unsigned steps = last; steps > 0; steps--) {
        unsigned digit = from_start ? steps : last - steps;
        for (unsigned i = 0; i < chains; i++) {
            if (digits[i] == digit) {
                uint8_t *value = values + i * key->params.node_bytes;
                add_job(&batch, (xmss_job){address_with(address, i, from_start ? 0 : digit), value,
                                           value, steps});
            }
        }
    }
    finish_jobs(&batch);
}

/* RFC 8391, algorithm 8. */
void cofferdam_xmss_l_trees(uint8_t *out, const merkle_key *key, merkle_position first,
                            uint8_t *ends, unsigned count) {
    size_t n = key->params.node_bytes, stride = chains_bytes(key);
    xmss_batch batch = {.key = key, .kind = JOB_NODE};
    unsigned width = cofferdam_winternitz_chains(&key->params);
    for (unsigned height = 0; width > 1; height++, width = (width + 1) / 2) {
        xmss_address address = address_of(key, first, ADDRESS_L_TREE);
        for (unsigned leaf = 0; leaf < count; leaf++, address.words[LEAF]++) {
            uint8_t *row = ends + leaf * stride;
            for (unsigned i = 0; i < width / 2; i++) {
                add_job(&batch, (xmss_job){address_with(address, height, i), row + i * n,
                                           row + 2 * i * n, 0});
            }
        }
        finish_jobs(&batch);
        for (unsigned leaf = 0; leaf < count && width % 2 == 1; leaf++) {
            uint8_t *row = ends + leaf * stride;
            memcpy(row + width / 2 * n, row + (width - 1) * n, n);
        }
    }
    for (unsigned leaf = 0; leaf < count; leaf++) {
        memcpy(out + leaf * n, ends + leaf * stride, n);
    }
}

void cofferdam_xmss_leaf_of(uint8_t *out, const merkle_key *key, merkle_position at,
                            const uint8_t *digest, const uint8_t *chains) {
    uint8_t values[XMSS_MAX_CHAINS * MAX_NODE];
    memcpy(values, chains, chains_bytes(key));
    cofferdam_xmss_walk(values, key, at, digest, false);
    cofferdam_xmss_l_trees(out, key, at, values, 1);
}

void cofferdam_xmss_parent(uint8_t *out, const merkle_key *key, merkle_position at, unsigned height,
                           uint32_t index, const uint8_t *left, const uint8_t *right) {
    size_t n = key->params.node_bytes;
    uint8_t children[2 * MAX_NODE];
    memcpy(children, left, n);
    memcpy(children + n, right, n);
    xmss_address address = address_with(address_of(key, at, ADDRESS_TREE), height - 1, index);
    xmss_batch batch = {.key = key, .kind = JOB_NODE};
    add_job(&batch, (xmss_job){address, out, children, 0});
    finish_jobs(&batch);
}
