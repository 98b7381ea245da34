/* Writes the signatures that layers.c reads. */
#include "common/bytes.h"
#include "merkle/layers.h"

/* An upper layer signs the root below it just as the lowest layer signs a digest. */
static void sign_layer(uint8_t *out, const cofferdam_merkle_signer *signer, unsigned layer,
                       const cofferdam_merkle_ticket *ticket, const uint8_t *digest) {
    const merkle_key *key = &signer->public_key;
    merkle_position at = {layer, ticket->index};
    signer->signing->sign(out, signer, at, ticket->seed, digest);
    memcpy(out + chains_bytes(key), ticket->path, path_bytes(&key->params));
}

static void sign(uint8_t *signature, const cofferdam_merkle_signer *signer,
                 const cofferdam_merkle_ticket *ticket, const uint8_t *digest) {
    const merkle_key *key = &signer->public_key;
    size_t length = index_bytes(&key->params);
    uint8_t index[8];
    store_be64(index, ticket->index);
    memcpy(signature, index + sizeof index - length, length);
    memcpy(signature + length, ticket->randomiser, randomiser_bytes(key));
    sign_layer(signature + cofferdam_layers_offset(key, 0), signer, 0, ticket, digest);
}

const merkle_layout cofferdam_layers_layout = {cofferdam_layers_layer_bytes,
                                               cofferdam_layers_offset, sign_layer, sign};
