#include "pmac.h"

#include "common/bytes.h"
#include "primitives/aes/aesni.h"

/* Blocks are big-endian polynomials modulo x^128 + x^7 + x^2 + x + 1. */
static void times_x(uint8_t out[16], const uint8_t in[16]) {
    uint64_t high = load_be64(in), low = load_be64(in + 8);
    store_be64(out, high << 1 | low >> 63);
    store_be64(out + 8, low << 1 ^ (-(high >> 63) & 0x87));
}

static void over_x(uint8_t out[16], const uint8_t in[16]) {
    uint64_t high = load_be64(in), low = load_be64(in + 8), odd = low & 1;
    store_be64(out, high >> 1 | odd << 63);
    store_be64(out + 8, (low >> 1 | high << 63) ^ (-odd & 0x43));
}

void pmac_import_key(pmac_key *key, const uint8_t raw[16]) {
    static const uint8_t zero[AES_BLOCK];
    cofferdam_aes_expand(&key->schedule, raw);
    cofferdam_aes128_encrypt(key->multiples[0], raw, zero, 1);
    for (size_t i = 1; i < 64; i++) {
        times_x(key->multiples[i], key->multiples[i - 1]);
    }
    over_x(key->l_over_x, key->multiples[0]);
}

typedef struct {
    const uint8_t *block;
    size_t done;
    /* The last block's offset, with the first round key already added. */
    __m128i offset;
} cursor;

AES_INLINE __m128i add_group(__m128i sum, const pmac_key *key, cursor *at, size_t count) {
    __m128i blocks[LANES];
    FOR_EACH_LANE(lane, count) {
        /* A group starts at a multiple of its size, so only its last lane's step varies. */
        size_t number = lane + 1 < count ? lane + 1 : at->done + count;
        at->offset ^= load_block(key->multiples[__builtin_ctzll(number)]);
        blocks[lane] = load_block(at->block + lane * AES_BLOCK) ^ at->offset;
    }
    at->block += count * AES_BLOCK;
    at->done += count;
    middle_rounds(blocks, count, &key->schedule, AES_FULL_ROUNDS);
    return add_last_rounds(sum, blocks, count);
}

void pmac_tag(uint8_t tag[16], const pmac_key *key, const uint8_t *message, size_t length) {
    size_t count = length == 0 ? 0 : (length - 1) / AES_BLOCK, rest = length - count * AES_BLOCK;
    cursor at = {message, 0, round_key(&key->schedule, 0)};
    __m128i sum = last_keys(&key->schedule, AES_FULL_ROUNDS, count);
#define STEP(lanes) sum = add_group(sum, key, &at, lanes)
    IN_GROUPS(count, STEP);

    if (rest == AES_BLOCK) {
        sum ^= load_block(at.block) ^ load_block(key->l_over_x);
    } else {
        uint8_t padded[AES_BLOCK] = {0};
        xor_bytes(padded, padded, at.block, rest);
        padded[rest] = 0x80;
        sum ^= load_block(padded);
    }
    sum ^= round_key(&key->schedule, 0);
    middle_rounds(&sum, 1, &key->schedule, AES_FULL_ROUNDS);
    store_block(tag, _mm_aesenclast_si128(sum, round_key(&key->schedule, AES_FULL_ROUNDS)));
}
