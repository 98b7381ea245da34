#include <string.h>

#include "common/ct.h"
#include "pairing/draw.h"
#include "pairing/halves/half.h"
#include "pairing/halves/messages.h"
#include "pairing/kem/elements.h"
#include "pairing/mac/message.h"

#undef cofferdam_second_half_import

static const char type[] = "CDh2";

typedef struct {
    stored_half half;
    uint8_t public_element[COFFERDAM_GT_BYTES];
    uint8_t checksum[FORMAT_CHECKSUM_BYTES];
} stored_second_half;

_Static_assert(sizeof(stored_second_half) == COFFERDAM_SECOND_HALF_BYTES,
               "the header gives the length of a second half's export");

cofferdam_status cofferdam_second_half_import(cofferdam_second_half *second, const uint8_t *bytes,
                                              size_t length) {
    const stored_second_half *stored = (const stored_second_half *)bytes;
    cofferdam_wipe(second, sizeof *second);
    bool valid = cofferdam_half_import(&second->half, bytes, length, type, sizeof *stored) &&
                 (second->half.output == OUTPUT_SECRET
                      ? cofferdam_kem_copy_public(second->public_element, stored->public_element)
                      : cofferdam_half_is_unused(stored->public_element, COFFERDAM_GT_BYTES));
    return cofferdam_import_verdict(valid, second, sizeof *second);
}

cofferdam_status cofferdam_second_half_export(uint8_t bytes[COFFERDAM_SECOND_HALF_BYTES],
                                              const cofferdam_second_half *second) {
    stored_second_half *stored = (stored_second_half *)bytes;
    memcpy(stored->public_element, second->public_element, COFFERDAM_GT_BYTES);
    return cofferdam_half_export(bytes, sizeof *stored, type, &second->half);
}

static cofferdam_status check_follows(const cofferdam_half *half, const uint8_t *bytes,
                                      size_t length) {
    const stored_handoff *handoff = (const stored_handoff *)bytes;
    cofferdam_status status = cofferdam_handoff_check(bytes, length);
    if (status != COFFERDAM_OK) {
        return status;
    }
    if (cofferdam_ct_equal(handoff->id, half->latest_id, sizeof handoff->id)) {
        return COFFERDAM_ALREADY_APPLIED;
    }
    bool follows = cofferdam_ct_equal(handoff->previous_id, half->latest_id, sizeof handoff->id);
    return follows ? COFFERDAM_OK : COFFERDAM_OUT_OF_ORDER;
}

static cofferdam_status apply(uint8_t *result, step_state *state, cofferdam_second_half *second,
                              const stored_handoff *handoff, const cofferdam_random *random) {
    cofferdam_half *half = &second->half;
    cofferdam_g2 point;
    cofferdam_g2_prepared prepared;
    if (!cofferdam_handoff_decode(state, &point, handoff)) {
        return COFFERDAM_INVALID_ENCODING;
    }
    if (!cofferdam_draw_blind(&state->blinds[1], random) ||
        !cofferdam_step_prepare(&prepared, &point, random)) {
        return COFFERDAM_RANDOM_FAILED;
    }
    cofferdam_step_second(state, &half->share, half->output, &prepared);
    cofferdam_wipe(&prepared, sizeof prepared);
    memcpy(half->latest_id, handoff->id, sizeof handoff->id);
    if (half->output == OUTPUT_SECRET) {
        cofferdam_kem_derive(result, second->public_element, handoff->point, &state->product);
    } else {
        cofferdam_message_tag(result, &state->product, half->output);
    }
    return COFFERDAM_OK;
}

cofferdam_status cofferdam_second_half_finish(uint8_t *result, size_t result_length,
                                              cofferdam_second_half *second, const uint8_t *handoff,
                                              size_t length, const cofferdam_random *random) {
    step_state state;
    cofferdam_status status = check_output(second->half.output, result_length);
    if (status == COFFERDAM_OK) {
        status = check_follows(&second->half, handoff, length);
    }
    if (status == COFFERDAM_OK) {
        status = apply(result, &state, second, (const stored_handoff *)handoff, random);
    }
    cofferdam_wipe(&state, sizeof state);
    cofferdam_group_wipe_stack();
    return status;
}

void cofferdam_second_half_receipt(uint8_t receipt[COFFERDAM_RECEIPT_BYTES],
                                   const cofferdam_second_half *second) {
    stored_receipt *stored = (stored_receipt *)receipt;
    memcpy(stored->id, second->half.latest_id, sizeof stored->id);
    cofferdam_format_seal(receipt, sizeof *stored, RECEIPT_TYPE, PAIRING_FORMAT_VERSION);
}
