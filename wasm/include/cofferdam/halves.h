/*
 * A tagger or a KEM secret key that is split into two halves, with one share each, as on two chips.
 * For each operation, the first half sends the second a secret hand-off, and gets a receipt back:
 *
 *   first half                                  second half
 *   begin; store its export; send the hand-off
 *                                               finish; store its export; send the receipt
 *   acknowledge
 *
 * If only one half applied a refresh, the key would be destroyed. When the steps come in this
 * order, the key survives a crash at any point: after a restart, send the pending hand-off again
 * until it is acknowledged. If a crash loses the result, begin a new operation.
 *
 * Each write to storage must be atomic and durable, and the writes must happen in order. Never load
 * one half twice at the same time. The channel between the halves must be confidential and
 * authenticated. See also pairing.h.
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
/* The lengths of the exports, which are the bytes in which keys are saved or sent. */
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

/* Each of these splits a key into two halves, and wipes the original unless it fails. */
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
 * Starts an operation: refreshes this half's share, and makes a hand-off, which
 * cofferdam_first_half_pending then gives. The input is a message for a tagger's half, and a
 * ciphertext for a KEM key's. Fails with COFFERDAM_OUT_OF_ORDER while another hand-off is pending.
 */
cofferdam_status cofferdam_first_half_begin(cofferdam_first_half *first, const uint8_t *input,
                                            size_t length, const cofferdam_random *random);

/* The same for a streamed message. A KEM key's half fails with COFFERDAM_INVALID_ARGUMENT. */
cofferdam_status cofferdam_first_half_begin_stream(cofferdam_first_half *first,
                                                   const cofferdam_pairing_mac_stream *stream,
                                                   const cofferdam_random *random);

/*
 * Points at the hand-off to send, which is COFFERDAM_HANDOFF_BYTES secret bytes inside `first`.
 * Gives NULL if none is pending.
 */
const uint8_t *cofferdam_first_half_pending(const cofferdam_first_half *first);

/*
 * Takes the second half's receipt, and wipes the pending hand-off. A second call is harmless. Fails
 * with COFFERDAM_OUT_OF_ORDER for any receipt but the latest hand-off's, and with
 * COFFERDAM_INVALID_ENCODING for bytes that are not a receipt.
 */
cofferdam_status cofferdam_first_half_acknowledge(cofferdam_first_half *first,
                                                  const uint8_t *receipt, size_t length);

/* The second half. */

cofferdam_status cofferdam_second_half_import(cofferdam_second_half *second, const uint8_t *bytes,
                                              size_t length);
cofferdam_status cofferdam_second_half_export(uint8_t bytes[COFFERDAM_SECOND_HALF_BYTES],
                                              const cofferdam_second_half *second);

/*
 * Ends an operation: refreshes this half's share, and writes the tag or the shared secret. It
 * refuses with:
 *   COFFERDAM_ALREADY_APPLIED   the same hand-off again: store the export, then send the receipt
 *   COFFERDAM_OUT_OF_ORDER      another key's hand-off, or a half was restored from an old copy
 *   COFFERDAM_INVALID_ENCODING  a damaged hand-off
 *   COFFERDAM_INVALID_ARGUMENT  a `result_length` other than this key's tag or secret length
 */
cofferdam_status cofferdam_second_half_finish(uint8_t *result, size_t result_length,
                                              cofferdam_second_half *second, const uint8_t *handoff,
                                              size_t length, const cofferdam_random *random);

/* Writes the receipt for the last hand-off that was applied. A receipt is not secret. */
void cofferdam_second_half_receipt(uint8_t receipt[COFFERDAM_RECEIPT_BYTES],
                                   const cofferdam_second_half *second);

/* These make code that was built for another curve fail to link. curve.h says how. */
#define cofferdam_first_half_import(...)                                                           \
    cofferdam_on_this_curve(cofferdam_first_half_import, __VA_ARGS__)
#define cofferdam_second_half_import(...)                                                          \
    cofferdam_on_this_curve(cofferdam_second_half_import, __VA_ARGS__)

#ifdef __cplusplus
}
#endif

#endif
