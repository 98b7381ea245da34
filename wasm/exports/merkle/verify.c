/* JavaScript hashes the message, with the platform's hash function where it has the right one. */
#include "exports/host.h"
#include "merkle/lms/signing.h"

size_t EXPORT(hash_size)(void) {
    return sizeof(cofferdam_merkle_hash);
}

void EXPORT(hash_init)(cofferdam_merkle_hash *hash, const merkle_key *key) {
    key->scheme->hash->init(hash, key->params.node_bytes);
}

void EXPORT(hash_update)(cofferdam_merkle_hash *hash, const merkle_key *key, const uint8_t *part,
                         size_t length) {
    key->scheme->hash->update(hash, part, length);
}

void EXPORT(hash_final)(uint8_t *digest, cofferdam_merkle_hash *hash, const merkle_key *key) {
    key->scheme->hash->final(digest, key->params.node_bytes, hash);
}

/* Writes what is hashed ahead of the message. Returns its length, which is 0 if malformed. */
size_t EXPORT(prefix_of)(uint8_t *out, const merkle_key *key, const uint8_t *signature,
                         size_t length) {
    merkle_prefix prefix;
    if (!family_of(key)->prefix_of(&prefix, key, signature, length)) {
        return 0;
    }
    memcpy(out, prefix.bytes, prefix.length);
    return prefix.length;
}

bool EXPORT(verify_digest)(const merkle_key *key, const uint8_t *digest, const uint8_t *signature,
                           size_t length) {
    return family_of(key)->verify_digest(key, digest, signature, length);
}

/* -1 if the signature is malformed. */
int64_t EXPORT(index_of)(const merkle_key *key, const uint8_t *signature, size_t length) {
    uint64_t index;
    bool found = cofferdam_merkle_index_of(&index, key, signature, length) == COFFERDAM_OK;
    return found ? (int64_t)index : -1;
}

/* Writes the height, Winternitz bits and leaf of each level of an LMS or HSS signature, if sound.
 */
bool EXPORT(lms_levels)(uint32_t *out, const merkle_key *key, const uint8_t *signature,
                        size_t length) {
    cofferdam_lms_public_key same = cofferdam_lms_key_of(key);
    lms_level level;
    for (bool is_sound = cofferdam_lms_first_level(&level, &same, signature, length); is_sound;
         is_sound = cofferdam_lms_next_level(&level)) {
        *out++ = level.set.height;
        *out++ = level.set.winternitz_bits;
        *out++ = level.leaf;
        if (level.levels_below == 0) {
            return true;
        }
    }
    return false;
}
