/* XMSS's parameter sets, its public keys, and its descriptor. */
#include "common/bytes.h"
#include "merkle/xmss/xmss.h"

enum { OID_BYTES = 4, LAST_OID = 0x38 };

/* SP 800-208, section 5. Each hash function numbers the same shapes, from its own first OIDs. */
static const struct {
    uint8_t family, node_bytes, first_oid[2];
} hashes[] = {{COFFERDAM_XMSS_SHA2, 32, {0x01, 0x01}},
              {COFFERDAM_XMSS_SHA2, 24, {0x0d, 0x21}},
              {COFFERDAM_XMSS_SHAKE256, 32, {0x10, 0x29}},
              {COFFERDAM_XMSS_SHAKE256, 24, {0x13, 0x31}}};

enum { SINGLE_TREE_SHAPES = 3, MULTI_TREE_SHAPES = 8 };
static const struct {
    uint8_t height, layers;
} shapes[] = {{10, 1}, {16, 1}, {20, 1}, {20, 2}, {20, 4}, {40, 2},
              {40, 4}, {40, 8}, {60, 3}, {60, 6}, {60, 12}};

/* The parameter set that an OID names. Its height is 0 if there is none. */
static cofferdam_merkle_params params_of(uint32_t oid, bool multi_tree) {
    for (size_t i = 0; i < sizeof hashes / sizeof *hashes; i++) {
        uint32_t shape = oid - hashes[i].first_oid[multi_tree];
        if (shape < (multi_tree ? MULTI_TREE_SHAPES : SINGLE_TREE_SHAPES)) {
            shape += multi_tree ? SINGLE_TREE_SHAPES : 0;
            return (cofferdam_merkle_params){hashes[i].family, hashes[i].node_bytes,
                                             shapes[shape].height, shapes[shape].layers, 4};
        }
    }
    return (cofferdam_merkle_params){0};
}

/* 0 if the parameters are not a standard set. */
static uint32_t oid_of(const cofferdam_merkle_params *params) {
    for (uint32_t oid = 1; oid <= LAST_OID; oid++) {
        cofferdam_merkle_params named = params_of(oid, params->layers > 1);
        if (named.height != 0 && memcmp(&named, params, PARAMS_BYTES) == 0) {
            return oid;
        }
    }
    return 0;
}

static bool allows(const cofferdam_merkle_params *params) {
    cofferdam_merkle_params standard = *params;
#ifdef MERKLE_TINY_TREES
    /* The native tests also allow trees so small that they can use up a whole multi-tree key. */
    if (params->layers >= 1 && params->layers <= 3 && params->height % params->layers == 0 &&
        tree_height(params) >= 2 && tree_height(params) <= 4) {
        standard.height = 10;
        standard.layers = 1;
    }
#endif
    return oid_of(&standard) != 0;
}

static bool decode_key(merkle_key *key, const cofferdam_merkle_scheme *scheme, const uint8_t *bytes,
                       size_t length, bool multi_tree) {
    cofferdam_merkle_params params =
        params_of(length < OID_BYTES ? 0 : load_be32(bytes), multi_tree);
    if (params.family != scheme->code || length != OID_BYTES + 2U * params.node_bytes) {
        return false;
    }
    const uint8_t *root = bytes + OID_BYTES;
    cofferdam_merkle_set_key(key, scheme, &params, root, root + params.node_bytes);
    return true;
}

static size_t encode_key(uint8_t *out, const merkle_key *key) {
    size_t n = key->params.node_bytes;
    store_be32(out, oid_of(&key->params));
    memcpy(out + OID_BYTES, key->root, n);
    memcpy(out + OID_BYTES + n, key->seed, n);
    return OID_BYTES + 2 * n;
}

cofferdam_status cofferdam_xmss_import_public_key(merkle_key *key,
                                                  const cofferdam_merkle_scheme *scheme,
                                                  const uint8_t *bytes, size_t length) {
    return decode_key(key, scheme, bytes, length, false) ? COFFERDAM_OK
                                                         : COFFERDAM_INVALID_ENCODING;
}

cofferdam_status cofferdam_xmssmt_import_public_key(merkle_key *key,
                                                    const cofferdam_merkle_scheme *scheme,
                                                    const uint8_t *bytes, size_t length) {
    return decode_key(key, scheme, bytes, length, true) ? COFFERDAM_OK : COFFERDAM_INVALID_ENCODING;
}

const merkle_family cofferdam_xmss_family = {
    .secret_bytes = NODE_SIZED,
    .seed_bytes = NODE_SIZED,
    .randomiser_bytes = NODE_SIZED,
    .master_secrets = 2, /* SK_SEED and SK_PRF */
    .allows = allows,
    .signature_bytes = cofferdam_layers_signature_bytes,
    .decode_key = decode_key,
    .encode_key = encode_key,
    .index_of = cofferdam_layers_index_of,
    .prefix_of = cofferdam_layers_prefix_of,
    .verify_digest = cofferdam_layers_verify_digest,
    .prefix = cofferdam_xmss_prefix,
    .parent = cofferdam_xmss_parent,
    .leaf_of = cofferdam_xmss_leaf_of,
};
