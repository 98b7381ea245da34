/* LMS's chains with a job in each lane. src/runtime wipes the stack, where these leave secrets. */
#include "merkle/lms/signing.h"
#include "primitives/sha256/lanes.h"

/* The block's word that holds the use, the step and the value's first byte. */
enum { MIXED = INPUT_USE / 4 };

/* `n` counts a node's words. `tag` is the use and the step, in place. */
LANES_INLINE void step(lanes value[8], lanes block[16], const lanes initial[8], lanes tag,
                       unsigned n) {
    block[MIXED] = tag | value[0] >> 24;
    for (unsigned i = 1; i < n; i++) {
        block[MIXED + i] = value[i - 1] << 8 | value[i] >> 24;
    }
    block[MIXED + n] = value[n - 1] << 8 | 0x80;
    lanes_compress(value, initial, block);
}

/* A chain's value is stored when it has taken its steps. Its lane then runs on unused. */
LANES_INLINE void run(const lms_batch *batch, unsigned n) {
    lanes initial[8], value[8] = {0}, block[16] = {0}, tag = {0};
    for (unsigned i = 0; i < 8; i++) {
        initial[i] = splat(sha256_initial_state[i]);
    }
    for (unsigned i = 0; i < LMS_ID_BYTES / 4; i++) {
        block[i] = splat(load_be32(batch->id + 4 * i));
    }
    block[15] = splat(8 * (INPUT_VALUE + 4 * n));
    for (unsigned lane = 0; lane < batch->count; lane++) {
        const lms_job *job = &batch->jobs[lane];
        block[INPUT_NUMBER / 4][lane] = job->leaf;
        tag[lane] = job->use << 16 | job->step << 8;
        for (unsigned i = 0; i < n; i++) {
            value[i][lane] = load_be32(job->in + 4 * i);
        }
    }
    for (unsigned steps = 0, left = batch->count;; steps++, tag += 1 << 8) {
        for (unsigned lane = 0; lane < batch->count; lane++) {
            if (batch->jobs[lane].steps == steps) {
                lanes_store(batch->jobs[lane].out, value, lane, n);
                left--;
            }
        }
        if (left == 0) {
            return;
        }
        step(value, block, initial, tag, n);
    }
}

void cofferdam_lms_sha2_run(const lms_batch *batch) {
    if (batch->key->params.node_bytes == 32) {
        run(batch, 8);
    } else {
        run(batch, 6);
    }
}
