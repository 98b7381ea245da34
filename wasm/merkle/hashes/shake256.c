#include "merkle/hashes/hashes.h"

static void init(cofferdam_merkle_hash *hash, size_t length) {
    (void)length;
    cofferdam_shake256_init(&hash->shake256);
}

static void update(cofferdam_merkle_hash *hash, const uint8_t *part, size_t length) {
    cofferdam_shake256_update(&hash->shake256, part, length);
}

static void final(uint8_t *out, size_t length, cofferdam_merkle_hash *hash) {
    cofferdam_shake256_final(out, length, &hash->shake256);
}

const merkle_hash_function cofferdam_merkle_shake256 = {init, update, final};
