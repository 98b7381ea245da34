/* link.h as firmware calls it. The TypeScript tests compare the same code with a model. */
#include "check.h"
#include "cofferdam/link.h"
#include "cofferdam/macs.h"

enum { MESSAGE_BYTES = 5, FRAME_ROOM = 8 + MESSAGE_BYTES + COFFERDAM_MAC_MAX_TAG_BYTES };
enum { FRAMES = 12 };

typedef struct {
    cofferdam_link link;
    cofferdam_any_mac_key keys[2];
    uint8_t flash[COFFERDAM_LINK_STATE_BYTES];
} party;

static party device, host;
static const cofferdam_mac *mac;
/* The save that fails, counted over both ends, and whether it reaches the flash first. */
static unsigned saves, failing_save;
static bool failing_save_lands;

static bool save(void *context, const uint8_t *state, size_t length) {
    bool fails = ++saves == failing_save;
    CHECK(length == COFFERDAM_LINK_STATE_BYTES);
    if (!fails || failing_save_lands) {
        memcpy(((party *)context)->flash, state, length);
    }
    return !fails;
}

static bool fill(void *seed, uint8_t *out, size_t length) {
    seeded_bytes(seed, out, length);
    return true;
}

static cofferdam_status boot(party *end, size_t keys_size, uint32_t reserve) {
    const cofferdam_link_storage storage = {save, end, reserve};
    return cofferdam_link_open(&end->link, end->keys, keys_size, mac, end->flash, sizeof end->flash,
                               &storage);
}

static void connect(void) {
    uint32_t seed = 1;
    const cofferdam_random random = {fill, &seed};
    saves = 0;
    CHECK(!cofferdam_link_create(device.flash, host.flash, mac, MESSAGE_BYTES, &random));
    CHECK(!boot(&device, sizeof device.keys, 3));
    CHECK(!boot(&host, sizeof host.keys, 1));
}

static size_t frame_bytes(void) {
    return COFFERDAM_LINK_FRAME_BYTES(MESSAGE_BYTES, mac->tag_bytes);
}

/* Whether a call worked. If its save failed, the power may go too. */
static bool survived(cofferdam_status status, party *end, bool resets) {
    if (status == COFFERDAM_STORE_FAILED && resets) {
        CHECK(!boot(end, sizeof end->keys, 3));
    }
    return status == COFFERDAM_OK;
}

/* Each frame goes out after a forgery of it, and with replays of all the frames before it. */
static void converse(bool resets) {
    uint8_t frames[FRAMES][FRAME_ROOM] = {0};
    unsigned accepted[FRAMES] = {0};
    unsigned total = 0;
    uint64_t refused = 0;
    size_t length;
    for (size_t i = 0; i < FRAMES; i++) {
        while (!survived(cofferdam_link_send(frames[i], FRAME_ROOM, &device.link, MESSAGE_BYTES),
                         &device, resets)) {
        }
        CHECK(i == 0 || frames[i][0] > frames[i - 1][0]);
        frames[i][9] ^= 1;
        cofferdam_status status =
            cofferdam_link_receive(&length, &host.link, frames[i], frame_bytes());
        CHECK(!survived(status, &host, resets) && length == 0);
        refused += status == COFFERDAM_INVALID_ENCODING;
        frames[i][9] ^= 1;
        for (size_t j = 0; j <= i; j++) {
            status = cofferdam_link_receive(&length, &host.link, frames[j], frame_bytes());
            if (survived(status, &host, resets)) {
                CHECK(length == MESSAGE_BYTES && ++accepted[j] == 1);
                total++;
            }
        }
    }
    CHECK(total >= FRAMES - 1);
    cofferdam_link_usage usage;
    CHECK(!boot(&host, sizeof host.keys, 1));
    cofferdam_link_get_usage(&usage, &host.link);
    CHECK(usage.wrong_tags >= refused);
}

static void test_each_save_fails(void) {
    for (unsigned kind = 0; kind < 4; kind++) {
        failing_save_lands = kind & 1;
        failing_save = 0;
        do {
            failing_save++;
            connect();
            converse(kind & 2);
        } while (saves >= failing_save);
        CHECK(failing_save > FRAMES);
    }
    failing_save = 0;
}

static void test_refusals(void) {
    uint8_t frame[FRAME_ROOM + 1] = {0};
    size_t length;
    connect();
    CHECK(cofferdam_link_send(frame, sizeof frame, &device.link, MESSAGE_BYTES + 1) ==
          COFFERDAM_LIMIT_EXCEEDED);
    CHECK(cofferdam_link_send(frame, frame_bytes() - 1, &device.link, MESSAGE_BYTES) ==
          COFFERDAM_INVALID_ARGUMENT);
    CHECK(cofferdam_link_receive(&length, &host.link, NULL, 0) == COFFERDAM_INVALID_ENCODING);
    CHECK(saves == 0);

    CHECK(boot(&device, 2 * mac->key_size - 1, 1) == COFFERDAM_INVALID_ARGUMENT);
    CHECK(cofferdam_link_send(frame, sizeof frame, &device.link, 0) == COFFERDAM_DESTROYED);
    CHECK(boot(&device, sizeof device.keys, 0) == COFFERDAM_INVALID_ARGUMENT);
    mac = mac == &cofferdam_mac611 ? &cofferdam_chaskey : &cofferdam_mac611;
    CHECK(boot(&host, sizeof host.keys, 1) == COFFERDAM_INVALID_ENCODING);
    CHECK(cofferdam_link_receive(&length, &host.link, frame, sizeof frame) == COFFERDAM_DESTROYED);
}

int main(void) {
#define TEST_MAC(name)                                                                             \
    mac = &cofferdam_##name;                                                                       \
    test_each_save_fails();                                                                        \
    test_refusals();
    COFFERDAM_EACH_MAC(TEST_MAC)
    return 0;
}
