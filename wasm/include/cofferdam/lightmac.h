/*
 * LightMAC (Luykx, Preneel, Tischhauser and Yasuda, "A MAC Mode for Lightweight Block Ciphers") on
 * AES-128, with a 32-bit counter. It needs no nonce, and tagging only reads the key.
 *
 * With a key that was wiped or a stream that has ended, a call gives COFFERDAM_DESTROYED or false.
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
/* One byte more would wrap the counter. */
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

/* The descriptor, for the calls in mac.h. */
extern const cofferdam_mac cofferdam_lightmac;

/* COFFERDAM_INVALID_ARGUMENT unless `tag_length` is 8 to 16. Every tag below has that length. */
cofferdam_status cofferdam_lightmac_import_key(cofferdam_lightmac_key *key,
                                               const uint8_t raw[COFFERDAM_LIGHTMAC_KEY_BYTES],
                                               size_t tag_length);

/* COFFERDAM_LIMIT_EXCEEDED if the message is too long. */
cofferdam_status cofferdam_lightmac_tag(uint8_t *tag, const cofferdam_lightmac_key *key,
                                        const uint8_t *message, size_t length);

/* `tag_length` is the length that was received. A tag of any length but the key's is not read. */
bool cofferdam_lightmac_verify_sized(const cofferdam_lightmac_key *key, const uint8_t *message,
                                     size_t length, const uint8_t *tag, size_t tag_length);

/* The same, for a tag that you know to have the key's length. */
bool cofferdam_lightmac_verify(const cofferdam_lightmac_key *key, const uint8_t *message,
                               size_t length, const uint8_t *tag);

/* The key must outlive the stream. */
void cofferdam_lightmac_init(cofferdam_lightmac_stream *stream, const cofferdam_lightmac_key *key);

/* COFFERDAM_LIMIT_EXCEEDED, with the stream unchanged, if the message would grow too long. */
cofferdam_status cofferdam_lightmac_update(cofferdam_lightmac_stream *stream, const uint8_t *part,
                                           size_t length);

/* Each of these ends the stream, and wipes it. */
cofferdam_status cofferdam_lightmac_final(uint8_t *tag, cofferdam_lightmac_stream *stream);
bool cofferdam_lightmac_final_verify_sized(cofferdam_lightmac_stream *stream, const uint8_t *tag,
                                           size_t tag_length);
bool cofferdam_lightmac_final_verify(cofferdam_lightmac_stream *stream, const uint8_t *tag);

#ifdef __cplusplus
}
#endif

#endif
