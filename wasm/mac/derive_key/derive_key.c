#include "cofferdam/derive_key.h"

#include <string.h>

#include "common/ct.h"
#include "primitives/hkdf/hkdf.h"

static cofferdam_status derive(uint8_t *raw, size_t length, const char *name, const uint8_t *secret,
                               size_t secret_length, const uint8_t *context,
                               size_t context_length) {
    if (secret_length == 0) {
        return COFFERDAM_INVALID_ARGUMENT;
    }
    /* The name's closing zero is part of the label. */
    uint8_t label[32] = "cofferdam ", block[COFFERDAM_SHA256_BYTES];
    size_t start = sizeof "cofferdam " - 1, name_length = strlen(name) + 1;
    CT_BOUND(start + name_length <= sizeof label && length <= sizeof block);
    memcpy(label + start, name, name_length);
    cofferdam_hkdf(block, secret, secret_length, label, start + name_length, context,
                   context_length);
    memcpy(raw, block, length);
    cofferdam_wipe(block, sizeof block);
    return COFFERDAM_OK;
}

cofferdam_status cofferdam_mac_derive_key(uint8_t *raw, const cofferdam_mac *mac,
                                          const uint8_t *secret, size_t secret_length,
                                          const uint8_t *context, size_t context_length) {
    return derive(raw, mac->key_bytes, mac->name, secret, secret_length, context, context_length);
}

cofferdam_status cofferdam_mac611_derive_key(uint8_t raw[16], const uint8_t *secret,
                                             size_t secret_length, const uint8_t *context,
                                             size_t context_length) {
    return derive(raw, 16, "mac611", secret, secret_length, context, context_length);
}

cofferdam_status cofferdam_elimac_derive_key(uint8_t raw[32], const uint8_t *secret,
                                             size_t secret_length, const uint8_t *context,
                                             size_t context_length) {
    return derive(raw, 32, "elimac", secret, secret_length, context, context_length);
}

cofferdam_status cofferdam_lightmac_derive_key(uint8_t raw[32], const uint8_t *secret,
                                               size_t secret_length, const uint8_t *context,
                                               size_t context_length) {
    return derive(raw, 32, "lightmac", secret, secret_length, context, context_length);
}

cofferdam_status cofferdam_chaskey_derive_key(uint8_t raw[16], const uint8_t *secret,
                                              size_t secret_length, const uint8_t *context,
                                              size_t context_length) {
    return derive(raw, 16, "chaskey", secret, secret_length, context, context_length);
}
