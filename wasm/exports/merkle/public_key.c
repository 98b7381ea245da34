#include "exports/merkle/public_key.h"

#include "exports/host.h"

size_t EXPORT(key_size)(void) {
    return sizeof(merkle_key);
}

/* Whether `bytes` are a public key. Its parameters may differ from those that the caller named. */
bool EXPORT(key_import)(merkle_key *key, unsigned family, unsigned layers, const uint8_t *bytes,
                        size_t length) {
    const cofferdam_merkle_scheme *scheme = scheme_for(family);
    return scheme->family->decode_key(key, scheme, bytes, length, layers > 1);
}

const cofferdam_merkle_params *EXPORT(key_params)(const merkle_key *key) {
    return &key->params;
}

size_t EXPORT(key_export)(uint8_t *out, const merkle_key *key) {
    return cofferdam_merkle_export_public_key(out, key);
}

size_t EXPORT(signature_size)(const merkle_key *key) {
    return cofferdam_merkle_signature_bytes(key);
}
