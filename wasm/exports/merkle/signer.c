/* JavaScript stores the state itself, so it drives key generation and signing in their steps. */
#include <string.h>

#include "common/format.h"
#include "exports/host.h"
#include "exports/merkle/public_key.h"
#include "merkle/signer/keygen.h"
#include "merkle/signer/sign.h"

/* In the order of their codes. */
static const cofferdam_merkle_signing *const families[] = {
    &cofferdam_xmss_sha2_signing,   &cofferdam_xmss_shake256_signing, &cofferdam_mss_signing,
    &cofferdam_lms_sha2_signing,    &cofferdam_lms_shake256_signing,  &cofferdam_hss_sha2_signing,
    &cofferdam_hss_shake256_signing};

/* An unknown code gets a family that will refuse it. */
static const cofferdam_merkle_signing *signing_for(unsigned code) {
    return families[code - 1 < COFFERDAM_HSS_SHAKE256 ? code - 1 : 0];
}

const cofferdam_merkle_scheme *scheme_for(unsigned code) {
    return signing_for(code)->scheme;
}

size_t EXPORT(signer_size)(void) {
    return sizeof(merkle_signer);
}

size_t EXPORT(keygen_size)(void) {
    return sizeof(merkle_keygen);
}

size_t EXPORT(sign_stream_size)(void) {
    return sizeof(cofferdam_merkle_sign_stream);
}

/* `bytes` start with their type and version. */
bool EXPORT(envelope_check)(const uint8_t *bytes, size_t length) {
    return cofferdam_format_check(bytes, length, (const char *)bytes, bytes[FORMAT_TYPE_BYTES]);
}

void EXPORT(envelope_seal)(uint8_t *bytes, size_t length) {
    const char type[] = {(char)bytes[0], (char)bytes[1], (char)bytes[2], (char)bytes[3]};
    cofferdam_format_seal(bytes, length, type, bytes[FORMAT_TYPE_BYTES]);
}

size_t EXPORT(read_header)(merkle_signer *signer, uint8_t *state) {
    return cofferdam_merkle_read_header(signer, signing_for(state[STATE_PARAMS]), state);
}

const merkle_key *EXPORT(signer_key)(const merkle_signer *signer) {
    return &signer->public_key;
}

void EXPORT(seal)(const merkle_signer *signer) {
    cofferdam_merkle_seal(signer);
}

/* The signer has read a header that holds the options alone. */
void EXPORT(keygen_begin)(merkle_signer *signer, uint8_t *state, const uint8_t *material) {
    cofferdam_merkle_options options = signer->options;
    cofferdam_merkle_keygen_begin(signer, signer->signing, state, &options, material);
}

void EXPORT(keygen_start_tree)(merkle_keygen *keygen, const merkle_signer *signer, unsigned layer,
                               uint64_t first) {
    cofferdam_merkle_keygen_start_tree(keygen, signer, (merkle_position){layer, first});
}

void EXPORT(keygen_seeds)(uint8_t *seeds, merkle_keygen *keygen, const merkle_signer *signer,
                          unsigned count) {
    cofferdam_merkle_keygen_seeds(seeds, keygen, signer, count);
}

void EXPORT(leaves)(uint8_t *out, const merkle_signer *signer, unsigned layer, uint64_t first,
                    const uint8_t *seeds, unsigned count) {
    cofferdam_merkle_leaves(out, signer, (merkle_position){layer, first}, seeds, count);
}

void EXPORT(keygen_absorb)(merkle_keygen *keygen, merkle_signer *signer, const uint8_t *leaves,
                           unsigned count) {
    cofferdam_merkle_keygen_absorb(keygen, signer, leaves, count);
}

/* Passes over a layer's next leaf, given all the leaves of its tree. */
void EXPORT(keygen_skip)(merkle_signer *signer, unsigned layer, uint64_t leaf,
                         const uint8_t *leaves) {
    cofferdam_merkle_ticket ticket;
    cofferdam_merkle_take_leaf(&ticket, signer, (merkle_position){layer, leaf}, leaves);
    cofferdam_wipe(&ticket, sizeof ticket);
}

void EXPORT(keygen_finish)(merkle_signer *signer, uint64_t index) {
    cofferdam_merkle_keygen_finish(signer, index);
}

void EXPORT(claim)(cofferdam_merkle_sign_stream *stream, merkle_signer *signer) {
    cofferdam_merkle_claim(stream, signer);
}

void EXPORT(write_certificates)(uint8_t *signature, const merkle_signer *signer) {
    cofferdam_merkle_write_certificates(signature, signer);
}

/* Writes what is hashed ahead of the message, and returns its length. */
size_t EXPORT(claimed_prefix)(uint8_t *out, const cofferdam_merkle_sign_stream *stream) {
    merkle_prefix prefix;
    cofferdam_merkle_claimed_prefix(&prefix, stream);
    memcpy(out, prefix.bytes, prefix.length);
    return prefix.length;
}

cofferdam_status EXPORT(sign_complete)(uint8_t *signature, cofferdam_merkle_sign_stream *stream,
                                       const uint8_t *digest) {
    return cofferdam_merkle_complete(signature, stream, digest);
}
