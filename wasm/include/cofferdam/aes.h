/* AES-128 encryption (FIPS 197), with no table indexed by the key or the data. */
#ifndef COFFERDAM_AES_H
#define COFFERDAM_AES_H

#include "cofferdam/core.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_AES_KEY_BYTES 16
#define COFFERDAM_AES_BLOCK_BYTES 16

/*
 * Encrypts `blocks` blocks of 16 bytes, each on its own. `out` may be `in`, and may overlap `key`.
 * No pointer needs alignment. Each call expands the key, so pass as many blocks at once as you
 * have.
 *
 * Wherever a scheme needs all ten rounds of AES, it calls this function. To use a chip's AES
 * engine, link your own definition in place of aes128_portable.c.
 */
void cofferdam_aes128_encrypt(uint8_t *out, const uint8_t key[COFFERDAM_AES_KEY_BYTES],
                              const uint8_t *in, size_t blocks);

/* The eleven round keys, which some contexts embed. Their layout depends on the processor. */
typedef struct {
#ifdef __wasm_simd128__
    uint8_t permuted[11][16];
    uint8_t sliced[11][8][16];
#else
    uint32_t sliced[11][8];
#endif
} cofferdam_aes_schedule;

#ifdef __cplusplus
}
#endif

#endif
