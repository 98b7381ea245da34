/* The two stages that a one-shot tag and a stream share. */
#ifndef COFFERDAM_MAC_MAC611_HASH_H
#define COFFERDAM_MAC_MAC611_HASH_H

#include "cofferdam/mac611.h"

/* Hashes the whole words of `bytes`, and returns how many bytes are left over: at most 6. */
size_t cofferdam_mac611_absorb(cofferdam_mac611_hash *hash, cofferdam_mac611_key *key,
                               const uint8_t *bytes, size_t length);

/* Hashes one word under its subkey. A short last word and the length go through here. */
void cofferdam_mac611_absorb_word(cofferdam_mac611_hash *hash, const cofferdam_mac611_key *key,
                                  uint64_t word);

/* Encrypts the hash with the nonce, and wipes the hash. */
void cofferdam_mac611_finish(uint8_t tag[COFFERDAM_MAC611_TAG_BYTES], cofferdam_mac611_hash *hash,
                             const cofferdam_mac611_key *key,
                             const uint8_t nonce[COFFERDAM_MAC611_NONCE_BYTES]);

#endif
