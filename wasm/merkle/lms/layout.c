/* Writes the signatures that levels.c reads. HSS lists its levels from the top, and layers count
 * up. */
#include "merkle/lms/signing.h"

/* A certificate is a tree's signature, and then the public key that it signs. */
static size_t certificate_bytes(const merkle_key *key) {
    return tree_signature_bytes(key) + tree_key_bytes(key);
}

static size_t layer_offset(const merkle_key *key, unsigned layer) {
    return framing_bytes(key->scheme) + (key->params.layers - 1U - layer) * certificate_bytes(key);
}

static void sign_in_tree(uint8_t *out, const cofferdam_merkle_signer *signer, unsigned layer,
                         const cofferdam_merkle_ticket *ticket, const uint8_t *digest) {
    const merkle_key *key = &signer->public_key;
    size_t n = key->params.node_bytes;
    merkle_position at = {layer, ticket->index};
    uint8_t types[TREE_ID], *path = out + tree_signature_bytes(key) - path_bytes(&key->params);
    cofferdam_lms_write_types(types, key);
    store_be32(out + SIGNED_LEAF, leaf_in_tree(&key->params, at));
    memcpy(out + SIGNED_OTS_TYPE, types + TREE_OTS_TYPE, LMS_WORD);
    memcpy(out + SIGNED_RANDOMISER, ticket->randomiser, n);
    cofferdam_lms_sign(out + SIGNED_RANDOMISER + n, signer, at, ticket->seed, digest);
    memcpy(path - LMS_WORD, types + TREE_TYPE, LMS_WORD);
    memcpy(path, ticket->path, path_bytes(&key->params));
}

/*
 * Nothing here is drawn at random. So if this state is lost before it is stored, or two signers
 * race for it, the upper leaf signs the very same digest again, which reveals nothing new.
 */
static void certify(uint8_t *certificate, const cofferdam_merkle_signer *signer, unsigned layer,
                    const cofferdam_merkle_ticket *ticket, const uint8_t *root) {
    const merkle_key *key = &signer->public_key;
    const merkle_hash_function *function = key->scheme->hash;
    size_t n = key->params.node_bytes;
    merkle_position at = {layer, ticket->index};
    merkle_position below = {layer - 1, at.leaf << tree_height(&key->params)};
    uint8_t *tree = certificate + tree_signature_bytes(key);
    cofferdam_lms_write_types(tree, key);
    cofferdam_lms_tree_id(tree + TREE_ID, key, below);
    memcpy(tree + TREE_ROOT, root, n);

    cofferdam_merkle_hash hash;
    uint8_t id[LMS_ID_BYTES], digest[MAX_NODE];
    cofferdam_lms_tree_id(id, key, at);
    cofferdam_lms_start(&hash, function, id, leaf_in_tree(&key->params, at), D_MESG);
    function->update(&hash, ticket->randomiser, n);
    function->update(&hash, tree, tree_key_bytes(key));
    function->final(digest, n, &hash);
    sign_in_tree(certificate, signer, layer, ticket, digest);
}

static void sign(uint8_t *signature, const cofferdam_merkle_signer *signer,
                 const cofferdam_merkle_ticket *ticket, const uint8_t *digest) {
    const merkle_key *key = &signer->public_key;
    if (framing_bytes(key->scheme) > 0) {
        store_be32(signature, key->params.layers - 1U);
    }
    sign_in_tree(signature + layer_offset(key, 0), signer, 0, ticket, digest);
}

const merkle_layout cofferdam_lms_layout = {certificate_bytes, layer_offset, certify, sign};
