#include "merkle/layers.h"

#include <string.h>

#include "common/ct.h"

size_t cofferdam_layers_layer_bytes(const merkle_key *key) {
    return chains_bytes(key) + path_bytes(&key->params);
}

size_t cofferdam_layers_offset(const merkle_key *key, unsigned layer) {
    return index_bytes(&key->params) + randomiser_bytes(key) +
           layer * cofferdam_layers_layer_bytes(key);
}

size_t cofferdam_layers_signature_bytes(const merkle_key *key) {
    return cofferdam_layers_offset(key, key->params.layers);
}

cofferdam_status cofferdam_layers_index_of(uint64_t *index, const merkle_key *key,
                                           const uint8_t *signature, size_t length) {
    if (length != cofferdam_layers_signature_bytes(key)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    uint64_t claimed = 0;
    for (size_t i = 0; i < index_bytes(&key->params); i++) {
        claimed = claimed << 8 | signature[i];
    }
    if (claimed >> key->params.height != 0) {
        return COFFERDAM_INVALID_ENCODING;
    }
    *index = claimed;
    return COFFERDAM_OK;
}

bool cofferdam_layers_prefix_of(merkle_prefix *prefix, const merkle_key *key,
                                const uint8_t *signature, size_t length) {
    uint64_t index;
    if (cofferdam_layers_index_of(&index, key, signature, length) != COFFERDAM_OK) {
        return false;
    }
    family_of(key)->prefix(prefix, key, index, signature + index_bytes(&key->params));
    return true;
}

/* Turns what one layer signed into the root of that layer's tree (RFC 8391, algorithm 13). */
static void climb(uint8_t *node, const merkle_key *key, merkle_position at, const uint8_t *layer) {
    const cofferdam_merkle_params *params = &key->params;
    family_of(key)->leaf_of(node, key, at, node, layer);
    const uint8_t *sibling = layer + chains_bytes(key);
    uint32_t index = leaf_in_tree(params, at);
    for (unsigned h = 1; h <= tree_height(params); h++, index /= 2) {
        bool is_right = index % 2 == 1;
        family_of(key)->parent(node, key, at, h, index / 2, is_right ? sibling : node,
                               is_right ? node : sibling);
        sibling += params->node_bytes;
    }
}

bool cofferdam_layers_verify_digest(const merkle_key *key, const uint8_t *digest,
                                    const uint8_t *signature, size_t length) {
    const cofferdam_merkle_params *params = &key->params;
    merkle_position at = {0, 0};
    if (cofferdam_layers_index_of(&at.leaf, key, signature, length) != COFFERDAM_OK) {
        return false;
    }
    uint8_t node[MAX_NODE];
    memcpy(node, digest, params->node_bytes);
    for (; at.layer < params->layers; at.layer++, at.leaf >>= tree_height(params)) {
        climb(node, key, at, signature + cofferdam_layers_offset(key, at.layer));
    }
    return cofferdam_ct_equal(node, key->root, params->node_bytes);
}
