#include "common/bytes.h"
#include "link/state.h"

enum { COUNTER_BYTES = COFFERDAM_LINK_COUNTER_BYTES, MAX_WRONG_TAG_BLOCK = 1 << 30 };

/* Where the tagged bytes start. A MAC without a nonce tags the counter too. */
static size_t tagged_from(const cofferdam_mac *mac) {
    return mac->nonce_bytes == 0 ? 0 : COUNTER_BYTES;
}

/* Out of line, so that a frame within a reservation does not pay for its registers. */
__attribute__((noinline)) static cofferdam_status reserve_counters(cofferdam_link *link) {
    cofferdam_link_counts counts = link->saved;
    uint64_t left = UINT64_MAX - counts.sent;
    uint32_t block = left < link->storage.reserve ? (uint32_t)left : link->storage.reserve;
    if (block == 0) {
        return COFFERDAM_KEY_EXHAUSTED;
    }
    counts.sent += block;
    cofferdam_status status = cofferdam_link_save(link, &counts);
    if (status == COFFERDAM_OK) {
        link->counter = counts.sent - block;
        link->spare_counters = block;
    }
    return status;
}

cofferdam_status cofferdam_link_send(uint8_t *frame, size_t capacity, cofferdam_link *link,
                                     size_t length) {
    const cofferdam_mac *mac = link->mac;
    if (mac == NULL) {
        return COFFERDAM_DESTROYED;
    }
    if (length > link->max_message_bytes) {
        return COFFERDAM_LIMIT_EXCEEDED;
    }
    if (capacity < COFFERDAM_LINK_FRAME_BYTES(length, mac->tag_bytes)) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    if (link->spare_counters == 0) {
        cofferdam_status status = reserve_counters(link);
        if (status != COFFERDAM_OK) {
            return status;
        }
    }
    link->spare_counters--;
    store_le64(frame, ++link->counter);
    size_t start = tagged_from(mac);
    size_t end = COUNTER_BYTES + length;
    return cofferdam_mac_tag(frame + end, mac, link->send_key, frame + start, end - start, frame);
}

static bool is_new(const cofferdam_link_counts *counts, uint64_t counter) {
    uint64_t age = counts->newest - counter;
    return counter > counts->newest ||
           (age < COFFERDAM_LINK_WINDOW && (counts->window >> age & 1) == 0);
}

static cofferdam_status accept_counter(cofferdam_link *link, uint64_t counter) {
    cofferdam_link_counts counts = link->saved;
    if (counter > counts.newest) {
        counts.window = slid(counts.window, counter - counts.newest);
        counts.newest = counter;
    }
    counts.window |= UINT64_C(1) << (counts.newest - counter);
    return cofferdam_link_save(link, &counts);
}

/*
 * Blocks start small again after a reset. Were they to double the saved count, 64 resets with one
 * junk frame each would make it meaningless.
 */
static cofferdam_status reserve_wrong_tags(cofferdam_link *link) {
    uint32_t last = link->wrong_tag_block == 0 ? 1 : link->wrong_tag_block;
    uint32_t block = last < MAX_WRONG_TAG_BLOCK ? 2 * last : last;
    cofferdam_link_counts counts = link->saved;
    counts.wrong_tags =
        counts.wrong_tags < UINT64_MAX - block ? counts.wrong_tags + block : UINT64_MAX;
    cofferdam_status status = cofferdam_link_save(link, &counts);
    if (status == COFFERDAM_OK) {
        link->wrong_tag_block = block;
        link->spare_wrong_tags = block;
    }
    return status;
}

/* With none counted ahead, a failed save hides the verdict: a right tag would fail alike. */
static cofferdam_status count_wrong_tag(cofferdam_link *link) {
    if (link->spare_wrong_tags == 0) {
        cofferdam_status status = reserve_wrong_tags(link);
        if (status != COFFERDAM_OK) {
            return status;
        }
    }
    link->spare_wrong_tags--;
    return COFFERDAM_INVALID_ENCODING;
}

cofferdam_status cofferdam_link_receive(size_t *message_length, cofferdam_link *link,
                                        const uint8_t *frame, size_t length) {
    const cofferdam_mac *mac = link->mac;
    *message_length = 0;
    if (mac == NULL) {
        return COFFERDAM_DESTROYED;
    }
    size_t overhead = COFFERDAM_LINK_FRAME_BYTES(0, mac->tag_bytes);
    if (length < overhead || length - overhead > link->max_message_bytes) {
        return COFFERDAM_INVALID_ENCODING;
    }
    uint64_t counter = load_le64(frame);
    if (!is_new(&link->saved, counter)) {
        return COFFERDAM_OUT_OF_ORDER;
    }
    size_t start = tagged_from(mac);
    size_t end = length - mac->tag_bytes;
    if (!cofferdam_mac_verify(mac, link->receive_key, frame + start, end - start, frame + end,
                              mac->tag_bytes, frame)) {
        return count_wrong_tag(link);
    }
    cofferdam_status status = accept_counter(link, counter);
    if (status == COFFERDAM_OK) {
        *message_length = length - overhead;
    }
    return status;
}

void cofferdam_link_get_usage(cofferdam_link_usage *usage, const cofferdam_link *link) {
    usage->frames_sent = link->saved.sent - link->spare_counters;
    usage->frames_received = link->saved.newest;
    usage->wrong_tags = link->saved.wrong_tags - link->spare_wrong_tags;
}
