/* The hash functions of XMSS and LMS behind one interface, with outputs cut to a node's size. */
#ifndef COFFERDAM_MERKLE_HASHES_H
#define COFFERDAM_MERKLE_HASHES_H

#include "cofferdam/merkle.h"

enum { MAX_NODE = COFFERDAM_MERKLE_MAX_NODE_BYTES };

typedef struct {
    /* `length` is what `final` will be asked for. Only MSS's hash depends on it from the start. */
    void (*init)(cofferdam_merkle_hash *hash, size_t length);
    void (*update)(cofferdam_merkle_hash *hash, const uint8_t *part, size_t length);
    void (*final)(uint8_t *out, size_t length, cofferdam_merkle_hash *hash);
} merkle_hash_function;

extern const merkle_hash_function cofferdam_merkle_sha2, cofferdam_merkle_shake256;

#endif
