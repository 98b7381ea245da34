#include "merkle/mss/mss.h"

#include "common/bytes.h"
#include "common/format.h"

enum { KEY_VERSION = 1, KEY_ROOT = FORMAT_HEADER_BYTES + PARAMS_BYTES };
static const char key_type[] = "CDmp";

/* A step is Matyas-Meyer-Oseas under a fixed key: f(x) = E(key, x) ^ x. */
static const uint8_t chain_key[] = "Cofferdam chains";

void cofferdam_mss_walk(uint8_t *values, const uint8_t *steps, unsigned count) {
    uint8_t blocks[CHAIN_GROUP * BLOCK], *moving[CHAIN_GROUP];
    for (unsigned step = 0;; step++) {
        size_t active = 0;
        for (unsigned i = 0; i < count; i++) {
            if (step < steps[i]) {
                moving[active] = values + i * BLOCK;
                memcpy(blocks + active * BLOCK, moving[active], BLOCK);
                active++;
            }
        }
        if (active == 0) {
            break;
        }
        cofferdam_aes128_encrypt(blocks, chain_key, blocks, active);
        for (size_t i = 0; i < active; i++) {
            xor_bytes(moving[i], moving[i], blocks + i * BLOCK, BLOCK);
        }
    }
    cofferdam_wipe(blocks, sizeof blocks);
}

static void start_message(cofferdam_merkle_hash *hash, size_t length) {
    cofferdam_mjh_init(hash, MJH_MESSAGE, (uint8_t)length);
}

static void no_prefix(merkle_prefix *prefix, const merkle_key *key, uint64_t index,
                      const uint8_t *randomiser) {
    (void)key, (void)index, (void)randomiser;
    prefix->length = 0;
}

static void leaf_of(uint8_t *out, const merkle_key *key, merkle_position at, const uint8_t *digest,
                    const uint8_t *chains) {
    (void)at;
    unsigned count = cofferdam_winternitz_chains(&key->params);
    uint8_t steps[MSS_MAX_CHAINS], values[CHAIN_GROUP * BLOCK];
    cofferdam_winternitz_digits(steps, &key->params, digest);
    for (unsigned i = 0; i < count; i++) {
        steps[i] = (uint8_t)(last_digit(&key->params) - steps[i]);
    }
    cofferdam_merkle_hash hash;
    cofferdam_mjh_init(&hash, MJH_LEAF, key->params.node_bytes);
    for (unsigned i = 0; i < count; i += CHAIN_GROUP) {
        unsigned group = group_from(i, count);
        memcpy(values, chains + i * BLOCK, group * BLOCK);
        cofferdam_mss_walk(values, steps + i, group);
        cofferdam_mjh_update(&hash, values, group * BLOCK);
    }
    cofferdam_mjh_final(out, key->params.node_bytes, &hash);
}

static void parent(uint8_t *out, const merkle_key *key, merkle_position at, unsigned height,
                   uint32_t index, const uint8_t *left, const uint8_t *right) {
    (void)at, (void)height, (void)index;
    uint8_t n = key->params.node_bytes;
    cofferdam_merkle_hash hash;
    cofferdam_mjh_init(&hash, MJH_NODE, n);
    cofferdam_mjh_update(&hash, left, n);
    cofferdam_mjh_update(&hash, right, n);
    cofferdam_mjh_final(out, n, &hash);
}

static bool allows(const cofferdam_merkle_params *params) {
    return (params->node_bytes == 32 || params->node_bytes == 20) && params->layers == 1 &&
           params->height >= 3 && params->height <= COFFERDAM_MERKLE_MAX_TREE_HEIGHT &&
           params->winternitz_bits >= 1 && params->winternitz_bits <= 8;
}

static size_t key_bytes(const cofferdam_merkle_params *params) {
    return KEY_ROOT + params->node_bytes + FORMAT_CHECKSUM_BYTES;
}

static bool decode_key(merkle_key *key, const cofferdam_merkle_scheme *scheme, const uint8_t *bytes,
                       size_t length, bool multi_tree) {
    (void)multi_tree;
    if (!cofferdam_format_check(bytes, length, key_type, KEY_VERSION)) {
        return false;
    }
    cofferdam_merkle_params params;
    memcpy(&params, bytes + FORMAT_HEADER_BYTES, PARAMS_BYTES);
    if (params.family != scheme->code || !allows(&params) || length != key_bytes(&params)) {
        return false;
    }
    cofferdam_merkle_set_key(key, scheme, &params, bytes + KEY_ROOT, bytes);
    return true;
}

static size_t encode_key(uint8_t *out, const merkle_key *key) {
    memcpy(out + FORMAT_HEADER_BYTES, &key->params, PARAMS_BYTES);
    memcpy(out + KEY_ROOT, key->root, key->params.node_bytes);
    cofferdam_format_seal(out, key_bytes(&key->params), key_type, KEY_VERSION);
    return key_bytes(&key->params);
}

static const merkle_hash_function mjh = {start_message, cofferdam_mjh_update, cofferdam_mjh_final};

static const merkle_family family = {
    .secret_bytes = BLOCK,
    .seed_bytes = 0,
    .randomiser_bytes = 0,
    .master_secrets = 1,
    .allows = allows,
    .signature_bytes = cofferdam_layers_signature_bytes,
    .decode_key = decode_key,
    .encode_key = encode_key,
    .index_of = cofferdam_layers_index_of,
    .prefix_of = cofferdam_layers_prefix_of,
    .verify_digest = cofferdam_layers_verify_digest,
    .prefix = no_prefix,
    .parent = parent,
    .leaf_of = leaf_of,
};

const cofferdam_merkle_scheme cofferdam_mss = {
    .code = COFFERDAM_MSS, .family = &family, .hash = &mjh};

cofferdam_status cofferdam_mss_import_public_key(merkle_key *key, const uint8_t *bytes,
                                                 size_t length) {
    return decode_key(key, &cofferdam_mss, bytes, length, false) ? COFFERDAM_OK
                                                                 : COFFERDAM_INVALID_ENCODING;
}
