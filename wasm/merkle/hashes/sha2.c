#include <string.h>

#include "merkle/hashes/hashes.h"

static void init(cofferdam_merkle_hash *hash, size_t length) {
    (void)length;
    cofferdam_sha256_init(&hash->sha256);
}

static void update(cofferdam_merkle_hash *hash, const uint8_t *part, size_t length) {
    cofferdam_sha256_update(&hash->sha256, part, length);
}

static void final(uint8_t *out, size_t length, cofferdam_merkle_hash *hash) {
    uint8_t digest[COFFERDAM_SHA256_BYTES];
    cofferdam_sha256_final(digest, &hash->sha256);
    memcpy(out, digest, length);
    cofferdam_wipe(digest, sizeof digest);
}

const merkle_hash_function cofferdam_merkle_sha2 = {init, update, final};
