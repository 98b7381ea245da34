/*
 * The descriptor. A key's parameters describe every level as its top one is, which holds for a
 * signer's key. The calls that read a signature take the lower levels as they come.
 */
#include "merkle/lms/signing.h"

/* So that an index fits 64 bits, as with XMSS^MT. */
enum { MAX_HEIGHT = 60 };

/* It is neither a chain's number, nor a use that RFC 8554 or one_time.c has. */
enum { USE_TREE_ID = 0x6000 };

/* Public, and a function of the tree's place alone, so that a repeated certificate is the same. */
void cofferdam_lms_tree_id(uint8_t *id, const merkle_key *key, merkle_position at) {
    if (at.layer + 1 == key->params.layers) {
        memcpy(id, key->seed, LMS_ID_BYTES);
        return;
    }
    cofferdam_merkle_hash hash;
    uint8_t tree[8];
    store_be64(tree, at.leaf >> tree_height(&key->params));
    cofferdam_lms_start(&hash, key->scheme->hash, key->seed, at.layer, USE_TREE_ID);
    key->scheme->hash->update(&hash, tree, sizeof tree);
    key->scheme->hash->final(id, LMS_ID_BYTES, &hash);
}

void cofferdam_lms_write_types(uint8_t *tree, const merkle_key *key) {
    const cofferdam_merkle_params *params = &key->params;
    unsigned group = key->scheme->lms->hash->group + (params->node_bytes == 24);
    unsigned width = (unsigned)__builtin_ctz(params->winternitz_bits);
    store_be32(tree + TREE_TYPE, FIRST_TREE_TYPE + HEIGHTS * group + tree_height(params) / 5 - 1);
    store_be32(tree + TREE_OTS_TYPE, FIRST_OTS_TYPE + WIDTHS * group + width);
}

cofferdam_lms_public_key cofferdam_lms_key_of(const merkle_key *key) {
    const struct lms_signing_hash *lms = key->scheme->lms;
    cofferdam_lms_public_key same = {lms->hash, lms->is_hss ? key->params.layers : 0, {0}};
    cofferdam_lms_write_types(same.top, key);
    memcpy(same.top + TREE_ID, key->seed, LMS_ID_BYTES);
    memcpy(same.top + TREE_ROOT, key->root, key->params.node_bytes);
    return same;
}

static bool allows(const cofferdam_merkle_params *params) {
    bool is_hss = params->family == COFFERDAM_HSS_SHA2 || params->family == COFFERDAM_HSS_SHAKE256;
    unsigned bits = params->winternitz_bits;
    return (params->node_bytes == 32 || params->node_bytes == 24) &&
           (bits == 1 || bits == 2 || bits == 4 || bits == 8) && params->layers >= 1 &&
           params->layers <= (is_hss ? COFFERDAM_HSS_MAX_LEVELS : 1) && params->height > 0 &&
           params->height <= MAX_HEIGHT && params->height % (5 * params->layers) == 0 &&
           tree_height(params) <= COFFERDAM_MERKLE_MAX_TREE_HEIGHT;
}

static size_t signature_bytes(const merkle_key *key) {
    return framing_bytes(key->scheme) + tree_signature_bytes(key) +
           (key->params.layers - 1U) * (tree_signature_bytes(key) + tree_key_bytes(key));
}

static bool decode_key(merkle_key *key, const cofferdam_merkle_scheme *scheme, const uint8_t *bytes,
                       size_t length, bool multi_tree) {
    (void)multi_tree;
    const struct lms_signing_hash *lms = scheme->lms;
    cofferdam_lms_public_key read;
    lms_set set;
    if ((lms->is_hss ? cofferdam_hss_import_public_key : cofferdam_lms_import_public_key)(
            &read, lms->hash, bytes, length) != COFFERDAM_OK ||
        !cofferdam_lms_read_set(&set, lms->hash, read.top)) {
        return false;
    }
    uint8_t layers = lms->is_hss ? read.hss_levels : 1;
    cofferdam_merkle_params params = {scheme->code, set.node_bytes, (uint8_t)(layers * set.height),
                                      layers, set.winternitz_bits};
    cofferdam_merkle_set_key(key, scheme, &params, read.top + TREE_ROOT, read.top + TREE_ID);
    return true;
}

static size_t encode_key(uint8_t *out, const merkle_key *key) {
    size_t framing = framing_bytes(key->scheme);
    cofferdam_lms_public_key same = cofferdam_lms_key_of(key);
    store_be32(out, same.hss_levels);
    memcpy(out + framing, same.top, tree_key_bytes(key));
    return framing + tree_key_bytes(key);
}

static cofferdam_status index_of(uint64_t *index, const merkle_key *key, const uint8_t *signature,
                                 size_t length) {
    cofferdam_lms_public_key same = cofferdam_lms_key_of(key);
    return cofferdam_lms_index_of(index, &same, signature, length);
}

static void write_prefix(merkle_prefix *prefix, const uint8_t *id, uint32_t leaf,
                         const uint8_t *randomiser, size_t n) {
    lms_address(prefix->bytes, id, leaf, D_MESG);
    memcpy(prefix->bytes + INPUT_STEP, randomiser, n);
    prefix->length = INPUT_STEP + n;
}

static bool prefix_of(merkle_prefix *prefix, const merkle_key *key, const uint8_t *signature,
                      size_t length) {
    cofferdam_lms_public_key same = cofferdam_lms_key_of(key);
    lms_level level;
    if (!cofferdam_lms_last_level(&level, &same, signature, length)) {
        return false;
    }
    write_prefix(prefix, level.tree + TREE_ID, level.leaf, level.signature + SIGNED_RANDOMISER,
                 level.set.node_bytes);
    return true;
}

static bool verify_digest(const merkle_key *key, const uint8_t *digest, const uint8_t *signature,
                          size_t length) {
    cofferdam_lms_public_key same = cofferdam_lms_key_of(key);
    cofferdam_merkle_hash scratch;
    return cofferdam_lms_verify_digest(&scratch, &same, digest, signature, length);
}

static void prefix_for(merkle_prefix *prefix, const merkle_key *key, uint64_t index,
                       const uint8_t *randomiser) {
    merkle_position at = {0, index};
    uint8_t id[LMS_ID_BYTES];
    cofferdam_lms_tree_id(id, key, at);
    write_prefix(prefix, id, leaf_in_tree(&key->params, at), randomiser, key->params.node_bytes);
}

static void parent(uint8_t *out, const merkle_key *key, merkle_position at, unsigned height,
                   uint32_t index, const uint8_t *left, const uint8_t *right) {
    uint32_t number = (UINT32_C(1) << (tree_height(&key->params) - height)) + index;
    cofferdam_merkle_hash scratch;
    uint8_t id[LMS_ID_BYTES];
    cofferdam_lms_tree_id(id, key, at);
    cofferdam_lms_node(out, &scratch, key->scheme->hash, key->params.node_bytes, id, number, left,
                       right);
}

const merkle_family cofferdam_lms_family = {
    .secret_bytes = NODE_SIZED,
    .seed_bytes = LMS_ID_BYTES,
    .randomiser_bytes = NODE_SIZED,
    .master_secrets = 1, /* SEED */
    .allows = allows,
    .signature_bytes = signature_bytes,
    .decode_key = decode_key,
    .encode_key = encode_key,
    .index_of = index_of,
    .prefix_of = prefix_of,
    .verify_digest = verify_digest,
    .prefix = prefix_for,
    .parent = parent,
};
