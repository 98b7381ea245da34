/* A link's states and frames. */
#include "fuzz.h"

#include "cofferdam/macs.h"
#include "cofferdam/sha256.h"
#include "common/bytes.h"
#include "common/ct.h"
#include "link/state.h"

#define DESCRIPTOR(name) &cofferdam_##name,
static const cofferdam_mac *const macs[] = {COFFERDAM_EACH_MAC(DESCRIPTOR)};
enum { MACS = sizeof macs / sizeof(const cofferdam_mac *), RETAG = 0x80 };

static cofferdam_link links[MACS];
static cofferdam_any_mac_key keys[MACS][2];
static uint8_t saved[COFFERDAM_LINK_STATE_BYTES];

static bool save(void *context, const uint8_t *state, size_t length) {
    (void)context;
    memcpy(saved, state, length);
    return true;
}

static const cofferdam_link_storage storage = {save, NULL, 1000};

STUB(cofferdam_status, cofferdam_mac_tag, (tag, mac, key, message, length, nonce), uint8_t *tag,
     const cofferdam_mac *mac, void *key, const uint8_t *message, size_t length,
     const uint8_t *nonce) {
    (void)key;
    uint8_t digest[COFFERDAM_SHA256_BYTES];
    cofferdam_sha256(digest, message, length);
    mix(tag, mac->tag_bytes, load_le64(digest), nonce, COFFERDAM_LINK_COUNTER_BYTES);
    return COFFERDAM_OK;
}

/* libFuzzer learns from memcmp, and would be handed the right tag. */
STUB(bool, cofferdam_mac_verify, (mac, key, message, length, tag, tag_length, nonce),
     const cofferdam_mac *mac, void *key, const uint8_t *message, size_t length, const uint8_t *tag,
     size_t tag_length, const uint8_t *nonce) {
    uint8_t right[COFFERDAM_MAC_MAX_TAG_BYTES];
    return !cofferdam_mac_tag(right, mac, key, message, length, nonce) &&
           cofferdam_ct_equal(right, tag, tag_length);
}

void set_up_link_state(void) {
    for (size_t i = 0; i < MACS; i++) {
        char name[32];
        CHECK(snprintf(name, sizeof name, "link/%s", macs[i]->name) > 0);
        buffer state = fixture(name, "state");
        CHECK(reseal(state.bytes, state.length));
        CHECK(!cofferdam_link_open(&links[i], keys[i], sizeof keys[i], macs[i], state.bytes,
                                   state.length, &storage));
        free(state.bytes);
    }
}

/* A state that opens can send and be sent to, and then saves one that follows it. */
static bool use_state(cofferdam_link other, const uint8_t *bytes, size_t size) {
    cofferdam_link link;
    if (cofferdam_link_load(&link, other.mac, bytes, size, &storage) != COFFERDAM_OK) {
        return false;
    }
    uint64_t sent = other.saved.sent;
    (void)cofferdam_link_catch_up(&other, bytes, size);
    CHECK(other.saved.sent >= sent);

    link.send_key = link.receive_key = other.send_key;
    cofferdam_link before = link;
    uint8_t frame[COFFERDAM_LINK_FRAME_BYTES(0, COFFERDAM_MAC_MAX_TAG_BYTES)];
    size_t length = COFFERDAM_LINK_FRAME_BYTES(0, link.mac->tag_bytes), received;
    if (cofferdam_link_send(frame, length, &link, 0) != COFFERDAM_OK) {
        CHECK(link.saved.sent == UINT64_MAX);
        return true;
    }
    CHECK(load_le64(frame) > before.saved.sent);
    frame[length - 1] ^= bytes[size - 1] & 1;
    (void)cofferdam_link_receive(&received, &link, frame, length);
    CHECK(cofferdam_link_catch_up(&before, saved, sizeof saved) == COFFERDAM_OK);
    return true;
}

TARGET(link_state) {
    reseal(bytes, size);
    bool opened = false;
    for (size_t i = 0; i < MACS && !opened; i++) {
        opened = use_state(links[i], bytes, size);
    }
    return opened;
}

static buffer genuine[MACS];

void set_up_link_frame(void) {
    set_up_link_state();
    for (size_t i = 0; i < MACS; i++) {
        char name[32];
        CHECK(snprintf(name, sizeof name, "link/%s", macs[i]->name) > 0);
        genuine[i] = fixture(name, "frame");
        add_seed((buffer){&(uint8_t){(uint8_t)i}, 1}, genuine[i]);
        add_seed((buffer){&(uint8_t){(uint8_t)(i | RETAG)}, 1}, genuine[i]);
    }
}

/* The first byte picks the MAC, and whether the frame after it is given a right tag. */
TARGET(link_frame) {
    if (size == 0) {
        return false;
    }
    cofferdam_link link = links[bytes[0] % MACS];
    const cofferdam_mac *mac = link.mac;
    uint8_t *frame = bytes + 1;
    size_t length = size - 1, received;
    bool retagged = bytes[0] & RETAG && length >= COFFERDAM_LINK_FRAME_BYTES(0, mac->tag_bytes);
    if (retagged) {
        size_t start = mac->nonce_bytes == 0 ? 0 : COFFERDAM_LINK_COUNTER_BYTES;
        size_t end = length - mac->tag_bytes;
        CHECK(!cofferdam_mac_tag(frame + end, mac, link.receive_key, frame + start, end - start,
                                 frame));
    }
    if (cofferdam_link_receive(&received, &link, frame, length) != COFFERDAM_OK) {
        CHECK(received == 0 && link.saved.window == links[bytes[0] % MACS].saved.window);
        return false;
    }
    CHECK(retagged || holds(genuine[bytes[0] % MACS], frame, length));
    CHECK(received <= link.max_message_bytes);
    CHECK(cofferdam_link_receive(&received, &link, frame, length) == COFFERDAM_OUT_OF_ORDER);
    return true;
}
