/*
 * BEG-KEM as the paper proves it (section 2.3): keys come from secret exponents, and the first step
 * hands over the logarithm of R, from which the second computes R again. It is for study alone. Its
 * multiplications give their exponents away in one power trace, so it has no stored format.
 *
 * Encapsulation and the public key are those of kem.h.
 */
#ifndef COFFERDAM_PAIRING_KEM_PROVEN_H
#define COFFERDAM_PAIRING_KEM_PROVEN_H

#include "cofferdam/kem.h"

cofferdam_status cofferdam_proven_kem_generate_key(cofferdam_kem_public_key *public_key,
                                                   cofferdam_kem_secret_key *secret_key,
                                                   const cofferdam_random *random);

cofferdam_status cofferdam_proven_kem_decapsulate(uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES],
                                                  cofferdam_kem_secret_key *key,
                                                  const uint8_t *ciphertext, size_t length,
                                                  const cofferdam_random *random);

#endif
