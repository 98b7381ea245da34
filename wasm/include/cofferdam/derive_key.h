/*
 * Turns a shared secret, such as the KEM's, into the raw bytes of a MAC key: the same ones as
 * `deriveKey` in TypeScript. Pass them to the MAC's import_key, then wipe them.
 *
 * This is HKDF-SHA-256 (RFC 5869) with no salt. Its info is "cofferdam ", the MAC's name in lower
 * case, a zero byte, and the context. So each MAC and each context gets an unrelated key.
 *
 * The secret must be hard to guess: a password is not. An empty one gets
 * COFFERDAM_INVALID_ARGUMENT.
 */
#ifndef COFFERDAM_DERIVE_KEY_H
#define COFFERDAM_DERIVE_KEY_H

#include "cofferdam/mac.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Derives a key for any MAC, and writes mac->key_bytes bytes to `raw`. The four calls below do the
 * same for one MAC each, and do not link that MAC's code.
 */
cofferdam_status cofferdam_mac_derive_key(uint8_t *raw, const cofferdam_mac *mac,
                                          const uint8_t *secret, size_t secret_length,
                                          const uint8_t *context, size_t context_length);

cofferdam_status cofferdam_mac611_derive_key(uint8_t raw[16], const uint8_t *secret,
                                             size_t secret_length, const uint8_t *context,
                                             size_t context_length);

cofferdam_status cofferdam_elimac_derive_key(uint8_t raw[32], const uint8_t *secret,
                                             size_t secret_length, const uint8_t *context,
                                             size_t context_length);

cofferdam_status cofferdam_lightmac_derive_key(uint8_t raw[32], const uint8_t *secret,
                                               size_t secret_length, const uint8_t *context,
                                               size_t context_length);

cofferdam_status cofferdam_chaskey_derive_key(uint8_t raw[16], const uint8_t *secret,
                                              size_t secret_length, const uint8_t *context,
                                              size_t context_length);

#ifdef __cplusplus
}
#endif

#endif
