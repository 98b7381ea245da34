/*
 * Input, for each case: a MAC's name in 12 bytes, its key and nonce, an offset, and a sized
 * message. Output: each whole tag. The message starts at that offset from a word boundary.
 */
#include "cofferdam/macs.h"
#include "host.h"

static cofferdam_any_mac_key key;
static _Alignas(4) uint8_t space[150000];

int main(void) {
    while (host_remaining() > 0) {
        char name[12];
        uint8_t raw[32], nonce[8], tag[16];
        host_read(name, sizeof name);
        const cofferdam_mac *mac = cofferdam_mac_named(name);
        host_read(raw, mac->key_bytes);
        host_read(nonce, mac->nonce_bytes);
        uint8_t *message = space + host_read_word();
        size_t length = host_read_sized(message, sizeof space - 4);
        host_check(cofferdam_mac_import_key(&key, mac, raw, mac->tag_bytes));
        host_check(cofferdam_mac_tag(tag, mac, &key, message, length, nonce));
        host_write_sized(tag, mac->tag_bytes);
    }
    return 0;
}
