/*
 * One block is a single chain of dependent steps, so on a wide processor the length of that chain
 * sets the time. This form has ten such steps in a round.
 * Between rounds, a0, a1 and a2 are held complemented, which spares Gamma its negations.
 */
#include "primitives/noekeon/noekeon.h"

#include "common/bytes.h"
#include "common/ct.h"

typedef struct {
    uint32_t a0, a1, a2, a3;
} state;

/* a ^ b, which the optimiser may not regroup with its neighbours into a longer chain. */
static inline uint32_t pair(uint32_t a, uint32_t b) {
    return ct_opaque(a ^ b);
}

static inline uint32_t spread(uint32_t t) {
    return pair(rotl32(t, 8), rotl32(t, 24));
}

/* Theta is linear, so the key's part in it is worked out once, with the complements. */
static inline state theta_key(const uint32_t key[4]) {
    uint32_t odd = key[1] ^ key[3];
    odd ^= spread(odd);
    return (state){pair(key[0], odd), pair(key[1], UINT32_MAX), pair(key[2], odd), key[3]};
}

/* Takes the complemented form, with the round's constant already in a0, and gives the plain one. */
static inline state theta(state s, state key) {
    uint32_t even = pair(s.a0, s.a2), odd = pair(s.a1, s.a3);
    uint32_t spread_even = spread(even), spread_odd = spread(odd);
    return (state){
        pair(pair(s.a0, key.a0), odd) ^ spread_odd, pair(pair(s.a1, key.a1), even) ^ spread_even,
        pair(pair(s.a2, key.a2), odd) ^ spread_odd, pair(pair(s.a3, key.a3), even) ^ spread_even};
}

/* Gamma, expanded so that its two nonlinear layers overlap. It adds the next round's constant. */
static inline state gamma_step(state s, uint32_t constant) {
    uint32_t first_layer = pair(s.a1, s.a2 | s.a3);
    uint32_t a3 = pair(s.a0, s.a1 & s.a2);
    uint32_t difference = pair(s.a1, s.a2 & s.a3);
    uint32_t a2 = pair(a3, difference);
    return (state){pair(pair(s.a3, constant), first_layer | a2),
                   pair(pair(first_layer, a3), difference | a3), a2, a3};
}

/* Pi1, Gamma and Pi2. */
static inline state substitute(state s, uint32_t constant) {
    s = gamma_step((state){s.a0, rotl32(s.a1, 1), rotl32(s.a2, 5), rotl32(s.a3, 2)}, constant);
    return (state){s.a0, rotr32(s.a1, 1), rotr32(s.a2, 5), rotr32(s.a3, 2)};
}

void cofferdam_noekeon_encrypt(uint32_t block[4], const uint32_t key[4]) {
    static const uint8_t constants[] = {NOEKEON_ROUND_CONSTANTS, NOEKEON_LAST_CONSTANT};
    state added = theta_key(key);
    state s = {~block[0] ^ constants[0], ~block[1], ~block[2], block[3]};
#pragma GCC unroll 16
    for (size_t round = 1; round < sizeof constants; round++) {
        s = substitute(theta(s, added), constants[round]);
    }
    s = theta(s, added);
    block[0] = s.a0;
    block[1] = s.a1;
    block[2] = s.a2;
    block[3] = s.a3;
}
