#include "cofferdam/chaskey.h"

#include "mac/chaskey/absorb.h"
#include "mac/frame.h"

/* Turns the state into the tag, in place. The last block has 1 to 16 bytes, or is the only one. */
static void seal(full_tag *state, const cofferdam_chaskey_key *key, const uint8_t *last,
                 size_t length) {
    const uint32_t *mask = length == BLOCK ? key->whole_mask : key->padded_mask;
    xor_bytes(state->bytes, state->bytes, last, length);
    if (length < BLOCK) {
        state->bytes[length] ^= 0x01;
    }
    cofferdam_chaskey_absorb(state->words, (const uint8_t *)mask, 1);
    for (size_t i = 0; i < 4; i++) {
        state->words[i] ^= mask[i];
    }
}

/* Times x, modulo x^128 + x^7 + x^2 + x + 1. */
static void double_key(uint32_t out[4], const uint32_t in[4]) {
    uint32_t carry = ct_mask_from_bit(in[3] >> 31) & 0x87;
    for (size_t i = 0; i < 4; i++) {
        out[i] = (in[i] << 1) ^ carry;
        carry = in[i] >> 31;
    }
}

static void prepare(void *context, const uint8_t *raw) {
    cofferdam_chaskey_key *key = context;
    memcpy(key->start, raw, sizeof key->start);
    double_key(key->whole_mask, key->start);
    double_key(key->padded_mask, key->whole_mask);
}

static void whole(full_tag *full, void *context, const uint8_t *message, size_t length,
                  const uint8_t *nonce) {
    (void)nonce;
    const cofferdam_chaskey_key *key = context;
    memcpy(full->words, key->start, sizeof key->start);
    if (length > BLOCK) {
        size_t count = (length - 1) / BLOCK;
        cofferdam_chaskey_absorb(full->words, message, count);
        message += count * BLOCK;
        length -= count * BLOCK;
    }
    seal(full, key, message, length);
}

static void start(void *context, void *key, const uint8_t *nonce) {
    (void)nonce;
    cofferdam_chaskey_stream *stream = context;
    *stream = (cofferdam_chaskey_stream){.key = key};
    memcpy(stream->state, stream->key->start, sizeof stream->state);
}

/* The last block is special, so a block waits in `pending` until a byte follows it. */
static cofferdam_status add_part(void *context, const uint8_t *part, size_t length) {
    cofferdam_chaskey_stream *stream = context;
    while (length > 0) {
        if (stream->pending_length == BLOCK) {
            cofferdam_chaskey_absorb(stream->state, stream->pending, 1);
            stream->pending_length = 0;
        }
        if (stream->pending_length == 0 && length > BLOCK) {
            size_t count = (length - 1) / BLOCK;
            cofferdam_chaskey_absorb(stream->state, part, count);
            part += count * BLOCK;
            length -= count * BLOCK;
        }
        stream->pending[stream->pending_length++] = *part++;
        length--;
    }
    return COFFERDAM_OK;
}

static void finish(full_tag *full, void *context) {
    const cofferdam_chaskey_stream *stream = context;
    memcpy(full->words, stream->state, sizeof stream->state);
    seal(full, stream->key, stream->pending, stream->pending_length);
}

const cofferdam_mac cofferdam_chaskey = {
    MAC_TYPES(chaskey),
    .key_bytes = COFFERDAM_CHASKEY_KEY_BYTES,
    .min_tag_bytes = MIN_TAG_BYTES,
    .tag_bytes = COFFERDAM_CHASKEY_TAG_BYTES,
    .max_message_bytes = UINT64_MAX,
    .prepare = prepare,
    .whole = whole,
    .start = start,
    .absorb = add_part,
    .finish = finish,
};

DEFINE_NONCELESS_CALLS(chaskey, COFFERDAM_CHASKEY_KEY_BYTES)
