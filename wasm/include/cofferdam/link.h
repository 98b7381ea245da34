/*
 * One end of a message link, on which two parties send each other messages. Nobody else can forge a
 * message, replay one, or reflect one back to its sender. IT AUTHENTICATES AND DOES NOT ENCRYPT:
 * anyone can read a message, which travels in a frame of this form:
 *
 *     counter (8 bytes, little-endian, from 1) | message | tag
 *
 * Each direction has its own key. If the MAC takes a nonce, the counter is that nonce. Any other
 * MAC tags the counter together with the message. Frames may be lost or reordered: each of the
 * latest COFFERDAM_LINK_WINDOW counters is accepted once, and older ones never.
 *
 * An end's keys and counts are its state, which is secret. Open each state in one place only, and
 * never restore it from a backup: its counters would repeat. Calls on one end must not overlap.
 *
 *     static cofferdam_link uplink;
 *     static cofferdam_mac611_key keys[2];
 *     cofferdam_link_open(&uplink, keys, sizeof keys, &cofferdam_mac611, state, length, &storage);
 *
 *     uint8_t frame[COFFERDAM_LINK_FRAME_BYTES(4, COFFERDAM_MAC611_TAG_BYTES)];
 *     memcpy(frame + COFFERDAM_LINK_COUNTER_BYTES, &reading, 4);
 *     if (cofferdam_link_send(frame, sizeof frame, &uplink, 4) == COFFERDAM_OK)
 *         transmit(frame, sizeof frame);
 */
#ifndef COFFERDAM_LINK_H
#define COFFERDAM_LINK_H

#include "cofferdam/mac.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_LINK_STATE_BYTES 125
#define COFFERDAM_LINK_COUNTER_BYTES 8
#define COFFERDAM_LINK_WINDOW 64
#define COFFERDAM_LINK_MAX_MESSAGE_BYTES (UINT32_C(1) << 24)
/*
 * The length of a frame. A link never shortens its tags, so pass the MAC's full tag length, such as
 * COFFERDAM_MAC611_TAG_BYTES.
 */
#define COFFERDAM_LINK_FRAME_BYTES(message_bytes, tag_bytes)                                       \
    (COFFERDAM_LINK_COUNTER_BYTES + (message_bytes) + (tag_bytes))

/* Where an end keeps its state. */
typedef struct {
    /*
     * Replaces the state, and returns true only once the new one will survive a reset. If power
     * fails during the call, the old state or the new one must remain, whole.
     */
    bool (*save)(void *context, const uint8_t *state, size_t length);
    void *context;
    /*
     * How many frames may be sent for each save, at least 1. A reset skips any counters that were
     * reserved and not used.
     */
    uint32_t reserve;
} cofferdam_link_storage;

typedef struct {
    uint64_t sent;
    uint64_t newest;
    uint64_t window;
    uint64_t wrong_tags;
} cofferdam_link_counts;

typedef struct {
    uint64_t counter;
    uint32_t spare_counters;
    uint32_t max_message_bytes;
    const cofferdam_mac *mac;
    void *send_key;
    void *receive_key;
    uint32_t spare_wrong_tags;
    uint32_t wrong_tag_block;
    cofferdam_link_storage storage;
    cofferdam_link_counts saved;
    uint8_t raw_keys[2][32];
} cofferdam_link;

/*
 * How much an end has been used, which its MAC's security bound needs. `frames_sent` and
 * `wrong_tags` are saved ahead of time, so after a reset they may be too high.
 */
typedef struct {
    uint64_t frames_sent;
    /* The highest counter that was accepted. */
    uint64_t frames_received;
    uint64_t wrong_tags;
} cofferdam_link_usage;

/*
 * Draws fresh keys, and writes the states of both ends. Fails with COFFERDAM_INVALID_ARGUMENT
 * unless `max_message_bytes` is from 1 to COFFERDAM_LINK_MAX_MESSAGE_BYTES.
 */
cofferdam_status cofferdam_link_create(uint8_t device[COFFERDAM_LINK_STATE_BYTES],
                                       uint8_t host[COFFERDAM_LINK_STATE_BYTES],
                                       const cofferdam_mac *mac, size_t max_message_bytes,
                                       const cofferdam_random *random);

/*
 * Opens an end. Call this after each start, with the state that was saved last. `keys` is an array
 * of two of the MAC's key type, which must outlive the link. Wipe the link and the keys when you
 * are done. It refuses with:
 *   COFFERDAM_INVALID_ENCODING  a damaged state, or one that was made for another MAC
 *   COFFERDAM_INVALID_ARGUMENT  too small a `keys_size`, or a `reserve` of 0
 */
cofferdam_status cofferdam_link_open(cofferdam_link *link, void *keys, size_t keys_size,
                                     const cofferdam_mac *mac, const uint8_t *state, size_t length,
                                     const cofferdam_link_storage *storage);

/*
 * Makes a frame around a message of `length` bytes, which you have put in `frame` at the offset
 * COFFERDAM_LINK_COUNTER_BYTES. The frame has COFFERDAM_LINK_FRAME_BYTES(length, tag bytes), and
 * its counter is saved before this returns. It refuses with:
 *   COFFERDAM_LIMIT_EXCEEDED    a message longer than the link allows
 *   COFFERDAM_INVALID_ARGUMENT  a frame that would not fit in `capacity` bytes
 *   COFFERDAM_STORE_FAILED      `save` failed. The call may be repeated
 *   COFFERDAM_KEY_EXHAUSTED     all 2^64 - 1 counters are used
 */
cofferdam_status cofferdam_link_send(uint8_t *frame, size_t capacity, cofferdam_link *link,
                                     size_t length);

/*
 * Checks a frame, and saves that it was accepted. Only after COFFERDAM_OK may you act on the
 * `*message_length` bytes at frame + COFFERDAM_LINK_COUNTER_BYTES. No refusal harms the link:
 *   COFFERDAM_INVALID_ENCODING  a frame that is forged, damaged, reflected, too short or too long
 *   COFFERDAM_OUT_OF_ORDER      its counter was accepted before, or is behind the window
 *   COFFERDAM_STORE_FAILED      `save` failed. The call may be repeated
 * So that forgeries cost few writes, wrong tags are counted ahead in blocks of 2, 4, 8 and so on: n
 * of them cost log2(n) saves.
 */
cofferdam_status cofferdam_link_receive(size_t *message_length, cofferdam_link *link,
                                        const uint8_t *frame, size_t length);

void cofferdam_link_get_usage(cofferdam_link_usage *usage, const cofferdam_link *link);

#ifdef __cplusplus
}
#endif

#endif
