/*
 * Chaskey-12, a MAC that uses only 32-bit additions, rotations and XORs, with no table and no
 * multiplier. It needs no nonce, and tagging only reads the key.
 *
 * A call on a key that was wiped, or on a stream that has ended, gives COFFERDAM_DESTROYED or
 * false.
 */
#ifndef COFFERDAM_CHASKEY_H
#define COFFERDAM_CHASKEY_H

#include "cofferdam/mac.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_CHASKEY_KEY_BYTES 16
#define COFFERDAM_CHASKEY_TAG_BYTES 16

typedef struct {
    uint32_t start[4];
    uint32_t whole_mask[4];
    uint32_t padded_mask[4];
    uint8_t tag_length;
} cofferdam_chaskey_key;

typedef struct {
    uint32_t state[4];
    uint8_t pending[16];
    const cofferdam_chaskey_key *key;
    uint8_t pending_length;
} cofferdam_chaskey_stream;

/* Pass this descriptor to the calls in mac.h, which work with any MAC. */
extern const cofferdam_mac cofferdam_chaskey;

/*
 * Makes a key whose tags will all have `tag_length` bytes. Fails with COFFERDAM_INVALID_ARGUMENT
 * unless that is from 8 to 16.
 */
cofferdam_status cofferdam_chaskey_import_key(cofferdam_chaskey_key *key,
                                              const uint8_t raw[COFFERDAM_CHASKEY_KEY_BYTES],
                                              size_t tag_length);

/* Writes the tag of a message. Chaskey has no limit on the message's length. */
cofferdam_status cofferdam_chaskey_tag(uint8_t *tag, const cofferdam_chaskey_key *key,
                                       const uint8_t *message, size_t length);

/*
 * Checks a tag. `tag_length` is the length that you received: if it is not the key's tag length,
 * the result is false and the tag is not read.
 */
bool cofferdam_chaskey_verify_sized(const cofferdam_chaskey_key *key, const uint8_t *message,
                                    size_t length, const uint8_t *tag, size_t tag_length);

/* Checks a tag that you already know to have the key's tag length. */
bool cofferdam_chaskey_verify(const cofferdam_chaskey_key *key, const uint8_t *message,
                              size_t length, const uint8_t *tag);

/* Starts a stream, for a message that arrives in pieces. The key must outlive the stream. */
void cofferdam_chaskey_init(cofferdam_chaskey_stream *stream, const cofferdam_chaskey_key *key);

cofferdam_status cofferdam_chaskey_update(cofferdam_chaskey_stream *stream, const uint8_t *part,
                                          size_t length);

/* Each of these writes or checks the tag of all the pieces, and then wipes the stream. */
cofferdam_status cofferdam_chaskey_final(uint8_t *tag, cofferdam_chaskey_stream *stream);
bool cofferdam_chaskey_final_verify_sized(cofferdam_chaskey_stream *stream, const uint8_t *tag,
                                          size_t tag_length);
bool cofferdam_chaskey_final_verify(cofferdam_chaskey_stream *stream, const uint8_t *tag);

#ifdef __cplusplus
}
#endif

#endif
