/*
 * What every MAC does around its own arithmetic: checking that a key is live, cutting and comparing
 * tags, and wiping. A MAC supplies the rest in its descriptor:
 *
 *   tag_length_offset  where its key has a uint8_t for the tag length, which is 0 once wiped
 *   stream_key_offset  where its stream has a pointer to the key, which is NULL once ended
 *   prepare            fills in the rest of a key
 *   whole              computes the full tag of a message that is within the limit
 *   start              fills in a stream
 *   absorb             adds a part, or refuses one that passes the limit
 *   finish             computes a stream's full tag
 *
 * These functions are always inlined. So with a constant descriptor they compile to direct calls,
 * and a program that uses a MAC's own calls links only the methods that it needs.
 */
#ifndef COFFERDAM_MAC_FRAME_H
#define COFFERDAM_MAC_FRAME_H

#include "cofferdam/mac.h"
#include "common/bytes.h"
#include "common/ct.h"
#include "common/wipe.h"

#define FRAME_INLINE static inline __attribute__((always_inline))

enum { MIN_TAG_BYTES = 8, FULL_TAG_BYTES = COFFERDAM_MAC_MAX_TAG_BYTES };

/* A tag before it is cut. What is cut off stays secret, so both uses below wipe it. */
typedef union cofferdam_full_tag {
    uint8_t bytes[FULL_TAG_BYTES];
    uint32_t words[FULL_TAG_BYTES / 4];
} full_tag;

FRAME_INLINE void release_tag(uint8_t *tag, full_tag *full, size_t length) {
    /* Two copies of a fixed size, which may overlap, are quicker than one of any size. */
    size_t rest = length - MIN_TAG_BYTES;
    memcpy(tag, full->bytes, MIN_TAG_BYTES);
    memcpy(tag + rest, full->bytes + rest, MIN_TAG_BYTES);
    wipe_words(full->words, 4);
}

FRAME_INLINE bool check_tag(full_tag *full, const uint8_t *tag, size_t length) {
    bool equal = cofferdam_ct_equal(full->bytes, tag, length);
    wipe_words(full->words, 4);
    return equal;
}

FRAME_INLINE bool is_tag_length(const cofferdam_mac *mac, size_t length) {
    return length >= mac->min_tag_bytes && length <= mac->tag_bytes;
}

/* 0 for a wiped key, which callers must refuse: at that length every tag would match. */
FRAME_INLINE size_t key_tag_length(const cofferdam_mac *mac, const void *key) {
    size_t length = ((const uint8_t *)key)[mac->tag_length_offset];
    return is_tag_length(mac, length) ? length : 0;
}

/* Also 0 for an ended stream. On a microcontroller, reading through its NULL would not fault. */
FRAME_INLINE size_t stream_tag_length(const cofferdam_mac *mac, const void *stream) {
    const void *key;
    memcpy((void *)&key, (const uint8_t *)stream + mac->stream_key_offset, sizeof key);
    return key == NULL ? 0 : key_tag_length(mac, key);
}

FRAME_INLINE cofferdam_status frame_import_key(void *key, const cofferdam_mac *mac,
                                               const uint8_t *raw, size_t tag_length) {
    if (!is_tag_length(mac, tag_length)) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    mac->prepare(key, raw);
    ((uint8_t *)key)[mac->tag_length_offset] = (uint8_t)tag_length;
    return COFFERDAM_OK;
}

FRAME_INLINE cofferdam_status frame_tag(uint8_t *tag, const cofferdam_mac *mac, void *key,
                                        const uint8_t *message, size_t length,
                                        const uint8_t *nonce) {
    size_t tag_length = key_tag_length(mac, key);
    if (tag_length == 0) {
        return COFFERDAM_DESTROYED;
    }
    if (length > mac->max_message_bytes) {
        return COFFERDAM_LIMIT_EXCEEDED;
    }
    full_tag full;
    mac->whole(&full, key, message, length, nonce);
    release_tag(tag, &full, tag_length);
    return COFFERDAM_OK;
}

FRAME_INLINE bool frame_verify(const cofferdam_mac *mac, void *key, const uint8_t *message,
                               size_t length, const uint8_t *tag, size_t tag_length,
                               const uint8_t *nonce) {
    if (tag_length == 0 || tag_length != key_tag_length(mac, key) ||
        length > mac->max_message_bytes) {
        return false;
    }
    full_tag full;
    mac->whole(&full, key, message, length, nonce);
    return check_tag(&full, tag, tag_length);
}

FRAME_INLINE cofferdam_status frame_update(const cofferdam_mac *mac, void *stream,
                                           const uint8_t *part, size_t length) {
    return stream_tag_length(mac, stream) == 0 ? COFFERDAM_DESTROYED
                                               : mac->absorb(stream, part, length);
}

FRAME_INLINE cofferdam_status frame_final(uint8_t *tag, const cofferdam_mac *mac, void *stream) {
    size_t tag_length = stream_tag_length(mac, stream);
    if (tag_length > 0) {
        full_tag full;
        mac->finish(&full, stream);
        release_tag(tag, &full, tag_length);
    }
    cofferdam_wipe(stream, mac->stream_size);
    return tag_length > 0 ? COFFERDAM_OK : COFFERDAM_DESTROYED;
}

FRAME_INLINE bool frame_final_verify(const cofferdam_mac *mac, void *stream, const uint8_t *tag,
                                     size_t tag_length) {
    bool valid = tag_length > 0 && tag_length == stream_tag_length(mac, stream);
    if (valid) {
        full_tag full;
        mac->finish(&full, stream);
        valid = check_tag(&full, tag, tag_length);
    }
    cofferdam_wipe(stream, mac->stream_size);
    return valid;
}

/* The fields of a descriptor that follow from the MAC's name and types. */
#define MAC_TYPES(mac)                                                                             \
    .name = #mac, .key_size = sizeof(cofferdam_##mac##_key),                                       \
    .stream_size = sizeof(cofferdam_##mac##_stream),                                               \
    .tag_length_offset = offsetof(cofferdam_##mac##_key, tag_length),                              \
    .stream_key_offset = offsetof(cofferdam_##mac##_stream, key)

/* Defines the calls in a MAC's header that continue or end a stream. `tag_bytes` may be empty. */
#define DEFINE_STREAM_CALLS(mac, tag_bytes)                                                        \
    cofferdam_status cofferdam_##mac##_update(cofferdam_##mac##_stream *stream,                    \
                                              const uint8_t *part, size_t length) {                \
        return frame_update(&cofferdam_##mac, stream, part, length);                               \
    }                                                                                              \
    cofferdam_status cofferdam_##mac##_final(uint8_t tag[tag_bytes],                               \
                                             cofferdam_##mac##_stream *stream) {                   \
        return frame_final(tag, &cofferdam_##mac, stream);                                         \
    }                                                                                              \
    bool cofferdam_##mac##_final_verify_sized(cofferdam_##mac##_stream *stream,                    \
                                              const uint8_t *tag, size_t tag_length) {             \
        return frame_final_verify(&cofferdam_##mac, stream, tag, tag_length);                      \
    }                                                                                              \
    bool cofferdam_##mac##_final_verify(cofferdam_##mac##_stream *stream,                          \
                                        const uint8_t tag[tag_bytes]) {                            \
        size_t tag_length = stream_tag_length(&cofferdam_##mac, stream);                           \
        return cofferdam_##mac##_final_verify_sized(stream, tag, tag_length);                      \
    }

/* Defines all the calls in the header of a MAC that takes no nonce, and only reads its key. */
#define DEFINE_NONCELESS_CALLS(mac, key_bytes)                                                     \
    cofferdam_status cofferdam_##mac##_import_key(                                                 \
        cofferdam_##mac##_key *key, const uint8_t raw[key_bytes], size_t tag_length) {             \
        return frame_import_key(key, &cofferdam_##mac, raw, tag_length);                           \
    }                                                                                              \
    cofferdam_status cofferdam_##mac##_tag(uint8_t *tag, const cofferdam_##mac##_key *key,         \
                                           const uint8_t *message, size_t length) {                \
        return frame_tag(tag, &cofferdam_##mac, (void *)key, message, length, NULL);               \
    }                                                                                              \
    bool cofferdam_##mac##_verify_sized(const cofferdam_##mac##_key *key, const uint8_t *message,  \
                                        size_t length, const uint8_t *tag, size_t tag_length) {    \
        return frame_verify(&cofferdam_##mac, (void *)key, message, length, tag, tag_length,       \
                            NULL);                                                                 \
    }                                                                                              \
    bool cofferdam_##mac##_verify(const cofferdam_##mac##_key *key, const uint8_t *message,        \
                                  size_t length, const uint8_t *tag) {                             \
        return cofferdam_##mac##_verify_sized(key, message, length, tag, key->tag_length);         \
    }                                                                                              \
    void cofferdam_##mac##_init(cofferdam_##mac##_stream *stream,                                  \
                                const cofferdam_##mac##_key *key) {                                \
        cofferdam_##mac.start(stream, (void *)key, NULL);                                          \
    }                                                                                              \
    DEFINE_STREAM_CALLS(mac, )

#endif
