/* The least code, for a bootloader: one round in a loop. */
#include "cofferdam/sha256.h"
#include "common/bytes.h"
#include "common/wipe.h"
#include "primitives/sha256/constants.h"

static uint32_t next_word(const uint32_t w[16], unsigned t) {
    uint32_t x = w[(t + 1) % 16], y = w[(t + 14) % 16];
    return w[t % 16] + (rotr32(x, 7) ^ rotr32(x, 18) ^ (x >> 3)) + w[(t + 9) % 16] +
           (rotr32(y, 17) ^ rotr32(y, 19) ^ (y >> 10));
}

void cofferdam_sha256_compress(uint32_t state[8],
                               const uint8_t block[COFFERDAM_SHA256_BLOCK_BYTES]) {
    uint32_t w[16];
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (unsigned t = 0; t < 64; t++) {
        w[t % 16] = t < 16 ? load_be32(block + 4 * t) : next_word(w, t);
        uint32_t t1 = h + (rotr32(e, 6) ^ rotr32(e, 11) ^ rotr32(e, 25)) + (g ^ (e & (f ^ g))) +
                      sha256_round_constants[t] + w[t % 16];
        uint32_t t2 = (rotr32(a, 2) ^ rotr32(a, 13) ^ rotr32(a, 22)) + (b ^ ((a ^ b) & (b ^ c)));
        h = g, g = f, f = e, e = d + t1;
        d = c, c = b, b = a, a = t1 + t2;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
    wipe_words(w, 16);
}
