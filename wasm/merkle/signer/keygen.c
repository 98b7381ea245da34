#include "merkle/signer/keygen.h"

#include "common/bytes.h"
#include "common/ct.h"

static void seed_layers(const merkle_signer *signer, const uint8_t *master) {
    uint8_t link[MAX_NODE];
    memcpy(link, master, cursor_bytes(signer));
    for (merkle_position at = {0, 0}; at.layer < signer->options.params.layers; at.layer++) {
        uint8_t *cursor = cofferdam_merkle_layer_state(signer, at.layer).cursor;
        signer->signing->generate(cursor, link, &signer->public_key, CHAIN_OF_LAYERS, at);
    }
    cofferdam_wipe(link, sizeof link);
}

void cofferdam_merkle_keygen_begin(merkle_signer *signer, const cofferdam_merkle_signing *signing,
                                   uint8_t *state, const cofferdam_merkle_options *options,
                                   const uint8_t *material) {
    merkle_signer bare = bare_signer(signing, options);
    size_t master = master_bytes(&bare.public_key), seed = seed_bytes(&bare.public_key);
    memset(state, 0, cofferdam_merkle_state_bytes(signing, options));
    cofferdam_merkle_write_options(state, options);
    memcpy(state + STATE_SEED, material + master, seed);
    /* It is part of the public key. */
    CT_DECLASSIFY(state + STATE_SEED, seed);
    cofferdam_merkle_read_header(signer, signing, state);
    if (is_chained(options)) {
        seed_layers(signer, material);
    } else {
        memcpy(state + STATE_BODY, material, master);
    }
}

void cofferdam_merkle_keygen_start_tree(merkle_keygen *keygen, const merkle_signer *signer,
                                        merkle_position first) {
    *keygen = (merkle_keygen){.next_seed = first, .next_leaf = first};
    if (is_chained(&signer->options)) {
        uint8_t *cursor = cofferdam_merkle_layer_state(signer, first.layer).cursor;
        for (merkle_position at = {first.layer, 0}; at.leaf < first.leaf; at.leaf++) {
            signer->signing->generate(NULL, cursor, &signer->public_key, CHAIN_OF_LEAVES, at);
        }
        memcpy(keygen->cursor, cursor, cursor_bytes(signer));
    }
}

static tree_builder builder_of(merkle_keygen *keygen, const merkle_signer *signer) {
    layer_state s = cofferdam_merkle_layer_state(signer, keygen->next_leaf.layer);
    uint8_t *root = s.root != NULL ? s.root : signer->state + STATE_ROOT;
    return (tree_builder){keygen->cursor, keygen->stack, s.tree, root};
}

void cofferdam_merkle_keygen_seeds(uint8_t *seeds, merkle_keygen *keygen,
                                   const merkle_signer *signer, unsigned count) {
    const cofferdam_merkle_params *params = &signer->options.params;
    tree_builder builder = builder_of(keygen, signer);
    for (unsigned i = 0; i < count; i++, keygen->next_seed.leaf++) {
        merkle_position at = keygen->next_seed;
        cofferdam_merkle_build_seed(seeds + i * secret_bytes(&signer->public_key), signer, &builder,
                                    at);
        if (leaf_in_tree(params, at) == last_leaf(params) && has_next_tree(params, at)) {
            memcpy(cofferdam_merkle_layer_state(signer, at.layer).next_cursor, keygen->cursor,
                   cursor_bytes(signer));
        }
    }
}

void cofferdam_merkle_keygen_absorb(merkle_keygen *keygen, merkle_signer *signer,
                                    const uint8_t *leaves, unsigned count) {
    tree_builder builder = builder_of(keygen, signer);
    for (unsigned i = 0; i < count; i++, keygen->next_leaf.leaf++) {
        cofferdam_merkle_build_leaf(signer, &builder, keygen->next_leaf, leaves);
        leaves += signer->options.params.node_bytes;
    }
}

void cofferdam_merkle_leaves(uint8_t *out, const merkle_signer *signer, merkle_position first,
                             const uint8_t *seeds, unsigned count) {
    const cofferdam_merkle_params *params = &signer->options.params;
    for (unsigned i = 0; i < count; i += MERKLE_LANES, first.leaf += MERKLE_LANES) {
        signer->signing->leaves(out + i * params->node_bytes, signer, first,
                                seeds + i * secret_bytes(&signer->public_key),
                                count - i < MERKLE_LANES ? count - i : MERKLE_LANES);
    }
}

void cofferdam_merkle_keygen_finish(merkle_signer *signer, uint64_t index) {
    const cofferdam_merkle_params *params = &signer->options.params;
    memcpy(signer->public_key.root, signer->state + STATE_ROOT, params->node_bytes);
    store_be64(signer->state + STATE_INDEX, index);
    /*
     * A tree is certified when its first index is claimed, so these are the trees entered midway.
     * The top goes first, since a tree's last leaf replaces its root.
     */
    for (unsigned layer = params->layers - 1U; layer > 0; layer--) {
        unsigned below = layer * tree_height(params);
        if (index >> below << below != index) {
            cofferdam_merkle_certify(signer, (merkle_position){layer, index >> below});
        }
    }
    signer->leaves_computed = 0;
}

static void build_first_tree(merkle_signer *signer, unsigned layer) {
    merkle_keygen keygen;
    uint8_t seed[MAX_NODE], leaf[MAX_NODE];
    merkle_position at = {layer, 0};
    cofferdam_merkle_keygen_start_tree(&keygen, signer, at);
    for (; at.leaf <= last_leaf(&signer->options.params); at.leaf++) {
        cofferdam_merkle_keygen_seeds(seed, &keygen, signer, 1);
        cofferdam_merkle_leaves(leaf, signer, at, seed, 1);
        cofferdam_merkle_keygen_absorb(&keygen, signer, leaf, 1);
    }
    cofferdam_wipe(seed, sizeof seed);
    cofferdam_wipe(&keygen, sizeof keygen);
}

cofferdam_status cofferdam_merkle_generate(merkle_signer *signer,
                                           const cofferdam_merkle_signing *signing, uint8_t *state,
                                           size_t length, const cofferdam_merkle_options *options,
                                           const cofferdam_random *random,
                                           const cofferdam_merkle_store *store) {
    if (length == 0 || length != cofferdam_merkle_state_bytes(signing, options)) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    uint8_t material[3 * MAX_NODE];
    cofferdam_status status = COFFERDAM_RANDOM_FAILED;
    merkle_signer bare = bare_signer(signing, options);
    if (random->fill(random->context, material, key_material_bytes(&bare))) {
        cofferdam_merkle_keygen_begin(signer, signing, state, options, material);
        for (unsigned layer = 0; layer < options->params.layers; layer++) {
            build_first_tree(signer, layer);
        }
        cofferdam_merkle_keygen_finish(signer, 0);
        signer->store = *store;
        status = cofferdam_merkle_save(signer);
    }
    cofferdam_wipe(material, sizeof material);
    if (status != COFFERDAM_OK) {
        cofferdam_wipe(state, length);
        cofferdam_wipe(signer, sizeof *signer);
    }
    return status;
}
