#include "merkle/lms/lms.h"
#include "primitives/sha256/constants.h"

/* A step's input fits one block with its padding, which is the same for every step. */
static void walk(lms_input *input, size_t n, unsigned steps) {
    uint8_t *block = input->bytes;
    size_t length = INPUT_VALUE + n;
    uint32_t state[8];
    block[length] = 0x80;
    memset(block + length + 1, 0, sizeof input->bytes - length - 1);
    store_be32(block + sizeof input->bytes - 4, (uint32_t)(8 * length));
    for (; steps > 0; steps--, block[INPUT_STEP]++) {
        cofferdam_sha256_start(state);
        cofferdam_sha256_compress(state, block);
        for (size_t i = 0; i < n / 4; i++) {
            store_be32(block + INPUT_VALUE + 4 * i, state[i]);
        }
    }
    cofferdam_wipe(state, sizeof state);
}

const cofferdam_lms_hash cofferdam_lms_sha2 = {&cofferdam_merkle_sha2, 0, walk};
