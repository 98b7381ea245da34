/*
 * The signature of RFC 8391, which XMSS and MSS share: an index, a randomiser, and for each layer
 * from the bottom its chains and its path. The calls here are members of their descriptors.
 */
#ifndef COFFERDAM_MERKLE_LAYERS_H
#define COFFERDAM_MERKLE_LAYERS_H

#include "merkle/scheme.h"
#include "merkle/winternitz.h"

static inline size_t index_bytes(const cofferdam_merkle_params *params) {
    return params->layers == 1 ? 4 : (params->height + 7U) / 8;
}

static inline size_t chains_bytes(const merkle_key *key) {
    return cofferdam_winternitz_chains(&key->params) * secret_bytes(key);
}

size_t cofferdam_layers_layer_bytes(const merkle_key *key);
size_t cofferdam_layers_offset(const merkle_key *key, unsigned layer);
size_t cofferdam_layers_signature_bytes(const merkle_key *key);
cofferdam_status cofferdam_layers_index_of(uint64_t *index, const merkle_key *key,
                                           const uint8_t *signature, size_t length);
bool cofferdam_layers_prefix_of(merkle_prefix *prefix, const merkle_key *key,
                                const uint8_t *signature, size_t length);
bool cofferdam_layers_verify_digest(const merkle_key *key, const uint8_t *digest,
                                    const uint8_t *signature, size_t length);

/* signer/layers_layout.c */
extern const merkle_layout cofferdam_layers_layout;

#endif
