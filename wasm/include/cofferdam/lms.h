/*
 * Verifying LMS and HSS signatures (RFC 8554, with SP 800-208's parameter sets). LMS is one tree.
 * HSS stacks one to eight of them, and is what certificates and most bootloaders carry. Nothing
 * here is secret.
 *
 *     cofferdam_lms_public_key key;
 *     status = cofferdam_hss_import_public_key(&key, &cofferdam_lms_sha2, bytes, 60);
 *     genuine = cofferdam_lms_verify(&key, message, length, signature, signature_length);
 *
 * An HSS public key names the height and Winternitz bits of its top level only, and each signature
 * names those of the other levels. So a key does not fix the length of its signatures, and that is
 * why these calls are separate from those in merkle.h. As SP 800-208 requires, all levels must use
 * one hash function and one node size. A program links only the hash function that it names, and
 * none of the signer (merkle_signer.h).
 */
#ifndef COFFERDAM_LMS_H
#define COFFERDAM_LMS_H

#include "cofferdam/merkle.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_HSS_MAX_LEVELS 8

/*
 * Sizes as constants, for buffers. `n` is the size of a tree's node in bytes (32 or 24), `height`
 * is that of one tree, and `bits` is the Winternitz bits, the W in the parameter set's name. The
 * HSS size assumes that all levels are alike.
 */
#define COFFERDAM_LMS_PUBLIC_KEY_BYTES(n) (24 + (n))
#define COFFERDAM_HSS_PUBLIC_KEY_BYTES(n) (28 + (n))
#define COFFERDAM_LMS_SIGNATURE_BYTES(n, height, bits)                                             \
    (12 + (n) * (1 + 8 * (n) / (bits) + ((bits) == 1 ? (n) / 8 + 5 : 8 / (bits) + 1) + (height)))
#define COFFERDAM_HSS_SIGNATURE_BYTES(n, height, bits, levels)                                     \
    (4 + (levels)*COFFERDAM_LMS_SIGNATURE_BYTES(n, height, bits) +                                 \
     ((levels)-1) * COFFERDAM_LMS_PUBLIC_KEY_BYTES(n))

/* Pass one of these to an import, to choose the hash function. Each serves both node sizes. */
typedef struct cofferdam_lms_hash cofferdam_lms_hash;
extern const cofferdam_lms_hash cofferdam_lms_sha2;
extern const cofferdam_lms_hash cofferdam_lms_shake256;

typedef struct {
    const cofferdam_lms_hash *hash;
    uint8_t hss_levels;
    uint8_t top[COFFERDAM_LMS_PUBLIC_KEY_BYTES(COFFERDAM_MERKLE_MAX_NODE_BYTES)];
} cofferdam_lms_public_key;

/*
 * Each of these reads a public key. It fails with COFFERDAM_INVALID_ENCODING unless `bytes` are a
 * key of that kind, for that hash function. After a failure the key verifies nothing.
 */
cofferdam_status cofferdam_hss_import_public_key(cofferdam_lms_public_key *key,
                                                 const cofferdam_lms_hash *hash,
                                                 const uint8_t *bytes, size_t length);
cofferdam_status cofferdam_lms_import_public_key(cofferdam_lms_public_key *key,
                                                 const cofferdam_lms_hash *hash,
                                                 const uint8_t *bytes, size_t length);

/* Checks a signature. One whose type codes, levels or length disagree with the key gives false. */
bool cofferdam_lms_verify(const cofferdam_lms_public_key *key, const uint8_t *message,
                          size_t message_length, const uint8_t *signature, size_t signature_length);

/*
 * Gives the index of the one-time key that a signature says it was made with. Trust it only once
 * the signature has been verified. Fails with COFFERDAM_INVALID_ENCODING on a malformed signature,
 * and with COFFERDAM_LIMIT_EXCEEDED if the index does not fit 64 bits.
 */
cofferdam_status cofferdam_lms_index_of(uint64_t *index, const cofferdam_lms_public_key *key,
                                        const uint8_t *signature, size_t signature_length);

typedef struct {
    const cofferdam_lms_public_key *key;
    const uint8_t *signature;
    size_t signature_length;
    cofferdam_merkle_hash hash;
} cofferdam_lms_verify_stream;

/*
 * Starts to verify a message that arrives in pieces. The key and the signature must stay in place,
 * unchanged, until the final call.
 */
void cofferdam_lms_verify_init(cofferdam_lms_verify_stream *stream,
                               const cofferdam_lms_public_key *key, const uint8_t *signature,
                               size_t signature_length);
void cofferdam_lms_verify_update(cofferdam_lms_verify_stream *stream, const uint8_t *part,
                                 size_t length);
/* Says whether the signature is valid, and ends the stream. A second call returns false. */
bool cofferdam_lms_verify_final(cofferdam_lms_verify_stream *stream);

#ifdef __cplusplus
}
#endif

#endif
