/* The two halves of signing, for a host that stores the state itself in between. */
#ifndef COFFERDAM_MERKLE_SIGNER_SIGN_H
#define COFFERDAM_MERKLE_SIGNER_SIGN_H

#include "merkle/signer/layer.h"

/* Advances the state by one index, which must remain, and starts the message's hash. */
void cofferdam_merkle_claim(cofferdam_merkle_sign_stream *stream, merkle_signer *signer);

/* What the claim's hash started with, for a host that hashes the message itself. */
void cofferdam_merkle_claimed_prefix(merkle_prefix *prefix,
                                     const cofferdam_merkle_sign_stream *stream);

/* Writes the upper layers of a signature, for the index that was claimed last. */
void cofferdam_merkle_write_certificates(uint8_t *signature, const merkle_signer *signer);

/*
 * Writes the rest for the message's `digest`, verifies the whole, and wipes the stream. It does not
 * read the state, and may run only once the state is stored.
 */
cofferdam_status cofferdam_merkle_complete(uint8_t *signature, cofferdam_merkle_sign_stream *stream,
                                           const uint8_t *digest);

#endif
