/*
 * EliMAC-AES (Dobraunig, Mennink and Neves, "EliMAC: Speeding Up LightMAC by Around 20%"), as this
 * project reads the authors' slides. Its tags may differ from any other implementation's: see
 * docs/macs.md. It needs no nonce, and tagging only reads the key.
 *
 * With a key that was wiped or a stream that has ended, a call gives COFFERDAM_DESTROYED or false.
 */
#ifndef COFFERDAM_ELIMAC_H
#define COFFERDAM_ELIMAC_H

#include "cofferdam/aes.h"
#include "cofferdam/counter_sum.h"
#include "cofferdam/mac.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_ELIMAC_KEY_BYTES 32
#define COFFERDAM_ELIMAC_TAG_BYTES 16
/* With its padding, 2^32 blocks. */
#define COFFERDAM_ELIMAC_MAX_MESSAGE_BYTES ((UINT64_C(16) << 32) - 1)

typedef struct {
    cofferdam_aes_schedule subkey_schedule;
    cofferdam_aes_schedule zero_schedule;
#ifdef __wasm_simd128__
    /* Eight states of eight planes, and room for a vector load to run past them. */
    uint8_t low_bytes[8 * 8 * 16 + 16];
#endif
    const uint8_t *table;
    uint32_t table_blocks;
} cofferdam_elihash_key;

typedef struct {
    cofferdam_elihash_key hash;
    cofferdam_final_key final_key;
    uint8_t tag_length;
} cofferdam_elimac_key;

typedef struct {
    cofferdam_counter_sum state;
    const cofferdam_elimac_key *key;
} cofferdam_elimac_stream;

/* The descriptor, for the calls in mac.h. */
extern const cofferdam_mac cofferdam_elimac;

/* COFFERDAM_INVALID_ARGUMENT unless `tag_length` is 8 to 16. Every tag below has that length. */
cofferdam_status cofferdam_elimac_import_key(cofferdam_elimac_key *key,
                                             const uint8_t raw[COFFERDAM_ELIMAC_KEY_BYTES],
                                             size_t tag_length);

/*
 * Keeps in `table` the subkeys of a message's first `length` bytes, which then cost 4 AES rounds a
 * block in place of 11. Tags stay the same, and longer messages still work. The table has `length`
 * bytes at any alignment. It is as secret as the key, and must outlive it and its copies.
 * COFFERDAM_LIMIT_EXCEEDED if no message can be that long.
 */
cofferdam_status cofferdam_elimac_precompute(uint8_t *table, cofferdam_elimac_key *key,
                                             size_t length);

/* COFFERDAM_LIMIT_EXCEEDED if the message is too long. */
cofferdam_status cofferdam_elimac_tag(uint8_t *tag, const cofferdam_elimac_key *key,
                                      const uint8_t *message, size_t length);

/* `tag_length` is the length that was received. A tag of any length but the key's is not read. */
bool cofferdam_elimac_verify_sized(const cofferdam_elimac_key *key, const uint8_t *message,
                                   size_t length, const uint8_t *tag, size_t tag_length);

/* The same, for a tag that you know to have the key's length. */
bool cofferdam_elimac_verify(const cofferdam_elimac_key *key, const uint8_t *message, size_t length,
                             const uint8_t *tag);

/* The key must outlive the stream. */
void cofferdam_elimac_init(cofferdam_elimac_stream *stream, const cofferdam_elimac_key *key);

/* COFFERDAM_LIMIT_EXCEEDED, with the stream unchanged, if the message would grow too long. */
cofferdam_status cofferdam_elimac_update(cofferdam_elimac_stream *stream, const uint8_t *part,
                                         size_t length);

/* Each of these ends the stream, and wipes it. */
cofferdam_status cofferdam_elimac_final(uint8_t *tag, cofferdam_elimac_stream *stream);
bool cofferdam_elimac_final_verify_sized(cofferdam_elimac_stream *stream, const uint8_t *tag,
                                         size_t tag_length);
bool cofferdam_elimac_final_verify(cofferdam_elimac_stream *stream, const uint8_t *tag);

#ifdef __cplusplus
}
#endif

#endif
