/*
 * Polynomial hashing in GF(2^FIELD_BITS), which multiplies by the key with one table for each chunk
 * of CHUNK_BITS bits. It INDEXES MEMORY BY SECRETS. Bit i of an element, little-endian, is the
 * coefficient of x^i, and the modulus is x^64 + x^4 + x^3 + x + 1 or x^128 + x^7 + x^2 + x + 1.
 */
#ifndef RIVALS_FIELDS_TABLES_H
#define RIVALS_FIELDS_TABLES_H

#include <stddef.h>
#include <stdint.h>

enum { WORDS = FIELD_BITS / 32 };

typedef struct {
    uint32_t words[WORDS];
} element;

void field_build_tables(const element *key);

/* sum = (sum + block) * key, for each of `count` blocks, at least one. */
void field_hash_var(element *sum, const element *blocks, size_t count);

#endif
