#include "mac/frame.h"

static bool lacks_nonce(const cofferdam_mac *mac, const uint8_t *nonce) {
    return mac->nonce_bytes > 0 && nonce == NULL;
}

cofferdam_status cofferdam_mac_import_key(void *key, const cofferdam_mac *mac, const uint8_t *raw,
                                          size_t tag_length) {
    return frame_import_key(key, mac, raw, tag_length);
}

cofferdam_status cofferdam_mac_tag(uint8_t *tag, const cofferdam_mac *mac, void *key,
                                   const uint8_t *message, size_t length, const uint8_t *nonce) {
    return lacks_nonce(mac, nonce) ? COFFERDAM_INVALID_ARGUMENT
                                   : frame_tag(tag, mac, key, message, length, nonce);
}

bool cofferdam_mac_verify(const cofferdam_mac *mac, void *key, const uint8_t *message,
                          size_t length, const uint8_t *tag, size_t tag_length,
                          const uint8_t *nonce) {
    return !lacks_nonce(mac, nonce) &&
           frame_verify(mac, key, message, length, tag, tag_length, nonce);
}

void cofferdam_mac_init(void *stream, const cofferdam_mac *mac, void *key, const uint8_t *nonce) {
    if (lacks_nonce(mac, nonce)) {
        cofferdam_wipe(stream, mac->stream_size);
    } else {
        mac->start(stream, key, nonce);
    }
}

cofferdam_status cofferdam_mac_update(const cofferdam_mac *mac, void *stream, const uint8_t *part,
                                      size_t length) {
    return frame_update(mac, stream, part, length);
}

cofferdam_status cofferdam_mac_final(uint8_t *tag, const cofferdam_mac *mac, void *stream) {
    return frame_final(tag, mac, stream);
}

bool cofferdam_mac_final_verify(const cofferdam_mac *mac, void *stream, const uint8_t *tag,
                                size_t tag_length) {
    return frame_final_verify(mac, stream, tag, tag_length);
}
