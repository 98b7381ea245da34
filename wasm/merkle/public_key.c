/* The calls of merkle.h that serve every family. A key that was wiped has no scheme. */
#include <string.h>

#include "merkle/scheme.h"

_Static_assert(sizeof(cofferdam_merkle_params) == PARAMS_BYTES, "Formats hold it as it is");

void cofferdam_merkle_set_key(merkle_key *key, const cofferdam_merkle_scheme *scheme,
                              const cofferdam_merkle_params *params, const uint8_t *root,
                              const uint8_t *seed) {
    *key = (merkle_key){.scheme = scheme, .params = *params};
    memcpy(key->root, root, params->node_bytes);
    memcpy(key->seed, seed, seed_bytes(key));
    if (scheme->prepare != NULL) {
        scheme->prepare(key);
    }
}

size_t cofferdam_merkle_export_public_key(uint8_t out[COFFERDAM_MERKLE_MAX_PUBLIC_KEY_BYTES],
                                          const merkle_key *key) {
    return key->scheme == NULL ? 0 : family_of(key)->encode_key(out, key);
}

size_t cofferdam_merkle_signature_bytes(const merkle_key *key) {
    return key->scheme == NULL ? 0 : family_of(key)->signature_bytes(key);
}

cofferdam_status cofferdam_merkle_index_of(uint64_t *index, const merkle_key *key,
                                           const uint8_t *signature, size_t signature_length) {
    *index = 0;
    if (key->scheme == NULL) {
        return COFFERDAM_INVALID_ENCODING;
    }
    return family_of(key)->index_of(index, key, signature, signature_length);
}

void cofferdam_merkle_start_digest(cofferdam_merkle_hash *hash, const merkle_key *key,
                                   const merkle_prefix *prefix) {
    key->scheme->hash->init(hash, key->params.node_bytes);
    key->scheme->hash->update(hash, prefix->bytes, prefix->length);
}

/* A stream without a signature has ended, or had a malformed one, and only says no. */
void cofferdam_merkle_verify_init(cofferdam_merkle_verify_stream *stream, const merkle_key *key,
                                  const uint8_t *signature, size_t signature_length) {
    merkle_prefix prefix;
    stream->key = key;
    stream->signature = NULL;
    stream->signature_length = signature_length;
    if (key->scheme != NULL &&
        family_of(key)->prefix_of(&prefix, key, signature, signature_length)) {
        stream->signature = signature;
        cofferdam_merkle_start_digest(&stream->hash, key, &prefix);
    }
}

void cofferdam_merkle_verify_update(cofferdam_merkle_verify_stream *stream, const uint8_t *part,
                                    size_t length) {
    if (stream->signature != NULL && stream->key->scheme != NULL) {
        stream->key->scheme->hash->update(&stream->hash, part, length);
    }
}

bool cofferdam_merkle_verify_final(cofferdam_merkle_verify_stream *stream) {
    const merkle_key *key = stream->key;
    const uint8_t *signature = stream->signature;
    stream->signature = NULL;
    if (signature == NULL || key->scheme == NULL) {
        return false;
    }
    uint8_t digest[MAX_NODE];
    key->scheme->hash->final(digest, key->params.node_bytes, &stream->hash);
    return family_of(key)->verify_digest(key, digest, signature, stream->signature_length);
}

bool cofferdam_merkle_verify(const merkle_key *key, const uint8_t *message, size_t message_length,
                             const uint8_t *signature, size_t signature_length) {
    cofferdam_merkle_verify_stream stream;
    cofferdam_merkle_verify_init(&stream, key, signature, signature_length);
    cofferdam_merkle_verify_update(&stream, message, message_length);
    return cofferdam_merkle_verify_final(&stream);
}
