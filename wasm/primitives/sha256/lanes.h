/* Four SHA-256 computations at once, one in each 32-bit lane of WebAssembly's vectors. */
#ifndef COFFERDAM_PRIMITIVES_SHA256_LANES_H
#define COFFERDAM_PRIMITIVES_SHA256_LANES_H

#include "common/bytes.h"
#include "primitives/sha256/constants.h"

typedef uint32_t lanes __attribute__((vector_size(16)));

#define LANES_INLINE static inline __attribute__((always_inline))

LANES_INLINE lanes splat(uint32_t word) {
    return (lanes){word, word, word, word};
}

/* Writes one lane of `count` words, big-endian. */
static inline void lanes_store(uint8_t *out, const lanes *words, unsigned lane, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        store_be32(out + 4 * i, words[i][lane]);
    }
}

LANES_INLINE lanes lanes_rotr(lanes x, unsigned count) {
    return x >> count | x << (32 - count);
}

LANES_INLINE lanes lanes_next_word(lanes w[16], unsigned t) {
    lanes x = w[(t + 1) % 16], y = w[(t + 14) % 16];
    w[t % 16] += (lanes_rotr(x, 7) ^ lanes_rotr(x, 18) ^ (x >> 3)) + w[(t + 9) % 16] +
                 (lanes_rotr(y, 17) ^ lanes_rotr(y, 19) ^ (y >> 10));
    return w[t % 16];
}

/* Round t. The working variables stay where they are, and their names move along `v`. */
LANES_INLINE void lanes_round(lanes v[8], unsigned t, lanes word) {
    lanes a = v[(0 - t) % 8], b = v[(1 - t) % 8], c = v[(2 - t) % 8];
    lanes e = v[(4 - t) % 8], f = v[(5 - t) % 8], g = v[(6 - t) % 8], h = v[(7 - t) % 8];
    lanes t1 =
        h + word + (g ^ (e & (f ^ g))) + (lanes_rotr(e, 6) ^ lanes_rotr(e, 11) ^ lanes_rotr(e, 25));
    lanes t2 =
        (lanes_rotr(a, 2) ^ lanes_rotr(a, 13) ^ lanes_rotr(a, 22)) + (b ^ ((a ^ b) & (b ^ c)));
    v[(3 - t) % 8] += t1;
    v[(7 - t) % 8] = t1 + t2;
}

/* `out` may be `state`. */
static __attribute__((noinline)) void lanes_compress(lanes out[8], const lanes state[8],
                                                     const lanes block[16]) {
    lanes w[16], v[8];
    __builtin_memcpy(w, block, sizeof w);
    __builtin_memcpy(v, state, sizeof v);
#pragma GCC unroll 64
    for (unsigned t = 0; t < 64; t++) {
        lanes_round(v, t, (t < 16 ? w[t] : lanes_next_word(w, t)) + sha256_round_constants[t]);
    }
    for (unsigned i = 0; i < 8; i++) {
        out[i] = state[i] + v[i];
    }
}

#endif
