/*
 * A tagger or a KEM secret key whose shares live apart, as on two chips. One operation is:
 *
 *   first half                                  second half
 *   begin; store its export; send the hand-off
 *                                               finish; store its export; send the receipt
 *   acknowledge
 *
 * A refresh that only one half applied would destroy the key. In this order, the key survives a
 * crash at any point: after a restart, send the pending hand-off again until it is acknowledged. A
 * result that was lost in a crash needs a new begin. Stores must be atomic, durable and in order,
 * each half must have one live instance, and the channel must be confidential and authenticated.
 * See also pairing.h.
 */
#ifndef COFFERDAM_HALVES_H
#define COFFERDAM_HALVES_H

#include "cofferdam/kem.h"
#include "cofferdam/pairing_mac.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_HANDOFF_ID_BYTES 16
#define COFFERDAM_HANDOFF_BYTES (46 + COFFERDAM_G2_BYTES + COFFERDAM_GT_BYTES + COFFERDAM_G1_BYTES)
#define COFFERDAM_RECEIPT_BYTES 29
/* The lengths of the exports. */
#define COFFERDAM_FIRST_HALF_BYTES (32 + COFFERDAM_G1_BYTES + COFFERDAM_HANDOFF_BYTES)
#define COFFERDAM_SECOND_HALF_BYTES (32 + COFFERDAM_G1_BYTES + COFFERDAM_GT_BYTES)

typedef struct {
    cofferdam_g1 share;
    uint8_t latest_id[COFFERDAM_HANDOFF_ID_BYTES];
    uint8_t output;
    uint8_t sampler;
} cofferdam_half;

typedef struct {
    cofferdam_half half;
    uint8_t pending[COFFERDAM_HANDOFF_BYTES];
} cofferdam_first_half;

typedef struct {
    cofferdam_half half;
    uint8_t public_element[COFFERDAM_GT_BYTES];
} cofferdam_second_half;

/* Each of these wipes the joined key, unless it fails. */
cofferdam_status cofferdam_pairing_mac_split(cofferdam_first_half *first,
                                             cofferdam_second_half *second,
                                             cofferdam_pairing_mac_tagger *tagger,
                                             const cofferdam_random *random);
cofferdam_status cofferdam_kem_split(cofferdam_first_half *first, cofferdam_second_half *second,
                                     cofferdam_kem_secret_key *key, const cofferdam_random *random);

/* The first half. */

cofferdam_status cofferdam_first_half_import(cofferdam_first_half *first, const uint8_t *bytes,
                                             size_t length);
cofferdam_status cofferdam_first_half_export(uint8_t bytes[COFFERDAM_FIRST_HALF_BYTES],
                                             const cofferdam_first_half *first);

/*
 * Refreshes the share, and makes a hand-off pending. The input is a message for a tagger's half,
 * and a ciphertext for a KEM key's. COFFERDAM_OUT_OF_ORDER while another hand-off is pending.
 */
cofferdam_status cofferdam_first_half_begin(cofferdam_first_half *first, const uint8_t *input,
                                            size_t length, const cofferdam_random *random);

/* The same for a streamed message. COFFERDAM_INVALID_ARGUMENT for a KEM key's half. */
cofferdam_status cofferdam_first_half_begin_stream(cofferdam_first_half *first,
                                                   const cofferdam_pairing_mac_stream *stream,
                                                   const cofferdam_random *random);

/* The COFFERDAM_HANDOFF_BYTES secret bytes to send, inside `first`; or NULL if none are pending. */
const uint8_t *cofferdam_first_half_pending(const cofferdam_first_half *first);

/*
 * Wipes the pending hand-off; a second call is harmless. COFFERDAM_OUT_OF_ORDER for any receipt but
 * the latest hand-off's, and COFFERDAM_INVALID_ENCODING for bytes that are no receipt.
 */
cofferdam_status cofferdam_first_half_acknowledge(cofferdam_first_half *first,
                                                  const uint8_t *receipt, size_t length);

/* The second half. */

cofferdam_status cofferdam_second_half_import(cofferdam_second_half *second, const uint8_t *bytes,
                                              size_t length);
cofferdam_status cofferdam_second_half_export(uint8_t bytes[COFFERDAM_SECOND_HALF_BYTES],
                                              const cofferdam_second_half *second);

/*
 * Refreshes the share, and writes the tag or the shared secret. It refuses with:
 *   COFFERDAM_ALREADY_APPLIED   the last hand-off again: store the export, then send the receipt
 *   COFFERDAM_OUT_OF_ORDER      one from another key, or a half was restored from an old copy
 *   COFFERDAM_INVALID_ENCODING  a damaged one
 *   COFFERDAM_INVALID_ARGUMENT  a `result_length` that is not that of this key's results
 */
cofferdam_status cofferdam_second_half_finish(uint8_t *result, size_t result_length,
                                              cofferdam_second_half *second, const uint8_t *handoff,
                                              size_t length, const cofferdam_random *random);

/* Names the last hand-off that was applied. It is no secret. */
void cofferdam_second_half_receipt(uint8_t receipt[COFFERDAM_RECEIPT_BYTES],
                                   const cofferdam_second_half *second);

/* See cofferdam_built_for_curve in curve.h. */
#define cofferdam_first_half_import(...)                                                           \
    cofferdam_on_this_curve(cofferdam_first_half_import, __VA_ARGS__)
#define cofferdam_second_half_import(...)                                                          \
    cofferdam_on_this_curve(cofferdam_second_half_import, __VA_ARGS__)

#ifdef __cplusplus
}
#endif

#endif
