/* The least code, for a bootloader: one round in a loop. */
#include "cofferdam/sha256.h"
#include "common/bytes.h"
#include "primitives/sha256/constants.h"

static uint32_t next_word(const uint32_t w[16], unsigned t) {
    uint32_t x = w[(t + 1) % 16], y = w[(t + 14) % 16];
    return w[t % 16] + (rotr32(x ^ rotr32(x, 11), 7) ^ (x >> 3)) + w[(t + 9) % 16] +
           (rotr32(y ^ rotr32(y, 2), 17) ^ (y >> 10));
}

void cofferdam_sha256_compress(uint32_t state[8],
                               const uint8_t block[COFFERDAM_SHA256_BLOCK_BYTES]) {
    /* The working variables a to h are a window on `row`, which slides down by one each round. */
    uint32_t w[16], row[16 + 8], *v = row;
    sha256_copy_state(v, state);
    for (unsigned t = 0; t < 64; t++) {
        if (t % 16 == 0) {
            sha256_copy_state(row + 16, v);
            v = row + 16;
        }
        w[t % 16] = t < 16 ? load_be32(block + 4 * t) : next_word(w, t);
        uint32_t a = v[0], e = v[4];
        uint32_t t1 = v[7] + rotr32(e ^ rotr32(e ^ rotr32(e, 14), 5), 6) +
                      (v[6] ^ (e & (v[5] ^ v[6]))) + sha256_round_constants[t] + w[t % 16];
        uint32_t t2 =
            rotr32(a ^ rotr32(a ^ rotr32(a, 9), 11), 2) + (v[1] ^ ((a ^ v[1]) & (v[1] ^ v[2])));
        v[3] += t1;
        *--v = t1 + t2;
    }
    for (unsigned i = 0; i < 8; i++) {
        state[i] += v[i];
    }
    cofferdam_wipe(w, sizeof w);
    cofferdam_wipe(row, sizeof row);
}
