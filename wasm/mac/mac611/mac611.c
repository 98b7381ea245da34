/*
 * The paper's Algorithm 1, as the authors' code has it: the length is one more word, multiplied
 * like the others, where the paper only adds it.
 */
#include "common/bytes.h"
#include "common/trace.h"
#include "common/wipe.h"
#include "mac/mac611/hash.h"
#include "mac/mac611/horner.h"
#include "primitives/noekeon/noekeon.h"

enum { SEGMENT_WORDS = 1024 };

/* The first 8 bytes of Noekeon on the 16 bytes `first || second`, all little-endian. */
static uint64_t encrypt(const cofferdam_mac611_key *key, uint64_t first, uint64_t second) {
    uint32_t block[4] = {
        __builtin_bswap32((uint32_t)first), __builtin_bswap32((uint32_t)(first >> 32)),
        __builtin_bswap32((uint32_t)second), __builtin_bswap32((uint32_t)(second >> 32))};
    TRACE("cipher input", block, sizeof block);
    cofferdam_noekeon_encrypt(block, key->cipher_key);
    TRACE("cipher output", block, sizeof block);
    uint64_t result = (uint64_t)__builtin_bswap32(block[1]) << 32 | __builtin_bswap32(block[0]);
    wipe_words(block, 4);
    return result;
}

/* Out of line, so that short messages do not pay for its registers. */
__attribute__((noinline)) static uint64_t derive_subkey(const cofferdam_mac611_key *key,
                                                        uint64_t segment) {
    return p61_reduce(encrypt(key, 0, segment));
}

__attribute__((noinline)) static void enter_segment(cofferdam_mac611_key *key, uint64_t segment) {
    key->segment = segment;
    key->subkey.value = derive_subkey(key, segment);
    cofferdam_mac611_prepare(&key->subkey);
}

/* Out of line, so that debuggers and `cofferdam cycles` find it under the name that users write. */
#undef cofferdam_mac611_import_key
__attribute__((noinline)) void
cofferdam_mac611_import_key(cofferdam_mac611_key *key,
                            const uint8_t raw[COFFERDAM_MAC611_KEY_BYTES]) {
    for (size_t i = 0; i < 4; i++) {
        key->cipher_key[i] = load_be32(raw + 4 * i);
    }
    enter_segment(key, 0);
    key->tag_length = COFFERDAM_MAC611_TAG_BYTES;
}

void cofferdam_mac611_for_layout(cofferdam_mac611_import_key)(
    cofferdam_mac611_key *key, const uint8_t raw[COFFERDAM_MAC611_KEY_BYTES]) {
    cofferdam_mac611_import_key(key, raw);
}

uint64_t cofferdam_mac611_step(uint64_t sum, uint64_t word, uint64_t subkey) {
    CT_BOUND(sum < SUM_BOUND);
    sum = p61_multiply(sum + word, subkey);
    TRACE("step", ((uint64_t[]){word, subkey, p61_reduce(sum)}), 3 * sizeof sum);
    return sum;
}

/* length / 7, exact up to 13,109. The Cortex-M0+ cannot divide. */
static size_t whole_words(size_t length) {
    return length * 9363 >> 16;
}

size_t cofferdam_mac611_absorb(cofferdam_mac611_hash *hash, cofferdam_mac611_key *key,
                               const uint8_t *bytes, size_t length) {
    while (length >= WORD_BYTES) {
        if (key->segment != hash->words / SEGMENT_WORDS) {
            enter_segment(key, hash->words / SEGMENT_WORDS);
        }
        size_t room = SEGMENT_WORDS - (size_t)(hash->words % SEGMENT_WORDS);
        size_t count = length < room * WORD_BYTES ? whole_words(length) : room;
        hash->sum = cofferdam_mac611_horner(hash->sum, bytes, count, &key->subkey);
        hash->words += count;
        bytes += count * WORD_BYTES;
        length -= count * WORD_BYTES;
    }
    return length;
}

void cofferdam_mac611_absorb_word(cofferdam_mac611_hash *hash, const cofferdam_mac611_key *key,
                                  uint64_t word) {
    /* One word is not worth preparing a new subkey for. */
    uint64_t segment = hash->words++ / SEGMENT_WORDS;
    uint64_t subkey = segment == key->segment ? key->subkey.value : derive_subkey(key, segment);
#if defined(COFFERDAM_MAC611_SMALL) && defined(__ARM_ARCH_ISA_THUMB) && __ARM_ARCH_ISA_THUMB == 1
    /* This build's subkey needs no preparing, and a second multiplier would be a sixth of it. */
    cofferdam_mac611_subkey own = {subkey};
    hash->sum = cofferdam_mac611_horner(hash->sum, (const uint8_t *)&word, 1, &own);
    *(volatile uint64_t *)&own.value = 0;
#else
    hash->sum = cofferdam_mac611_step(hash->sum, word, subkey);
#endif
}

/* Inlined even in the small build, where the call would be a fortieth of a short message's time. */
inline __attribute__((always_inline)) void
cofferdam_mac611_finish(uint8_t tag[COFFERDAM_MAC611_TAG_BYTES], cofferdam_mac611_hash *hash,
                        const cofferdam_mac611_key *key,
                        const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]) {
    /* The top bit keeps this block apart from those that derive subkeys. */
    uint64_t marked = p61_reduce(hash->sum) | UINT64_C(1) << 63;
    store_le64(tag, encrypt(key, marked, load_le64(nonce)));
    *(volatile uint64_t *)&hash->sum = 0;
}

#ifndef COFFERDAM_MAC611_SMALL
/* Calls between the stages would be a sixth of a short message's time. */
__attribute__((flatten))
#endif
cofferdam_status
cofferdam_mac611_tag(uint8_t tag[COFFERDAM_MAC611_TAG_BYTES], cofferdam_mac611_key *key,
                     const uint8_t *message, size_t length,
                     const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]) {
    if (key->tag_length == 0) {
        return COFFERDAM_DESTROYED;
    }
    cofferdam_mac611_hash hash;
#ifdef __wasm_simd128__
    if (length >= SHORT_FROM && length <= SHORT_UP_TO && key->segment == 0) {
        hash.sum = cofferdam_mac611_hash_short(message, length, &key->subkey);
        cofferdam_mac611_finish(tag, &hash, key, nonce);
        return COFFERDAM_OK;
    }
#endif
    hash.sum = 0;
    hash.words = 0;
    size_t rest = cofferdam_mac611_absorb(&hash, key, message, length);
    if (rest > 0) {
        cofferdam_mac611_absorb_word(&hash, key, load_word(message + length - rest, rest));
    }
    cofferdam_mac611_absorb_word(&hash, key, length);
    cofferdam_mac611_finish(tag, &hash, key, nonce);
    return COFFERDAM_OK;
}
