#include "merkle/lms/lms.h"

static void walk(lms_input *input, size_t n, unsigned steps) {
    for (; steps > 0; steps--, input->bytes[INPUT_STEP]++) {
        cofferdam_shake256_stream stream;
        cofferdam_shake256_init(&stream);
        cofferdam_shake256_update(&stream, input->bytes, INPUT_VALUE + n);
        cofferdam_shake256_final(input->bytes + INPUT_VALUE, n, &stream);
    }
}

const cofferdam_lms_hash cofferdam_lms_shake256 = {&cofferdam_merkle_shake256, 2, walk};
