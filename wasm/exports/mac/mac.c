/* JavaScript has checked the tag length, and a message that fits the window is never too long. */
#include "cofferdam/derive_key.h"
#include "cofferdam/macs.h"
#include "exports/host.h"

/* The nonce comes as two words, which is quicker for JavaScript than writing it to memory. */
#define NONCE(low, high) ((const uint8_t *)&(uint64_t){(uint64_t)(high) << 32 | (low)})

const cofferdam_mac *EXPORT(mac_named)(const char *name) {
    return cofferdam_mac_named(name);
}

size_t EXPORT(key_size)(const cofferdam_mac *mac) {
    return mac->key_size;
}

size_t EXPORT(stream_size)(const cofferdam_mac *mac) {
    return mac->stream_size;
}

cofferdam_status EXPORT(derive_key)(uint8_t *raw, const cofferdam_mac *mac, const uint8_t *secret,
                                    size_t secret_length, const uint8_t *context,
                                    size_t context_length) {
    return cofferdam_mac_derive_key(raw, mac, secret, secret_length, context, context_length);
}

cofferdam_status EXPORT(import_key)(void *key, const cofferdam_mac *mac, const uint8_t *raw,
                                    size_t tag_length) {
    return cofferdam_mac_import_key(key, mac, raw, tag_length);
}

void EXPORT(tag)(uint8_t *tag, const cofferdam_mac *mac, void *key, const uint8_t *message,
                 size_t length, uint32_t nonce_low, uint32_t nonce_high) {
    (void)cofferdam_mac_tag(tag, mac, key, message, length, NONCE(nonce_low, nonce_high));
}

bool EXPORT(verify)(const cofferdam_mac *mac, void *key, const uint8_t *message, size_t length,
                    const uint8_t *tag, size_t tag_length, uint32_t nonce_low,
                    uint32_t nonce_high) {
    return cofferdam_mac_verify(mac, key, message, length, tag, tag_length,
                                NONCE(nonce_low, nonce_high));
}

void EXPORT(init)(void *stream, const cofferdam_mac *mac, void *key, uint32_t nonce_low,
                  uint32_t nonce_high) {
    cofferdam_mac_init(stream, mac, key, NONCE(nonce_low, nonce_high));
}

cofferdam_status EXPORT(update)(const cofferdam_mac *mac, void *stream, const uint8_t *part,
                                size_t length) {
    return cofferdam_mac_update(mac, stream, part, length);
}

void EXPORT(final)(uint8_t *tag, const cofferdam_mac *mac, void *stream) {
    (void)cofferdam_mac_final(tag, mac, stream);
}

bool EXPORT(final_verify)(const cofferdam_mac *mac, void *stream, const uint8_t *tag,
                          size_t tag_length) {
    return cofferdam_mac_final_verify(mac, stream, tag, tag_length);
}

void EXPORT(elimac_precompute)(uint8_t *table, cofferdam_elimac_key *key, size_t length) {
    (void)cofferdam_elimac_precompute(table, key, length);
}
