/*
 * The mode that EliMAC took over from LightMAC. Each whole piece of the message, with its number
 * from 1, adds a term to a sum. The padded rest is added as it is, and AES encrypts the sum.
 */
#ifndef COFFERDAM_MAC_COUNTER_SUM_H
#define COFFERDAM_MAC_COUNTER_SUM_H

#include "mac/frame.h"
#include "mac/seal.h"

/* A constant in each MAC, so that these functions compile to direct calls. */
typedef struct {
    size_t piece_bytes;
    /* Adds the terms of `count` pieces, which follow `done` others. */
    void (*add)(uint8_t sum[16], const void *key, uint32_t done, const uint8_t *pieces,
                size_t count);
} counter_mode;

static inline void counter_sum_whole(full_tag *full, const counter_mode *mode, const void *key,
                                     const cofferdam_final_key *final_key, const uint8_t *message,
                                     size_t length) {
    *full = (full_tag){0};
    size_t count = length / mode->piece_bytes;
    if (count > 0) {
        mode->add(full->bytes, key, 0, message, count);
        message += count * mode->piece_bytes;
    }
    cofferdam_seal(full->bytes, final_key, message, length - count * mode->piece_bytes);
}

static inline cofferdam_status counter_sum_update(cofferdam_counter_sum *state,
                                                  const counter_mode *mode, const void *key,
                                                  const uint8_t *part, size_t length) {
    if (length > state->room) {
        return COFFERDAM_LIMIT_EXCEEDED;
    }
    state->room -= length;
    while (length > 0) {
        if (state->pending_length == 0 && length >= mode->piece_bytes) {
            size_t count = length / mode->piece_bytes;
            mode->add(state->sum, key, state->pieces, part, count);
            state->pieces += (uint32_t)count;
            part += count * mode->piece_bytes;
            length -= count * mode->piece_bytes;
            continue;
        }
        state->pending[state->pending_length++] = *part++;
        length--;
        if (state->pending_length == mode->piece_bytes) {
            mode->add(state->sum, key, state->pieces++, state->pending, 1);
            state->pending_length = 0;
        }
    }
    return COFFERDAM_OK;
}

static inline void counter_sum_final(full_tag *full, const cofferdam_counter_sum *state,
                                     const cofferdam_final_key *final_key) {
    memcpy(full->bytes, state->sum, sizeof state->sum);
    cofferdam_seal(full->bytes, final_key, state->pending, state->pending_length);
}

/* Defines a descriptor's methods but `prepare`, for a MAC whose counter_mode is `mode`. */
#define DEFINE_COUNTER_SUM_METHODS(mac, mode)                                                      \
    static void whole(full_tag *full, void *key, const uint8_t *message, size_t length,            \
                      const uint8_t *nonce) {                                                      \
        (void)nonce;                                                                               \
        const cofferdam_final_key *final_key = &((cofferdam_##mac##_key *)key)->final_key;         \
        counter_sum_whole(full, &(mode), key, final_key, message, length);                         \
    }                                                                                              \
    static void start(void *stream, void *key, const uint8_t *nonce) {                             \
        (void)nonce;                                                                               \
        *(cofferdam_##mac##_stream *)stream = (cofferdam_##mac##_stream){                          \
            .state.room = cofferdam_##mac.max_message_bytes, .key = key};                          \
    }                                                                                              \
    static cofferdam_status add_part(void *context, const uint8_t *part, size_t length) {          \
        cofferdam_##mac##_stream *stream = context;                                                \
        return counter_sum_update(&stream->state, &(mode), stream->key, part, length);             \
    }                                                                                              \
    static void finish(full_tag *full, void *context) {                                            \
        const cofferdam_##mac##_stream *stream = context;                                          \
        counter_sum_final(full, &stream->state, &stream->key->final_key);                          \
    }

#endif
