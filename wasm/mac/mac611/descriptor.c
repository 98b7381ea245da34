/* MAC611's streams, its descriptor, and the calls that are made from that. */
#include "mac/frame.h"
#include "mac/mac611/hash.h"
#include "mac/mac611/horner.h"

static void prepare(void *key, const uint8_t *raw) {
    cofferdam_mac611_import_key(key, raw);
}

static void whole(full_tag *full, void *key, const uint8_t *message, size_t length,
                  const uint8_t *nonce) {
    cofferdam_mac611_tag(full->bytes, key, message, length, nonce);
}

static void start(void *context, void *key, const uint8_t *nonce) {
    cofferdam_mac611_stream *stream = context;
    *stream = (cofferdam_mac611_stream){.key = key};
    memcpy(stream->nonce, nonce, sizeof stream->nonce);
}

static void absorb_pending(cofferdam_mac611_stream *stream) {
    uint64_t word = load_word(stream->pending, stream->pending_length);
    cofferdam_mac611_absorb_word(&stream->hash, stream->key, word);
    stream->pending_length = 0;
}

static cofferdam_status add_part(void *context, const uint8_t *part, size_t length) {
    cofferdam_mac611_stream *stream = context;
    if (length > COFFERDAM_MAC611_MAX_MESSAGE_BYTES - stream->length) {
        return COFFERDAM_LIMIT_EXCEEDED;
    }
    stream->length += length;
    for (; stream->pending_length > 0 && length > 0; length--) {
        stream->pending[stream->pending_length++] = *part++;
        if (stream->pending_length == WORD_BYTES) {
            absorb_pending(stream);
        }
    }
    size_t rest = cofferdam_mac611_absorb(&stream->hash, stream->key, part, length);
    if (rest > 0) {
        memcpy(stream->pending, part + length - rest, rest);
        stream->pending_length = (uint8_t)rest;
    }
    return COFFERDAM_OK;
}

static void finish(full_tag *full, void *context) {
    cofferdam_mac611_stream *stream = context;
    if (stream->pending_length > 0) {
        absorb_pending(stream);
    }
    cofferdam_mac611_absorb_word(&stream->hash, stream->key, stream->length);
    cofferdam_mac611_finish(full->bytes, &stream->hash, stream->key, stream->nonce);
}

const cofferdam_mac cofferdam_mac611 = {
    MAC_TYPES(mac611),
    .key_bytes = COFFERDAM_MAC611_KEY_BYTES,
    .nonce_bytes = COFFERDAM_MAC611_NONCE_BYTES,
    .min_tag_bytes = COFFERDAM_MAC611_TAG_BYTES,
    .tag_bytes = COFFERDAM_MAC611_TAG_BYTES,
    .max_message_bytes = COFFERDAM_MAC611_MAX_MESSAGE_BYTES,
    .prepare = prepare,
    .whole = whole,
    .start = start,
    .absorb = add_part,
    .finish = finish,
};

bool cofferdam_mac611_verify_sized(cofferdam_mac611_key *key, const uint8_t *message, size_t length,
                                   const uint8_t *tag, size_t tag_length,
                                   const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]) {
    return frame_verify(&cofferdam_mac611, key, message, length, tag, tag_length, nonce);
}

bool cofferdam_mac611_verify(cofferdam_mac611_key *key, const uint8_t *message, size_t length,
                             const uint8_t tag[COFFERDAM_MAC611_TAG_BYTES],
                             const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]) {
    return frame_verify(&cofferdam_mac611, key, message, length, tag, COFFERDAM_MAC611_TAG_BYTES,
                        nonce);
}

void cofferdam_mac611_init(cofferdam_mac611_stream *stream, cofferdam_mac611_key *key,
                           const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]) {
    start(stream, key, nonce);
}

DEFINE_STREAM_CALLS(mac611, COFFERDAM_MAC611_TAG_BYTES)
