#include <string.h>

#include "common/ct.h"
#include "pairing/draw.h"
#include "pairing/halves/half.h"
#include "pairing/halves/messages.h"
#include "pairing/kem/elements.h"
#include "pairing/mac/message.h"
#include "pairing/sampler.h"

#undef cofferdam_first_half_import

static const char type[] = "CDh1";

typedef struct {
    stored_half half;
    uint8_t pending[COFFERDAM_HANDOFF_BYTES];
    uint8_t checksum[FORMAT_CHECKSUM_BYTES];
} stored_first_half;

_Static_assert(sizeof(stored_first_half) == COFFERDAM_FIRST_HALF_BYTES,
               "the header gives the length of a first half's export");

/* A hand-off begins with its type, and the place for one is otherwise all zeros. */
const uint8_t *cofferdam_first_half_pending(const cofferdam_first_half *first) {
    return first->pending[0] != 0 ? first->pending : NULL;
}

/* A pending hand-off that the second half would refuse could never be acknowledged. */
static bool pending_is_valid(const cofferdam_first_half *first) {
    if (!cofferdam_first_half_pending(first)) {
        return cofferdam_half_is_unused(first->pending, sizeof first->pending);
    }
    const stored_handoff *handoff = (const stored_handoff *)first->pending;
    step_state state;
    cofferdam_g2 point;
    bool valid = cofferdam_handoff_check(first->pending, sizeof first->pending) == COFFERDAM_OK &&
                 cofferdam_ct_equal(handoff->id, first->half.latest_id, sizeof handoff->id) &&
                 cofferdam_handoff_decode(&state, &point, handoff);
    cofferdam_wipe(&state, sizeof state);
    return valid;
}

cofferdam_status cofferdam_first_half_import(cofferdam_first_half *first, const uint8_t *bytes,
                                             size_t length) {
    const stored_first_half *stored = (const stored_first_half *)bytes;
    bool valid = cofferdam_half_import(&first->half, bytes, length, type, sizeof *stored);
    if (valid) {
        memcpy(first->pending, stored->pending, sizeof first->pending);
        valid = pending_is_valid(first);
    }
    return cofferdam_import_verdict(valid, first, sizeof *first);
}

cofferdam_status cofferdam_first_half_export(uint8_t bytes[COFFERDAM_FIRST_HALF_BYTES],
                                             const cofferdam_first_half *first) {
    stored_first_half *stored = (stored_first_half *)bytes;
    memcpy(stored->pending, first->pending, sizeof stored->pending);
    return cofferdam_half_export(bytes, sizeof *stored, type, &first->half);
}

static void write_handoff(cofferdam_first_half *first, const uint8_t *id, const cofferdam_g2 *point,
                          const step_state *state) {
    stored_handoff *handoff = (stored_handoff *)first->pending;
    handoff->curve = COFFERDAM_CURVE;
    memcpy(handoff->id, id, sizeof handoff->id);
    memcpy(handoff->previous_id, first->half.latest_id, sizeof handoff->id);
    memcpy(first->half.latest_id, id, sizeof handoff->id);
    cofferdam_g2_encode(handoff->point, point);
    cofferdam_gt_encode(handoff->factor, &state->product);
    cofferdam_g1_encode(handoff->offset, &state->offset);
    cofferdam_format_seal(first->pending, sizeof *handoff, HANDOFF_TYPE, PAIRING_FORMAT_VERSION);
}

static cofferdam_status begin(cofferdam_first_half *first, const cofferdam_g2 *point,
                              const cofferdam_random *random) {
    cofferdam_half *half = &first->half;
    uint8_t id[COFFERDAM_HANDOFF_ID_BYTES];
    step_state state;
    cofferdam_g2_prepared prepared;
    bool drawn = cofferdam_sample(&state.offset, half->sampler, random) &&
                 cofferdam_draw_blind(&state.blinds[0], random) &&
                 cofferdam_handoff_next_id(id, half->latest_id, random) &&
                 cofferdam_step_prepare(&prepared, point, random);
    if (drawn) {
        cofferdam_step_first(&state, &half->share, half->output, &prepared);
        write_handoff(first, id, point, &state);
    }
    cofferdam_wipe(&prepared, sizeof prepared);
    cofferdam_wipe(&state, sizeof state);
    cofferdam_group_wipe_stack();
    return drawn ? COFFERDAM_OK : COFFERDAM_RANDOM_FAILED;
}

static cofferdam_status check_ready(const cofferdam_first_half *first) {
    if (first->half.output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    return cofferdam_first_half_pending(first) ? COFFERDAM_OUT_OF_ORDER : COFFERDAM_OK;
}

cofferdam_status cofferdam_first_half_begin_stream(cofferdam_first_half *first,
                                                   const cofferdam_pairing_mac_stream *stream,
                                                   const cofferdam_random *random) {
    cofferdam_status status = check_ready(first);
    if (status != COFFERDAM_OK) {
        return status;
    }
    if (first->half.output == OUTPUT_SECRET) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    cofferdam_g2 point;
    cofferdam_message_point(&point, stream);
    return begin(first, &point, random);
}

cofferdam_status cofferdam_first_half_begin(cofferdam_first_half *first, const uint8_t *input,
                                            size_t length, const cofferdam_random *random) {
    if (first->half.output != OUTPUT_SECRET) {
        cofferdam_pairing_mac_stream stream;
        cofferdam_message_absorb(&stream, input, length);
        return cofferdam_first_half_begin_stream(first, &stream, random);
    }
    cofferdam_status status = check_ready(first);
    if (status != COFFERDAM_OK) {
        return status;
    }
    cofferdam_g2 point;
    if (!cofferdam_kem_decode_ciphertext(&point, input, length)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    return begin(first, &point, random);
}

cofferdam_status cofferdam_first_half_acknowledge(cofferdam_first_half *first,
                                                  const uint8_t *receipt, size_t length) {
    const stored_receipt *stored = (const stored_receipt *)receipt;
    if (first->half.output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    if (length != sizeof *stored ||
        !cofferdam_format_check(receipt, length, RECEIPT_TYPE, PAIRING_FORMAT_VERSION)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    if (!cofferdam_ct_equal(stored->id, first->half.latest_id, sizeof stored->id)) {
        return COFFERDAM_OUT_OF_ORDER;
    }
    cofferdam_wipe(first->pending, sizeof first->pending);
    return COFFERDAM_OK;
}
