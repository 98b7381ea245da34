/*
 * A thermometer on a message link, which installs only updates that its vendor has signed. On the
 * UART, each frame follows its length in two bytes. See host.ts for the other end.
 */
#include <string.h>

#include "cofferdam/link.h"
#include "cofferdam/lms.h"
#include "cofferdam/mac611.h"
#include "host.h"
#include "uart.h"

/* The first byte of a message. */
enum { READ = 1, UPDATE };
enum { READING = 1, INSTALLED, BAD_SIGNATURE, NOT_NEWER, UNKNOWN };

enum { SIGNATURE_BYTES = COFFERDAM_HSS_SIGNATURE_BYTES(32, 10, 4, 1), ANSWER_BYTES = 9 };
enum { FRAMES_PER_SAVE = 16 };

/* What an update installs. A boot loader would find a program after the version. */
typedef struct {
    uint32_t version;
    int32_t calibration;
} settings;

/*
 * What outlives a reset. The emulator stands in for flash memory: it keeps the last copy that was
 * written, and hands it back at the next start. A real chip alternates between two pages, so that
 * one is whole whenever power fails.
 */
static struct {
    settings installed;
    uint8_t vendor[COFFERDAM_HSS_PUBLIC_KEY_BYTES(32)];
    uint8_t link[COFFERDAM_LINK_STATE_BYTES];
} __attribute__((packed)) flash;

static cofferdam_link uplink;
static cofferdam_mac611_key keys[2];
static cofferdam_lms_public_key vendor;

static bool save_link(void *context, const uint8_t *state, size_t length) {
    (void)context;
    memcpy(flash.link, state, length);
    host_write(&flash, sizeof flash);
    return true;
}

static void start(void) {
    const cofferdam_link_storage storage = {save_link, NULL, FRAMES_PER_SAVE};
    host_read(&flash, sizeof flash);
    host_check(cofferdam_link_open(&uplink, keys, sizeof keys, &cofferdam_mac611, flash.link,
                                   sizeof flash.link, &storage));
    host_check(cofferdam_hss_import_public_key(&vendor, &cofferdam_lms_sha2, flash.vendor,
                                               sizeof flash.vendor));
    uart_start();
}

/* Hundredths of a degree, in a made-up room that slowly warms. */
static int32_t temperature(void) {
    static int32_t raw = 2100;
    raw += 7;
    return raw + flash.installed.calibration;
}

/* An update is a signature, then the settings that it signs. So the version is signed too. */
static uint8_t install(const uint8_t *update, size_t length) {
    settings offered;
    const uint8_t *message = update + SIGNATURE_BYTES;
    if (length != SIGNATURE_BYTES + sizeof offered ||
        !cofferdam_lms_verify(&vendor, message, sizeof offered, update, SIGNATURE_BYTES))
        return BAD_SIGNATURE;
    memcpy(&offered, message, sizeof offered);
    if (offered.version <= flash.installed.version)
        return NOT_NEWER;
    flash.installed = offered;
    host_write(&flash, sizeof flash);
    return INSTALLED;
}

/* Cortex-M is little-endian, so numbers go on the wire as they lie in memory. */
static void write_frame(const uint8_t *frame, uint16_t length) {
    uart_write((const uint8_t *)&length, sizeof length);
    uart_write(frame, length);
}

/* A frame that does not fit is read to its end, so that the next one is found, and counts as empty.
 */
static size_t read_frame(uint8_t *frame, size_t capacity) {
    uint16_t length;
    uart_read((uint8_t *)&length, sizeof length);
    for (size_t i = 0; i < length; i++)
        uart_read(frame + (i < capacity ? i : 0), 1);
    return length <= capacity ? length : 0;
}

/* Every answer carries the installed version. */
static void answer(uint8_t kind, int32_t value) {
    uint8_t frame[COFFERDAM_LINK_FRAME_BYTES(ANSWER_BYTES, COFFERDAM_MAC611_TAG_BYTES)];
    uint8_t *message = frame + COFFERDAM_LINK_COUNTER_BYTES;
    uint32_t version = flash.installed.version;
    message[0] = kind;
    memcpy(message + 1, &version, 4);
    memcpy(message + 5, &value, 4);
    host_check(cofferdam_link_send(frame, sizeof frame, &uplink, ANSWER_BYTES));
    write_frame(frame, sizeof frame);
}

int main(void) {
    static uint8_t frame[COFFERDAM_LINK_FRAME_BYTES(1 + SIGNATURE_BYTES + sizeof(settings),
                                                    COFFERDAM_MAC611_TAG_BYTES)];
    const uint8_t *message = frame + COFFERDAM_LINK_COUNTER_BYTES;
    start();
    for (;;) {
        size_t length;
        /* A bad frame gets an empty one back. A real answer would let junk use up counters. */
        if (cofferdam_link_receive(&length, &uplink, frame, read_frame(frame, sizeof frame)))
            write_frame(frame, 0);
        else if (length == 1 && message[0] == READ)
            answer(READING, temperature());
        else if (length > 0 && message[0] == UPDATE)
            answer(install(message + 1, length - 1), 0);
        else
            answer(UNKNOWN, 0);
    }
}
