/*
 * EliMAC-AES (Dobraunig, Mennink and Neves, "EliMAC: Speeding Up LightMAC by Around 20%"). This
 * project built it from the authors' slides, so its tags may differ from any other
 * implementation's: see docs/macs.md. It needs no nonce, and tagging only reads the key.
 *
 * A call on a key that was wiped, or on a stream that has ended, gives COFFERDAM_DESTROYED or
 * false.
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
/* With its padding, the longest message has 2^32 blocks. */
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

/* Pass this descriptor to the calls in mac.h, which work with any MAC. */
extern const cofferdam_mac cofferdam_elimac;

/*
 * Makes a key whose tags will all have `tag_length` bytes. Fails with COFFERDAM_INVALID_ARGUMENT
 * unless that is from 8 to 16.
 */
cofferdam_status cofferdam_elimac_import_key(cofferdam_elimac_key *key,
                                             const uint8_t raw[COFFERDAM_ELIMAC_KEY_BYTES],
                                             size_t tag_length);

/*
 * Speeds up the first `length` bytes of every message, by keeping their subkeys in `table`. Each of
 * their blocks then costs 4 AES rounds in place of 11. Tags stay the same, and longer messages
 * still work. The table has `length` bytes, at any alignment. It is as secret as the key, and must
 * outlive the key and its copies. Fails with COFFERDAM_LIMIT_EXCEEDED if no message can be that
 * long.
 */
cofferdam_status cofferdam_elimac_precompute(uint8_t *table, cofferdam_elimac_key *key,
                                             size_t length);

/* Writes the tag of a message. Fails with COFFERDAM_LIMIT_EXCEEDED if the message is too long. */
cofferdam_status cofferdam_elimac_tag(uint8_t *tag, const cofferdam_elimac_key *key,
                                      const uint8_t *message, size_t length);

/*
 * Checks a tag. `tag_length` is the length that you received: if it is not the key's tag length,
 * the result is false and the tag is not read.
 */
bool cofferdam_elimac_verify_sized(const cofferdam_elimac_key *key, const uint8_t *message,
                                   size_t length, const uint8_t *tag, size_t tag_length);

/* Checks a tag that you already know to have the key's tag length. */
bool cofferdam_elimac_verify(const cofferdam_elimac_key *key, const uint8_t *message, size_t length,
                             const uint8_t *tag);

/* Starts a stream, for a message that arrives in pieces. The key must outlive the stream. */
void cofferdam_elimac_init(cofferdam_elimac_stream *stream, const cofferdam_elimac_key *key);

/*
 * Appends a piece. If the message would grow too long, it fails with COFFERDAM_LIMIT_EXCEEDED and
 * leaves the stream unchanged.
 */
cofferdam_status cofferdam_elimac_update(cofferdam_elimac_stream *stream, const uint8_t *part,
                                         size_t length);

/* Each of these writes or checks the tag of all the pieces, and then wipes the stream. */
cofferdam_status cofferdam_elimac_final(uint8_t *tag, cofferdam_elimac_stream *stream);
bool cofferdam_elimac_final_verify_sized(cofferdam_elimac_stream *stream, const uint8_t *tag,
                                         size_t tag_length);
bool cofferdam_elimac_final_verify(cofferdam_elimac_stream *stream, const uint8_t *tag);

#ifdef __cplusplus
}
#endif

#endif
