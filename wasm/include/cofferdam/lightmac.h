/*
 * LightMAC (Luykx, Preneel, Tischhauser and Yasuda, "A MAC Mode for Lightweight Block Ciphers") on
 * AES-128, with a 32-bit counter. It needs no nonce, and tagging only reads the key.
 *
 * A call on a key that was wiped, or on a stream that has ended, gives COFFERDAM_DESTROYED or
 * false.
 */
#ifndef COFFERDAM_LIGHTMAC_H
#define COFFERDAM_LIGHTMAC_H

#include "cofferdam/aes.h"
#include "cofferdam/counter_sum.h"
#include "cofferdam/mac.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_LIGHTMAC_KEY_BYTES 32
#define COFFERDAM_LIGHTMAC_TAG_BYTES 16
/* A longer message would wrap the 32-bit counter. */
#define COFFERDAM_LIGHTMAC_MAX_MESSAGE_BYTES ((UINT64_C(12) << 32) - 1)

typedef struct {
#ifdef __wasm_simd128__
    cofferdam_aes_schedule hash_schedule;
#elif defined(__x86_64__) || defined(__i386__)
    /* Room for either back end, so that callers need not know whether the library has AES-NI. */
    union {
        cofferdam_aes_schedule hash_schedule;
        uint8_t hash_key[COFFERDAM_AES_KEY_BYTES];
    };
#else
    uint8_t hash_key[COFFERDAM_AES_KEY_BYTES];
#endif
    cofferdam_final_key final_key;
    uint8_t tag_length;
} cofferdam_lightmac_key;

typedef struct {
    cofferdam_counter_sum state;
    const cofferdam_lightmac_key *key;
} cofferdam_lightmac_stream;

/* Pass this descriptor to the calls in mac.h, which work with any MAC. */
extern const cofferdam_mac cofferdam_lightmac;

/*
 * Makes a key whose tags will all have `tag_length` bytes. Fails with COFFERDAM_INVALID_ARGUMENT
 * unless that is from 8 to 16.
 */
cofferdam_status cofferdam_lightmac_import_key(cofferdam_lightmac_key *key,
                                               const uint8_t raw[COFFERDAM_LIGHTMAC_KEY_BYTES],
                                               size_t tag_length);

/* Writes the tag of a message. Fails with COFFERDAM_LIMIT_EXCEEDED if the message is too long. */
cofferdam_status cofferdam_lightmac_tag(uint8_t *tag, const cofferdam_lightmac_key *key,
                                        const uint8_t *message, size_t length);

/*
 * Checks a tag. `tag_length` is the length that you received: if it is not the key's tag length,
 * the result is false and the tag is not read.
 */
bool cofferdam_lightmac_verify_sized(const cofferdam_lightmac_key *key, const uint8_t *message,
                                     size_t length, const uint8_t *tag, size_t tag_length);

/* Checks a tag that you already know to have the key's tag length. */
bool cofferdam_lightmac_verify(const cofferdam_lightmac_key *key, const uint8_t *message,
                               size_t length, const uint8_t *tag);

/* Starts a stream, for a message that arrives in pieces. The key must outlive the stream. */
void cofferdam_lightmac_init(cofferdam_lightmac_stream *stream, const cofferdam_lightmac_key *key);

/*
 * Appends a piece. If the message would grow too long, it fails with COFFERDAM_LIMIT_EXCEEDED and
 * leaves the stream unchanged.
 */
cofferdam_status cofferdam_lightmac_update(cofferdam_lightmac_stream *stream, const uint8_t *part,
                                           size_t length);

/* Each of these writes or checks the tag of all the pieces, and then wipes the stream. */
cofferdam_status cofferdam_lightmac_final(uint8_t *tag, cofferdam_lightmac_stream *stream);
bool cofferdam_lightmac_final_verify_sized(cofferdam_lightmac_stream *stream, const uint8_t *tag,
                                           size_t tag_length);
bool cofferdam_lightmac_final_verify(cofferdam_lightmac_stream *stream, const uint8_t *tag);

#ifdef __cplusplus
}
#endif

#endif
