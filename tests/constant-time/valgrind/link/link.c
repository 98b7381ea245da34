/* The keys, the messages and the tags are secret. Counters and verdicts are public. */
#include "cofferdam/link.h"
#include "cofferdam/macs.h"
#include "link/state.h"
#include "secrets.h"

static bool fill_with_secrets(void *context, uint8_t *out, size_t length) {
    (void)context;
    fill_secret(out, length);
    return true;
}

static bool save(void *flash, const uint8_t *state, size_t length) {
    memcpy(flash, state, length);
    return true;
}

static void run(const cofferdam_mac *mac) {
    static cofferdam_any_mac_key keys[2][2];
    const cofferdam_random random = {fill_with_secrets, NULL};
    uint8_t states[2][COFFERDAM_LINK_STATE_BYTES];
    cofferdam_link ends[2];
    CHECK(!cofferdam_link_create(states[0], states[1], mac, 40, &random));
    for (size_t i = 0; i < 2; i++) {
        const cofferdam_link_storage storage = {save, states[i], 1};
        CHECK(!cofferdam_link_open(&ends[i], keys[i], sizeof keys[i], mac, states[i],
                                   sizeof states[i], &storage));
    }
    uint8_t frame[COFFERDAM_LINK_FRAME_BYTES(40, COFFERDAM_MAC_MAX_TAG_BYTES)];
    size_t size = COFFERDAM_LINK_FRAME_BYTES(40, mac->tag_bytes);
    size_t length;
    fill_secret(frame, sizeof frame);
    CHECK(!cofferdam_link_send(frame, sizeof frame, &ends[0], 40));
    check_secret(frame + size - mac->tag_bytes, mac->tag_bytes);
    CHECK(cofferdam_link_receive(&length, &ends[0], frame, size) == COFFERDAM_INVALID_ENCODING);
    frame[size - 1] ^= 1;
    CHECK(cofferdam_link_receive(&length, &ends[1], frame, size) == COFFERDAM_INVALID_ENCODING);
    frame[size - 1] ^= 1;
    CHECK(!cofferdam_link_receive(&length, &ends[1], frame, size));
    CHECK(cofferdam_link_receive(&length, &ends[1], frame, size) == COFFERDAM_OUT_OF_ORDER);
    /* Catching up compares the stored keys with the end's own. */
    CHECK(!cofferdam_link_catch_up(&ends[1], states[1], sizeof states[1]));
    CHECK(cofferdam_link_catch_up(&ends[1], states[0], sizeof states[0]) ==
          COFFERDAM_INVALID_ENCODING);
}

int main(void) {
#define RUN(name) run(&cofferdam_##name);
    COFFERDAM_EACH_MAC(RUN)
    return 0;
}
