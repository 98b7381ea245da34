/*
 * Verifying Merkle signatures: XMSS and XMSS^MT (RFC 8391, with SP 800-208's parameter sets), and
 * MSS, the AES-based scheme of Eisenbarth, von Maurich and Ye. Nothing here is secret.
 *
 *     cofferdam_merkle_public_key key;
 *     status = cofferdam_xmss_import_public_key(&key, &cofferdam_xmss_sha2, bytes, 68);
 *     genuine = cofferdam_merkle_verify(&key, message, length, signature, signature_length);
 *
 * A program links only the schemes that it names, and none of the signer (merkle_signer.h). To
 * import an LMS or HSS public key, use lms.h. The calls here also accept the `public_key` field of
 * an LMS or HSS signer.
 */
#ifndef COFFERDAM_MERKLE_H
#define COFFERDAM_MERKLE_H

#include "cofferdam/core.h"
#include "cofferdam/sha256.h"
#include "cofferdam/shake256.h"

#ifdef __cplusplus
extern "C" {
#endif

#define COFFERDAM_MERKLE_MAX_NODE_BYTES 32
#define COFFERDAM_MERKLE_MAX_PUBLIC_KEY_BYTES 68

/* Signature sizes as constants, for buffers. `n` is the node size in bytes. */
#define COFFERDAM_XMSS_SIGNATURE_BYTES(n, height) (4 + (n) * (2 * (n) + 4 + (height)))
#define COFFERDAM_XMSSMT_SIGNATURE_BYTES(n, height, layers)                                        \
    (((height) + 7) / 8 + (n) * (1 + (layers) * (2 * (n) + 3) + (height)))
/* This one is only an upper bound. cofferdam_merkle_signature_bytes gives the exact length. */
#define COFFERDAM_MSS_MAX_SIGNATURE_BYTES(n, height, bits)                                         \
    (4 + 16 * ((8 * (n) + (bits)-1) / (bits) + (((n) > 20 ? 8 : 7) + 2 * (bits)-1) / (bits)) +     \
     (n) * (height))

typedef enum {
    COFFERDAM_XMSS_SHA2 = 1,
    COFFERDAM_XMSS_SHAKE256 = 2,
    COFFERDAM_MSS = 3,
    COFFERDAM_LMS_SHA2 = 4,
    COFFERDAM_LMS_SHAKE256 = 5,
    COFFERDAM_HSS_SHA2 = 6,
    COFFERDAM_HSS_SHAKE256 = 7
} cofferdam_merkle_family;

/*
 * A parameter set. XMSSMT-SHA2_20/2_256 is {COFFERDAM_XMSS_SHA2, 32, 20, 2, 4}, and
 * HSS-SHA2_256_H10_W8_H10_W8 is {COFFERDAM_HSS_SHA2, 32, 20, 2, 8}.
 */
typedef struct {
    uint8_t family;          /* a cofferdam_merkle_family */
    uint8_t node_bytes;      /* XMSS and LMS: 32 or 24. MSS: 32 or 20 */
    uint8_t height;          /* of all layers together: the key makes 2^height signatures */
    uint8_t layers;          /* more than 1 only for XMSS^MT and HSS */
    uint8_t winternitz_bits; /* bits per hash chain. XMSS: 4. LMS: 1, 2, 4 or 8. MSS: 1 to 8 */
} cofferdam_merkle_params;

/* The code that verifies one family. Pass one of the first two to an XMSS or XMSS^MT import. */
typedef struct cofferdam_merkle_scheme cofferdam_merkle_scheme;
extern const cofferdam_merkle_scheme cofferdam_xmss_sha2;
extern const cofferdam_merkle_scheme cofferdam_xmss_shake256;
extern const cofferdam_merkle_scheme cofferdam_mss;

typedef struct {
    const cofferdam_merkle_scheme *scheme;
    cofferdam_merkle_params params; /* may be read */
    uint8_t root[COFFERDAM_MERKLE_MAX_NODE_BYTES];
    uint8_t seed[COFFERDAM_MERKLE_MAX_NODE_BYTES];
    uint32_t seed_state[8];
} cofferdam_merkle_public_key;

/*
 * Each of these reads a public key, and fails with COFFERDAM_INVALID_ENCODING unless `bytes` are a
 * key of that scheme. XMSS and XMSS^MT use the same numbers for different parameter sets, so you
 * must know which of the two you have.
 */
cofferdam_status cofferdam_xmss_import_public_key(cofferdam_merkle_public_key *key,
                                                  const cofferdam_merkle_scheme *scheme,
                                                  const uint8_t *bytes, size_t length);
cofferdam_status cofferdam_xmssmt_import_public_key(cofferdam_merkle_public_key *key,
                                                    const cofferdam_merkle_scheme *scheme,
                                                    const uint8_t *bytes, size_t length);
cofferdam_status cofferdam_mss_import_public_key(cofferdam_merkle_public_key *key,
                                                 const uint8_t *bytes, size_t length);

/* Writes the key's bytes as an import reads them, and returns how many it wrote. */
size_t cofferdam_merkle_export_public_key(uint8_t out[COFFERDAM_MERKLE_MAX_PUBLIC_KEY_BYTES],
                                          const cofferdam_merkle_public_key *key);

/* The length of each of this key's signatures. */
size_t cofferdam_merkle_signature_bytes(const cofferdam_merkle_public_key *key);

/*
 * Gives the index of the one-time key that a signature says it was made with. Trust it only once
 * the signature has been verified. Fails with COFFERDAM_INVALID_ENCODING on a wrong length, or an
 * index that the key does not have.
 */
cofferdam_status cofferdam_merkle_index_of(uint64_t *index, const cofferdam_merkle_public_key *key,
                                           const uint8_t *signature, size_t signature_length);

bool cofferdam_merkle_verify(const cofferdam_merkle_public_key *key, const uint8_t *message,
                             size_t message_length, const uint8_t *signature,
                             size_t signature_length);

typedef struct {
    uint8_t state[32];
    uint8_t pending[16];
    uint64_t length;
} cofferdam_mjh_stream;

typedef union {
    cofferdam_sha256_stream sha256;
    cofferdam_shake256_stream shake256;
    cofferdam_mjh_stream mjh;
} cofferdam_merkle_hash;

typedef struct {
    const cofferdam_merkle_public_key *key;
    const uint8_t *signature;
    size_t signature_length;
    cofferdam_merkle_hash hash;
} cofferdam_merkle_verify_stream;

/*
 * Starts to verify a message that arrives in pieces. The key and the signature must stay in place,
 * unchanged, until the final call.
 */
void cofferdam_merkle_verify_init(cofferdam_merkle_verify_stream *stream,
                                  const cofferdam_merkle_public_key *key, const uint8_t *signature,
                                  size_t signature_length);
void cofferdam_merkle_verify_update(cofferdam_merkle_verify_stream *stream, const uint8_t *part,
                                    size_t length);
/* Says whether the signature is valid, and ends the stream. A second call returns false. */
bool cofferdam_merkle_verify_final(cofferdam_merkle_verify_stream *stream);

#ifdef __cplusplus
}
#endif

#endif
