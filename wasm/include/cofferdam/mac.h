/*
 * Any of the lightweight MACs, through one set of calls. Each MAC's header declares its descriptor,
 * such as cofferdam_mac611 or cofferdam_chaskey, and the types of its key and its stream:
 *
 *     cofferdam_chaskey_key key;
 *     cofferdam_mac_import_key(&key, &cofferdam_chaskey, raw, 8);
 *     cofferdam_mac_tag(tag, &cofferdam_chaskey, &key, message, length, NULL);
 *
 * Use these for code that should work with more than one MAC; macs.h has storage that fits them
 * all. For one MAC alone, the calls in its own header take less flash, since a descriptor links all
 * of its MAC's code. Both kinds of call work on the same keys and streams.
 *
 * `nonce` has the descriptor's nonce_bytes, and may be NULL if that is 0. With a key that was wiped
 * or a stream that has ended, a call gives COFFERDAM_DESTROYED or false.
 */
#ifndef COFFERDAM_MAC_H
#define COFFERDAM_MAC_H

#include "cofferdam/core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* No MAC's raw key, nonce or tag is longer. */
#define COFFERDAM_MAC_MAX_KEY_BYTES 32
#define COFFERDAM_MAC_MAX_NONCE_BYTES 8
#define COFFERDAM_MAC_MAX_TAG_BYTES 16

union cofferdam_full_tag;

typedef struct {
    /* In lower case, as in "mac611". It never changes, so it may be stored. */
    const char *name;
    /* The lengths of a raw key and of a nonce. A MAC that takes no nonce has 0. */
    size_t key_bytes;
    size_t nonce_bytes;
    /* A key's tags may have any length from the first of these to the second. */
    size_t min_tag_bytes;
    size_t tag_bytes;
    /* The sizes of the MAC's key type and stream type. */
    size_t key_size;
    size_t stream_size;
    uint64_t max_message_bytes;

    /* The rest is private. mac/frame.h says what each must do. */
    size_t tag_length_offset;
    size_t stream_key_offset;
    void (*prepare)(void *key, const uint8_t *raw);
    void (*whole)(union cofferdam_full_tag *full, void *key, const uint8_t *message, size_t length,
                  const uint8_t *nonce);
    void (*start)(void *stream, void *key, const uint8_t *nonce);
    cofferdam_status (*absorb)(void *stream, const uint8_t *part, size_t length);
    void (*finish)(union cofferdam_full_tag *full, void *stream);
} cofferdam_mac;

/* Every tag of this key will have `tag_length` bytes. COFFERDAM_INVALID_ARGUMENT if it may not. */
cofferdam_status cofferdam_mac_import_key(void *key, const cofferdam_mac *mac, const uint8_t *raw,
                                          size_t tag_length);

/*
 * Never use a nonce twice under one key. COFFERDAM_INVALID_ARGUMENT if the MAC needs a nonce and
 * gets none, and COFFERDAM_LIMIT_EXCEEDED if the message is too long.
 */
cofferdam_status cofferdam_mac_tag(uint8_t *tag, const cofferdam_mac *mac, void *key,
                                   const uint8_t *message, size_t length, const uint8_t *nonce);

/* `tag_length` is the length that was received. A tag of any length but the key's is not read. */
bool cofferdam_mac_verify(const cofferdam_mac *mac, void *key, const uint8_t *message,
                          size_t length, const uint8_t *tag, size_t tag_length,
                          const uint8_t *nonce);

/* The key must outlive the stream. Without a nonce that the MAC needs, the stream starts ended. */
void cofferdam_mac_init(void *stream, const cofferdam_mac *mac, void *key, const uint8_t *nonce);

/* COFFERDAM_LIMIT_EXCEEDED, with the stream unchanged, if the message would grow too long. */
cofferdam_status cofferdam_mac_update(const cofferdam_mac *mac, void *stream, const uint8_t *part,
                                      size_t length);

/* Either of these ends the stream, and wipes it. */
cofferdam_status cofferdam_mac_final(uint8_t *tag, const cofferdam_mac *mac, void *stream);
bool cofferdam_mac_final_verify(const cofferdam_mac *mac, void *stream, const uint8_t *tag,
                                size_t tag_length);

#ifdef __cplusplus
}
#endif

#endif
