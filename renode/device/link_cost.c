/*
 * Sets a frame beside its bare tag, under one key. Input: a link's state, then message lengths.
 * Output: a frame for each length. The first frame also reserves the counters of the others.
 */
#include "cofferdam/link.h"
#include "cofferdam/mac611.h"
#include "host.h"

static cofferdam_link uplink;
static cofferdam_mac611_key keys[2];
static _Alignas(4) uint8_t frame[COFFERDAM_LINK_FRAME_BYTES(1024, COFFERDAM_MAC611_TAG_BYTES)];

static bool save_nothing(void *context, const uint8_t *state, size_t length) {
    (void)context, (void)state, (void)length;
    return true;
}

int main(void) {
    const cofferdam_link_storage storage = {save_nothing, NULL, 1000};
    uint8_t state[COFFERDAM_LINK_STATE_BYTES];
    host_read(state, sizeof state);
    host_check(cofferdam_link_open(&uplink, keys, sizeof keys, &cofferdam_mac611, state,
                                   sizeof state, &storage));
    while (host_remaining() > 0) {
        size_t length = host_read_word();
        uint8_t *message = frame + COFFERDAM_LINK_COUNTER_BYTES;
        host_check(cofferdam_link_send(frame, sizeof frame, &uplink, length));
        host_check(cofferdam_mac611_tag(message + length, &keys[0], message, length, frame));
        host_write(frame, COFFERDAM_LINK_FRAME_BYTES(length, COFFERDAM_MAC611_TAG_BYTES));
    }
    return 0;
}
