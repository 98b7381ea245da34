/*
 * A key encapsulation mechanism (KEM), with which anyone can send a fresh secret to a device that
 * leaks. It is from Galindo, Grossschaedl, Liu, Vadnala and Vivek, "Implementation of a
 * leakage-resilient ElGamal key encapsulation mechanism".
 *
 * COFFERDAM_SAMPLER_ENCODING gives the scheme that the paper calls BEG-KEM+.
 * COFFERDAM_SAMPLER_SCALAR draws each refresh's random point as the paper's BEG-KEM does, and one
 * power trace gives that point away.
 *
 * Decapsulation may leak, but key generation and encapsulation must not. A program that uses only a
 * public key links none of the code for secret keys. See also pairing.h.
 */
#ifndef COFFERDAM_KEM_H
#define COFFERDAM_KEM_H

#include "cofferdam/pairing.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_KEM_CIPHERTEXT_BYTES COFFERDAM_G2_BYTES
#define COFFERDAM_KEM_SHARED_SECRET_BYTES 32
/* The lengths of the exports, which are the bytes in which keys are saved or sent. */
#define COFFERDAM_KEM_PUBLIC_KEY_BYTES (14 + COFFERDAM_GT_BYTES)
#define COFFERDAM_KEM_SECRET_KEY_BYTES (24 + 2 * COFFERDAM_G1_BYTES + COFFERDAM_GT_BYTES)

typedef struct {
    cofferdam_gt element;
    bool live;
} cofferdam_kem_public_key;

typedef struct {
    cofferdam_shares shares;
    uint8_t public_element[COFFERDAM_GT_BYTES];
} cofferdam_kem_secret_key;

/* The public key. */

cofferdam_status cofferdam_kem_import_public_key(cofferdam_kem_public_key *key,
                                                 const uint8_t *bytes, size_t length);
cofferdam_status cofferdam_kem_export_public_key(uint8_t bytes[COFFERDAM_KEM_PUBLIC_KEY_BYTES],
                                                 const cofferdam_kem_public_key *key);

/* Makes a fresh secret, and the ciphertext that carries it to the holder of the secret key. */
cofferdam_status cofferdam_kem_encapsulate(uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES],
                                           uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES],
                                           const cofferdam_kem_public_key *key,
                                           const cofferdam_random *random);

/* The secret key. */

cofferdam_status cofferdam_kem_generate_key(cofferdam_kem_public_key *public_key,
                                            cofferdam_kem_secret_key *secret_key,
                                            cofferdam_sampler sampler,
                                            const cofferdam_random *random);

cofferdam_status cofferdam_kem_import_secret_key(cofferdam_kem_secret_key *key,
                                                 const uint8_t *bytes, size_t length);
cofferdam_status cofferdam_kem_export_secret_key(uint8_t bytes[COFFERDAM_KEM_SECRET_KEY_BYTES],
                                                 const cofferdam_kem_secret_key *key);

/*
 * Recovers the secret from a ciphertext, and refreshes both shares. A ciphertext that is cut short,
 * non-canonical, off the curve, outside the subgroup or the identity gives
 * COFFERDAM_INVALID_ENCODING before a share is touched.
 */
cofferdam_status cofferdam_kem_decapsulate(uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES],
                                           cofferdam_kem_secret_key *key, const uint8_t *ciphertext,
                                           size_t length, const cofferdam_random *random);

/*
 * Refreshes both shares, and does nothing else. To use a saved key, import it, refresh it, save it,
 * and only then decapsulate. That way no two decapsulations start from the same shares, whenever
 * the power fails.
 */
cofferdam_status cofferdam_kem_refresh(cofferdam_kem_secret_key *key,
                                       const cofferdam_random *random);

/* The public key that belongs to a secret key. It touches neither share. */
cofferdam_status cofferdam_kem_public_key_of(cofferdam_kem_public_key *public_key,
                                             const cofferdam_kem_secret_key *key);

/* How many calls have refreshed the shares. */
uint64_t cofferdam_kem_refreshes(const cofferdam_kem_secret_key *key);

/* These make code that was built for another curve fail to link. curve.h says how. */
#define cofferdam_kem_import_public_key(...)                                                       \
    cofferdam_on_this_curve(cofferdam_kem_import_public_key, __VA_ARGS__)
#define cofferdam_kem_generate_key(...)                                                            \
    cofferdam_on_this_curve(cofferdam_kem_generate_key, __VA_ARGS__)
#define cofferdam_kem_import_secret_key(...)                                                       \
    cofferdam_on_this_curve(cofferdam_kem_import_secret_key, __VA_ARGS__)

#ifdef __cplusplus
}
#endif

#endif
