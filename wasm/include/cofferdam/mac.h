/*
 * One set of calls for any of the lightweight MACs. A constant called a descriptor says which MAC
 * to use. Each MAC's header declares its descriptor, such as cofferdam_mac611 or cofferdam_chaskey,
 * and the types of its key and its stream:
 *
 *     cofferdam_chaskey_key key;
 *     cofferdam_mac_import_key(&key, &cofferdam_chaskey, raw, 8);
 *     cofferdam_mac_tag(tag, &cofferdam_chaskey, &key, message, length, NULL);
 *
 * Use these for code that should work with more than one MAC; macs.h has storage that fits them
 * all. For one MAC alone, the calls in its own header take less flash, since a descriptor links all
 * of its MAC's code. Both kinds of call work on the same keys and streams.
 *
 * A `nonce` has mac->nonce_bytes bytes, and may be NULL if that is 0. A call on a key that was
 * wiped, or on a stream that has ended, gives COFFERDAM_DESTROYED or false.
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
    /* The MAC's name in lower case, such as "mac611". It never changes, so it may be stored. */
    const char *name;
    /* The lengths of a raw key and of a nonce. A MAC that takes no nonce has 0. */
    size_t key_bytes;
    size_t nonce_bytes;
    /* The shortest and the longest tag that a key can be made for. */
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

/*
 * Makes a key whose tags will all have `tag_length` bytes. Fails with COFFERDAM_INVALID_ARGUMENT
 * unless that is from mac->min_tag_bytes to mac->tag_bytes.
 */
cofferdam_status cofferdam_mac_import_key(void *key, const cofferdam_mac *mac, const uint8_t *raw,
                                          size_t tag_length);

/*
 * Writes the tag of a message. Never use a nonce twice under one key. Fails with
 * COFFERDAM_INVALID_ARGUMENT if the MAC needs a nonce and gets none, and with
 * COFFERDAM_LIMIT_EXCEEDED if the message is too long.
 */
cofferdam_status cofferdam_mac_tag(uint8_t *tag, const cofferdam_mac *mac, void *key,
                                   const uint8_t *message, size_t length, const uint8_t *nonce);

/*
 * Checks a tag. `tag_length` is the length that you received: if it is not the key's tag length,
 * the result is false and the tag is not read.
 */
bool cofferdam_mac_verify(const cofferdam_mac *mac, void *key, const uint8_t *message,
                          size_t length, const uint8_t *tag, size_t tag_length,
                          const uint8_t *nonce);

/*
 * Starts a stream, for a message that arrives in pieces. The key must outlive the stream. If the
 * MAC needs a nonce and gets none, later calls treat the stream as one that has ended.
 */
void cofferdam_mac_init(void *stream, const cofferdam_mac *mac, void *key, const uint8_t *nonce);

/*
 * Appends a piece. If the message would grow too long, it fails with COFFERDAM_LIMIT_EXCEEDED and
 * leaves the stream unchanged.
 */
cofferdam_status cofferdam_mac_update(const cofferdam_mac *mac, void *stream, const uint8_t *part,
                                      size_t length);

/* Each of these writes or checks the tag of all the pieces, and then wipes the stream. */
cofferdam_status cofferdam_mac_final(uint8_t *tag, const cofferdam_mac *mac, void *stream);
bool cofferdam_mac_final_verify(const cofferdam_mac *mac, void *stream, const uint8_t *tag,
                                size_t tag_length);

#ifdef __cplusplus
}
#endif

#endif
