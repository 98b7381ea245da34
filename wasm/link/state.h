/* The stored state of an end, and the steps of opening one. */
#ifndef COFFERDAM_LINK_STATE_H
#define COFFERDAM_LINK_STATE_H

#include "cofferdam/link.h"
#include "common/format.h"

enum { LINK_NAME_BYTES = 12, LINK_KEY_BYTES = 32 };

/* Numbers are little-endian. Zeros follow a name or a key that is shorter than its field. */
typedef struct {
    uint8_t header[FORMAT_HEADER_BYTES];
    uint8_t mac_name[LINK_NAME_BYTES];
    uint8_t max_message_bytes[4];
    uint8_t keys[2][LINK_KEY_BYTES]; /* for sending, then for receiving */
    uint8_t sent[8];                 /* no frame has a higher counter */
    uint8_t newest[8];               /* the highest counter accepted */
    uint8_t window[8];               /* bit i: newest - i was accepted */
    uint8_t wrong_tags[8];           /* no more were checked */
    uint8_t checksum[FORMAT_CHECKSUM_BYTES];
} stored_link;

/* Opens an end, but leaves it without key contexts. */
cofferdam_status cofferdam_link_load(cofferdam_link *link, const cofferdam_mac *mac,
                                     const uint8_t *state, size_t length,
                                     const cofferdam_link_storage *storage);

/* Saves the state with these counts, which become the link's only if that succeeds. */
cofferdam_status cofferdam_link_save(cofferdam_link *link, const cofferdam_link_counts *counts);

/*
 * For processes that share a store: takes the counts that another has saved. It refuses the state
 * of another end with COFFERDAM_INVALID_ENCODING, and an earlier one with COFFERDAM_STORE_STALE.
 */
cofferdam_status cofferdam_link_catch_up(cofferdam_link *link, const uint8_t *state, size_t length);

/* The window, once its newest counter has moved on by `distance`. */
static inline uint64_t slid(uint64_t window, uint64_t distance) {
    return distance < COFFERDAM_LINK_WINDOW ? window << distance : 0;
}

#endif
