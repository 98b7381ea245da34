/*
 * A MAC for a device that leaks, from Martin, Oswald, Stam and Wojcik, "A Leakage Resilient MAC".
 * The tag is e(K, H(m)): the pairing of the key K with the message's hash.
 *
 * The tagger holds K as two shares, and may leak. The verifier and key generation handle all of K,
 * so they must not leak. A program that uses only a verifier links none of the tagger's code. See
 * also pairing.h.
 */
#ifndef COFFERDAM_PAIRING_MAC_H
#define COFFERDAM_PAIRING_MAC_H

#include "cofferdam/pairing.h"
#include "cofferdam/sha256.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    COFFERDAM_TAG_DIGEST = 1, /* a 32-byte hash of the pairing's result */
    COFFERDAM_TAG_ELEMENT = 2 /* the whole result, as in the paper */
} cofferdam_tag_format;

#define COFFERDAM_PAIRING_MAC_DIGEST_BYTES 32
#define COFFERDAM_PAIRING_MAC_ELEMENT_BYTES COFFERDAM_GT_BYTES
/* The lengths of the exports, which are the bytes in which keys are saved or sent. */
#define COFFERDAM_PAIRING_MAC_TAGGER_BYTES (24 + 2 * COFFERDAM_G1_BYTES)
#define COFFERDAM_PAIRING_MAC_VERIFIER_BYTES (16 + COFFERDAM_G1_BYTES)

typedef struct {
    cofferdam_shares shares;
} cofferdam_pairing_mac_tagger;

typedef struct {
    cofferdam_g1 key;
    uint8_t output;
    uint8_t sampler;
} cofferdam_pairing_mac_verifier;

/* A message that arrives in pieces. It belongs to no key until it ends. */
typedef struct {
    cofferdam_sha256_stream hash;
} cofferdam_pairing_mac_stream;

void cofferdam_pairing_mac_init(cofferdam_pairing_mac_stream *stream);
void cofferdam_pairing_mac_update(cofferdam_pairing_mac_stream *stream, const uint8_t *part,
                                  size_t length);

/* The tagger. */

cofferdam_status cofferdam_pairing_mac_generate_key(cofferdam_pairing_mac_tagger *tagger,
                                                    cofferdam_pairing_mac_verifier *verifier,
                                                    cofferdam_sampler sampler,
                                                    cofferdam_tag_format format,
                                                    const cofferdam_random *random);

/* Makes a new tagger, with fresh shares, for the verifier's key. */
cofferdam_status cofferdam_pairing_mac_create_tagger(cofferdam_pairing_mac_tagger *tagger,
                                                     const cofferdam_pairing_mac_verifier *verifier,
                                                     const cofferdam_random *random);

cofferdam_status cofferdam_pairing_mac_import_tagger(cofferdam_pairing_mac_tagger *tagger,
                                                     const uint8_t *bytes, size_t length);
cofferdam_status
cofferdam_pairing_mac_export_tagger(uint8_t bytes[COFFERDAM_PAIRING_MAC_TAGGER_BYTES],
                                    const cofferdam_pairing_mac_tagger *tagger);

/*
 * Tags a message, and refreshes both shares. Fails with COFFERDAM_INVALID_ARGUMENT unless
 * `tag_length` suits the key's format: COFFERDAM_PAIRING_MAC_DIGEST_BYTES or
 * COFFERDAM_PAIRING_MAC_ELEMENT_BYTES.
 */
cofferdam_status cofferdam_pairing_mac_tag(uint8_t *tag, size_t tag_length,
                                           cofferdam_pairing_mac_tagger *tagger,
                                           const uint8_t *message, size_t length,
                                           const cofferdam_random *random);

/*
 * The same for a message in a stream. Making or checking a tag never changes a stream, so a call
 * that failed can be repeated.
 */
cofferdam_status cofferdam_pairing_mac_final(uint8_t *tag, size_t tag_length,
                                             cofferdam_pairing_mac_tagger *tagger,
                                             const cofferdam_pairing_mac_stream *stream,
                                             const cofferdam_random *random);

/*
 * Refreshes both shares, and does nothing else. To use a saved tagger, import it, refresh it, save
 * it, and only then tag. That way no two tags start from the same shares, whenever the power fails.
 */
cofferdam_status cofferdam_pairing_mac_refresh(cofferdam_pairing_mac_tagger *tagger,
                                               const cofferdam_random *random);

/* How many calls have refreshed the shares. */
uint64_t cofferdam_pairing_mac_refreshes(const cofferdam_pairing_mac_tagger *tagger);

/* The verifier. */

cofferdam_status cofferdam_pairing_mac_import_verifier(cofferdam_pairing_mac_verifier *verifier,
                                                       const uint8_t *bytes, size_t length);
cofferdam_status
cofferdam_pairing_mac_export_verifier(uint8_t bytes[COFFERDAM_PAIRING_MAC_VERIFIER_BYTES],
                                      const cofferdam_pairing_mac_verifier *verifier);

bool cofferdam_pairing_mac_verify(const cofferdam_pairing_mac_verifier *verifier,
                                  const uint8_t *message, size_t length, const uint8_t *tag,
                                  size_t tag_length);
bool cofferdam_pairing_mac_final_verify(const cofferdam_pairing_mac_verifier *verifier,
                                        const cofferdam_pairing_mac_stream *stream,
                                        const uint8_t *tag, size_t tag_length);

/*
 * These make the same tag as a tagger would, but from the whole key in one pairing, so they have no
 * defence against leakage. This is the paper's basic MAC.
 */
cofferdam_status cofferdam_pairing_mac_basic_tag(uint8_t *tag, size_t tag_length,
                                                 const cofferdam_pairing_mac_verifier *verifier,
                                                 const uint8_t *message, size_t length);
cofferdam_status cofferdam_pairing_mac_final_basic(uint8_t *tag, size_t tag_length,
                                                   const cofferdam_pairing_mac_verifier *verifier,
                                                   const cofferdam_pairing_mac_stream *stream);

/* These make code that was built for another curve fail to link. curve.h says how. */
#define cofferdam_pairing_mac_generate_key(...)                                                    \
    cofferdam_on_this_curve(cofferdam_pairing_mac_generate_key, __VA_ARGS__)
#define cofferdam_pairing_mac_import_tagger(...)                                                   \
    cofferdam_on_this_curve(cofferdam_pairing_mac_import_tagger, __VA_ARGS__)
#define cofferdam_pairing_mac_import_verifier(...)                                                 \
    cofferdam_on_this_curve(cofferdam_pairing_mac_import_verifier, __VA_ARGS__)

#ifdef __cplusplus
}
#endif

#endif
