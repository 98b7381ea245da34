/*
 * PMAC (Black and Rogaway, "A Block-Cipher Mode of Operation for Parallelizable Message
 * Authentication") on AES-128. It is a rival for the benchmark, built from the same parts as
 * EliMAC's and LightMAC's back ends, and is not part of the library.
 */
#ifndef COFFERDAM_BENCH_PMAC_H
#define COFFERDAM_BENCH_PMAC_H

#include "cofferdam/aes.h"

typedef struct {
    cofferdam_aes_schedule schedule;
    /* L = AES(0), times x^i. */
    uint8_t multiples[64][16];
    uint8_t l_over_x[16];
} pmac_key;

void pmac_import_key(pmac_key *key, const uint8_t raw[16]);
void pmac_tag(uint8_t tag[16], const pmac_key *key, const uint8_t *message, size_t length);

#endif
