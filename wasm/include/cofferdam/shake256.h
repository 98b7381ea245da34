/*
 * SHAKE256 (FIPS 202), for outputs of up to one block. Its time depends on the message's length,
 * and not on its contents.
 */
#ifndef COFFERDAM_SHAKE256_H
#define COFFERDAM_SHAKE256_H

#include "cofferdam/core.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_SHAKE256_BLOCK_BYTES 136

typedef struct {
    uint64_t state[25];
    size_t used;
} cofferdam_shake256_stream;

void cofferdam_shake256_init(cofferdam_shake256_stream *stream);
void cofferdam_shake256_update(cofferdam_shake256_stream *stream, const uint8_t *part,
                               size_t length);
/* Writes `length` bytes, at most COFFERDAM_SHAKE256_BLOCK_BYTES, and wipes the stream. */
void cofferdam_shake256_final(uint8_t *out, size_t length, cofferdam_shake256_stream *stream);

#ifdef __cplusplus
}
#endif

#endif
