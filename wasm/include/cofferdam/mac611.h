/*
 * MAC611 (Duval and Leurent, "Lightweight MACs from Universal Hash Functions"): a polynomial hash
 * modulo 2^61 - 1 and one Noekeon call. Its tags are those of the authors' code.
 *
 * Never use a nonce twice under one key. A counter is enough.
 *
 * A call on a key that was wiped, or on a stream that has ended, gives COFFERDAM_DESTROYED or
 * false.
 *
 * The Cortex-M4 back end reads the message with unaligned loads, so they must not trap.
 *
 * The default build is the fast one. For another, define one of these, both for the library and for
 * your own code:
 *   COFFERDAM_MAC611_SMALL   the least flash and RAM
 *   COFFERDAM_MAC611_TABLES  for a Cortex-M0+ with the 32-cycle multiplier. It takes 16 KiB per key
 *                            and INDEXES MEMORY BY SECRETS: use it only where RAM has no cache.
 * The choice can change the layout of a key. If your code and the library disagree on it, the
 * program fails to link: the linker finds no cofferdam_mac611_import_key_<layout>, or no
 * cofferdam_mac611_<layout>.
 */
#ifndef COFFERDAM_MAC611_H
#define COFFERDAM_MAC611_H

#include "cofferdam/mac.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_MAC611_KEY_BYTES 16
#define COFFERDAM_MAC611_NONCE_BYTES 8
#define COFFERDAM_MAC611_TAG_BYTES 8
/* A message's length must fit in 7 bytes, since it is hashed as one word. */
#define COFFERDAM_MAC611_MAX_MESSAGE_BYTES ((UINT64_C(1) << 56) - 1)

/*
 * A subkey of the hash, and the values that this build precomputes from it. Each layout has a name
 * of its own, which the linker checks.
 */
typedef struct {
    uint64_t value;
#if defined(COFFERDAM_MAC611_TABLES)
#define cofferdam_mac611_for_layout(name) name##_tables
    uint64_t products[8][256];
#elif defined(__wasm_simd128__)
#define cofferdam_mac611_for_layout(name) name##_simd128
    uint64_t powers[32];
    int16_t limbs[4 * 232];
#elif (defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__)) &&                               \
    !defined(COFFERDAM_MAC611_SMALL)
#define cofferdam_mac611_for_layout(name) name##_armv6m_fast
    uint32_t limbs[16][5];
#elif defined(__ARM_FEATURE_DSP) && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define cofferdam_mac611_for_layout(name) name##_armv7m
    uint64_t shifted[2];
#else
#define cofferdam_mac611_for_layout(name) name##_plain
#endif
} cofferdam_mac611_subkey;

/*
 * Every 7168 bytes of a message have a subkey of their own, and the key keeps the latest one. So
 * tagging and verifying write to the key, and each thread or interrupt handler needs its own copy.
 */
typedef struct {
    uint32_t cipher_key[4];
    uint8_t tag_length;
    uint64_t segment;
    cofferdam_mac611_subkey subkey;
} cofferdam_mac611_key;

typedef struct {
    uint64_t sum;
    uint64_t words;
} cofferdam_mac611_hash;

typedef struct {
    cofferdam_mac611_hash hash;
    uint64_t length;
    cofferdam_mac611_key *key;
    uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES];
    uint8_t pending[7];
    uint8_t pending_length;
} cofferdam_mac611_stream;

/* Pass this descriptor to the calls in mac.h, which work with any MAC. */
#define cofferdam_mac611 cofferdam_mac611_for_layout(cofferdam_mac611)
extern const cofferdam_mac cofferdam_mac611;

void cofferdam_mac611_import_key(cofferdam_mac611_key *key,
                                 const uint8_t raw[COFFERDAM_MAC611_KEY_BYTES]);

/* This macro adds the layout to the function's name, so that only a matching library links. */
#define cofferdam_mac611_import_key cofferdam_mac611_for_layout(cofferdam_mac611_import_key)
void cofferdam_mac611_import_key(cofferdam_mac611_key *key,
                                 const uint8_t raw[COFFERDAM_MAC611_KEY_BYTES]);

cofferdam_status cofferdam_mac611_tag(uint8_t tag[COFFERDAM_MAC611_TAG_BYTES],
                                      cofferdam_mac611_key *key, const uint8_t *message,
                                      size_t length,
                                      const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]);

/*
 * Checks a tag. `tag_length` is the length that you received: if it is not 8, the result is false
 * and the tag is not read.
 */
bool cofferdam_mac611_verify_sized(cofferdam_mac611_key *key, const uint8_t *message, size_t length,
                                   const uint8_t *tag, size_t tag_length,
                                   const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]);

/* Checks a tag that you already know to have 8 bytes. */
bool cofferdam_mac611_verify(cofferdam_mac611_key *key, const uint8_t *message, size_t length,
                             const uint8_t tag[COFFERDAM_MAC611_TAG_BYTES],
                             const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]);

/*
 * Starts a stream, for a message that arrives in pieces. The key must outlive the stream, and
 * several streams may take turns on one key.
 */
void cofferdam_mac611_init(cofferdam_mac611_stream *stream, cofferdam_mac611_key *key,
                           const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]);

/*
 * Appends a piece. If the message would grow too long, it fails with COFFERDAM_LIMIT_EXCEEDED and
 * leaves the stream unchanged.
 */
cofferdam_status cofferdam_mac611_update(cofferdam_mac611_stream *stream, const uint8_t *part,
                                         size_t length);

/* Each of these writes or checks the tag of all the pieces, and then wipes the stream. */
cofferdam_status cofferdam_mac611_final(uint8_t tag[COFFERDAM_MAC611_TAG_BYTES],
                                        cofferdam_mac611_stream *stream);
bool cofferdam_mac611_final_verify_sized(cofferdam_mac611_stream *stream, const uint8_t *tag,
                                         size_t tag_length);
bool cofferdam_mac611_final_verify(cofferdam_mac611_stream *stream,
                                   const uint8_t tag[COFFERDAM_MAC611_TAG_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
