#include "cofferdam/sha256.h"

#include "common/bytes.h"
#include "primitives/sha256/constants.h"

enum { BLOCK = COFFERDAM_SHA256_BLOCK_BYTES, LENGTH_BYTES = 8 };

void cofferdam_sha256_start(uint32_t state[8]) {
    sha256_copy_state(state, sha256_initial_state);
}

void cofferdam_sha256_init(cofferdam_sha256_stream *stream) {
    cofferdam_sha256_start(stream->state);
    stream->length = 0;
}

void cofferdam_sha256_update(cofferdam_sha256_stream *stream, const uint8_t *part, size_t length) {
    while (length > 0) {
        size_t used = (size_t)(stream->length % BLOCK);
        size_t taken = length < BLOCK - used ? length : BLOCK - used;
        if (taken == BLOCK) {
            cofferdam_sha256_compress(stream->state, part);
        } else {
            memcpy(stream->pending + used, part, taken);
            if (used + taken == BLOCK) {
                cofferdam_sha256_compress(stream->state, stream->pending);
            }
        }
        stream->length += taken;
        part += taken;
        length -= taken;
    }
}

void cofferdam_sha256_final(uint8_t digest[COFFERDAM_SHA256_BYTES],
                            cofferdam_sha256_stream *stream) {
    size_t used = (size_t)(stream->length % BLOCK);
    stream->pending[used++] = 0x80;
    memset(stream->pending + used, 0, BLOCK - used);
    if (used > BLOCK - LENGTH_BYTES) {
        cofferdam_sha256_compress(stream->state, stream->pending);
        memset(stream->pending, 0, BLOCK);
    }
    store_be64(stream->pending + BLOCK - LENGTH_BYTES, stream->length * 8);
    cofferdam_sha256_compress(stream->state, stream->pending);
    for (unsigned i = 0; i < 8; i++) {
        store_be32(digest + 4 * i, stream->state[i]);
    }
    cofferdam_wipe(stream, sizeof *stream);
}

void cofferdam_sha256(uint8_t digest[COFFERDAM_SHA256_BYTES], const uint8_t *message,
                      size_t length) {
    cofferdam_sha256_stream stream;
    cofferdam_sha256_init(&stream);
    cofferdam_sha256_update(&stream, message, length);
    cofferdam_sha256_final(digest, &stream);
}
