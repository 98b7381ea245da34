#include "primitives/sha256/assembly.h"

void cofferdam_sha256_compress(uint32_t state[8],
                               const uint8_t block[COFFERDAM_SHA256_BLOCK_BYTES]) {
    cofferdam_sha256_rounds(state, block, sha256_round_constants);
}
