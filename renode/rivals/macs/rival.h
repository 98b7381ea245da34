/* What each rival MAC provides. It keeps its one key in static memory. */
#ifndef RIVALS_RIVAL_H
#define RIVALS_RIVAL_H

#include "common/bytes.h"
#include "primitives/noekeon/noekeon.h"

enum { RIVAL_KEY_BYTES = 32, RIVAL_NONCE_BYTES = 12, RIVAL_TAG_BYTES = 16 };

/* The first half of `raw` is Noekeon's key. Only Poly1305 reads the second half, as its r. */
void rival_import_key(const uint8_t raw[RIVAL_KEY_BYTES]);

void rival_tag(uint8_t tag[RIVAL_TAG_BYTES], const uint8_t *message, size_t length,
               const uint8_t nonce[RIVAL_NONCE_BYTES]);

static inline void load_cipher_key(uint32_t key[4], const uint8_t *raw) {
    for (size_t i = 0; i < 4; i++)
        key[i] = load_be32(raw + 4 * i);
}

/* Noekeon as OpenSSL's block128_f. Every block that reaches it is word-aligned. */
static inline void encrypt_block(const uint8_t in[16], uint8_t out[16], const void *key) {
    typedef uint32_t __attribute__((may_alias)) word;
    word *block = (word *)out;
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++)
        block[i] = __builtin_bswap32(((const word *)in)[i]);
    cofferdam_noekeon_encrypt(block, key);
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++)
        block[i] = __builtin_bswap32(block[i]);
}

#endif
