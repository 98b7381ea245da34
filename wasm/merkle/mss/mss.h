/* MSS on AES-128 alone. The constants are this project's: see docs/formats.md. */
#ifndef COFFERDAM_MERKLE_MSS_H
#define COFFERDAM_MERKLE_MSS_H

#include "cofferdam/aes.h"
#include "merkle/layers.h"

/* Chains advance in groups, since each call to AES expands its key. */
enum { BLOCK = COFFERDAM_AES_BLOCK_BYTES, CHAIN_GROUP = 16 };

typedef enum { MJH_MESSAGE, MJH_LEAF, MJH_NODE } mjh_use;

void cofferdam_mjh_init(cofferdam_merkle_hash *hash, mjh_use use, uint8_t output_bytes);
void cofferdam_mjh_update(cofferdam_merkle_hash *hash, const uint8_t *part, size_t length);
void cofferdam_mjh_final(uint8_t *out, size_t length, cofferdam_merkle_hash *hash);

/* Moves each of up to CHAIN_GROUP chains on by its number of steps, which is public. */
void cofferdam_mss_walk(uint8_t *values, const uint8_t *steps, unsigned count);

static inline unsigned group_from(unsigned chain, unsigned chains) {
    return chains - chain < CHAIN_GROUP ? chains - chain : CHAIN_GROUP;
}

#endif
