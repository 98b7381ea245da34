/* An input is a state, and then a frame. Whatever state opens must save states that open. */
#include "cofferdam/link.h"
#include "../reseal.h"
#include "cofferdam/macs.h"

static uint8_t saved[COFFERDAM_LINK_STATE_BYTES];

static bool save(void *context, const uint8_t *state, size_t length) {
    (void)context;
    memcpy(saved, state, length);
    return true;
}

static void try_mac(const cofferdam_mac *mac, const uint8_t *state, size_t state_length,
                    const uint8_t *frame, size_t frame_length) {
    static cofferdam_any_mac_key keys[2];
    const cofferdam_link_storage storage = {save, NULL, 1000};
    cofferdam_link link;
    if (cofferdam_link_open(&link, keys, sizeof keys, mac, state, state_length, &storage)) {
        return;
    }
    memcpy(saved, state, sizeof saved);
    size_t length;
    bool accepted = !cofferdam_link_receive(&length, &link, frame, frame_length);
    uint8_t own[COFFERDAM_LINK_FRAME_BYTES(0, COFFERDAM_MAC_MAX_TAG_BYTES)];
    cofferdam_status status = cofferdam_link_send(own, sizeof own, &link, 0);
    CHECK(status == COFFERDAM_OK || status == COFFERDAM_KEY_EXHAUSTED);
    CHECK(!cofferdam_link_open(&link, keys, sizeof keys, mac, saved, sizeof saved, &storage));
    status = cofferdam_link_receive(&length, &link, frame, frame_length);
    CHECK(accepted ? status == COFFERDAM_OUT_OF_ORDER : status != COFFERDAM_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    size_t split = length < COFFERDAM_LINK_STATE_BYTES ? length : COFFERDAM_LINK_STATE_BYTES;
    uint8_t *state = resealed_copy(bytes, split);
#define TRY_MAC(name) try_mac(&cofferdam_##name, state, split, bytes + split, length - split);
    COFFERDAM_EACH_MAC(TRY_MAC)
    free(state);
    return 0;
}
