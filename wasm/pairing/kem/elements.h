/* The public element X, the ciphertext C and the secret Y, for both ends and for the halves. */
#ifndef COFFERDAM_PAIRING_KEM_ELEMENTS_H
#define COFFERDAM_PAIRING_KEM_ELEMENTS_H

#include "cofferdam/kem.h"

/* Whether the bytes are an element of the target group other than 1. */
bool cofferdam_kem_decode_public(cofferdam_gt *element, const uint8_t bytes[COFFERDAM_GT_BYTES]);

/* The same check, for a context that keeps the bytes. */
bool cofferdam_kem_copy_public(uint8_t out[COFFERDAM_GT_BYTES],
                               const uint8_t bytes[COFFERDAM_GT_BYTES]);

bool cofferdam_kem_decode_ciphertext(cofferdam_g2 *point, const uint8_t *bytes, size_t length);

/* SHA-256(label || X || C || Y). The papers' key is Y itself, which is malleable. */
void cofferdam_kem_derive(uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES],
                          const uint8_t public_element[COFFERDAM_GT_BYTES],
                          const uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES],
                          const cofferdam_gt *element);

/* X = e(K, g2). It is in secret_key.c, so that a program with public keys alone needs no pairing.
 */
void cofferdam_kem_derive_public_key(cofferdam_kem_public_key *public_key, const cofferdam_g1 *key);

#endif
