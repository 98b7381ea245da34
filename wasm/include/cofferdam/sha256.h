/* SHA-256 (FIPS 180-4). Its time depends on the message's length, and not on its contents. */
#ifndef COFFERDAM_SHA256_H
#define COFFERDAM_SHA256_H

#include "cofferdam/core.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_SHA256_BYTES 32
#define COFFERDAM_SHA256_BLOCK_BYTES 64

typedef struct {
    uint32_t state[8];
    uint64_t length;
    uint8_t pending[COFFERDAM_SHA256_BLOCK_BYTES];
} cofferdam_sha256_stream;

void cofferdam_sha256(uint8_t digest[COFFERDAM_SHA256_BYTES], const uint8_t *message,
                      size_t length);

void cofferdam_sha256_init(cofferdam_sha256_stream *stream);
void cofferdam_sha256_update(cofferdam_sha256_stream *stream, const uint8_t *part, size_t length);
/* Writes the digest, and wipes the stream. */
void cofferdam_sha256_final(uint8_t digest[COFFERDAM_SHA256_BYTES],
                            cofferdam_sha256_stream *stream);

/*
 * The compression function, on a block of any alignment. All hashing goes through it. To use a
 * chip's SHA-256 engine, link your own definition in place of the compress_* files.
 */
void cofferdam_sha256_compress(uint32_t state[8],
                               const uint8_t block[COFFERDAM_SHA256_BLOCK_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
