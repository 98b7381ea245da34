/*
 * Input: the key, then for each message a nonce, its length and its bytes.
 * Output: each tag.
 */
#include "host.h"
#include "macs/rival.h"

static _Alignas(4) uint8_t message[7168];

int main(void) {
    uint8_t raw[RIVAL_KEY_BYTES];
    host_read(raw, sizeof raw);
    rival_import_key(raw);
    while (host_remaining() > 0) {
        _Alignas(4) uint8_t nonce[RIVAL_NONCE_BYTES], tag[RIVAL_TAG_BYTES];
        host_read(nonce, sizeof nonce);
        size_t length = host_read_sized(message, sizeof message);
        rival_tag(tag, message, length, nonce);
        host_write(tag, sizeof tag);
    }
    return 0;
}
