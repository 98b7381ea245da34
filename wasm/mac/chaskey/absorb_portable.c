#include "mac/chaskey/absorb.h"

#include "common/bytes.h"

void cofferdam_chaskey_absorb(uint32_t state[4], const uint8_t *blocks, size_t count) {
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (; count > 0; count--, blocks += BLOCK) {
        a ^= load_le32(blocks);
        b ^= load_le32(blocks + 4);
        c ^= load_le32(blocks + 8);
        d ^= load_le32(blocks + 12);
#ifndef __OPTIMIZE_SIZE__
#pragma GCC unroll 12
#endif
        for (unsigned round = 0; round < ROUNDS; round++) {
            a += b;
            b = rotl32(b, 5) ^ a;
            c += d;
            d = rotl32(d, 8) ^ c;
            a = rotl32(a, 16) + d;
            d = rotl32(d, 13) ^ a;
            c += b;
            b = rotl32(b, 7) ^ c;
            c = rotl32(c, 16);
        }
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
}
