/*
 * XMSS's keyed hashes with a job in each lane. Every input is a whole number of words, so messages
 * are built as words. src/runtime wipes the stack, where these leave secrets.
 */
#include "common/bytes.h"
#include "merkle/xmss/xmss.h"
#include "primitives/sha256/lanes.h"

enum { BLOCK_WORDS = 16, MAX_WORDS = 3 * BLOCK_WORDS };

/* `n` counts a node's words. It is a constant wherever these are inlined, and so is each length. */
typedef struct {
    unsigned n;
    lanes initial[8], seed[8], seed_state[8], address[ADDRESS_WORDS];
} context;

typedef struct {
    unsigned length;
    lanes words[MAX_WORDS];
} message;

LANES_INLINE void append(message *m, const lanes *words, unsigned count) {
#pragma GCC unroll 16
    for (unsigned i = 0; i < count; i++) {
        m->words[m->length++] = words[i];
    }
}

LANES_INLINE void append_integer(message *m, uint32_t value, unsigned count) {
#pragma GCC unroll 16
    for (unsigned i = 1; i <= count; i++) {
        m->words[m->length++] = splat(i == count ? value : 0);
    }
}

LANES_INLINE void start(message *m, const context *c, uint32_t prefix, const lanes *key) {
    m->length = 0;
    append_integer(m, prefix, c->n == 8 ? 8 : 1);
    append(m, key, c->n);
}

/* Pads and hashes a message, whose first `skipped` words led to `state` and are not in `m`. */
LANES_INLINE void finish(lanes out[8], message *m, const lanes state[8], unsigned skipped) {
    uint32_t bits = 32 * (skipped + m->length);
    append_integer(m, 0x80000000, 1);
    append_integer(m, bits, 2 + (MAX_WORDS - 2 - m->length) % BLOCK_WORDS);
    for (unsigned i = 0; i < m->length; i += BLOCK_WORDS) {
        lanes_compress(out, i == 0 ? state : out, m->words + i);
    }
}

LANES_INLINE void mask(lanes out[8], const context *c, uint32_t key_and_mask) {
    message m;
    m.length = 0;
    if (c->n != 8) {
        start(&m, c, XMSS_PRF, c->seed);
    }
    append(&m, c->address, KEY_AND_MASK);
    append_integer(&m, key_and_mask, 1);
    finish(out, &m, c->seed_state, c->n == 8 ? BLOCK_WORDS : 0);
}

/* F of one node or H of two. The result replaces the first. */
LANES_INLINE void masked_hash(lanes *values, const context *c, unsigned nodes) {
    message m;
    lanes part[8];
    mask(part, c, 0);
    start(&m, c, nodes == 1 ? XMSS_F : XMSS_H, part);
#pragma GCC unroll 2
    for (unsigned node = 0; node < nodes; node++) {
        mask(part, c, node + 1);
        for (unsigned i = 0; i < c->n; i++) {
            part[i] ^= values[node * c->n + i];
        }
        append(&m, part, c->n);
    }
    finish(values, &m, c->initial, 0);
}

LANES_INLINE void secret(lanes *values, const context *c) {
    message m;
    start(&m, c, XMSS_PRF_KEYGEN, values);
    append(&m, c->seed, c->n);
    append(&m, c->address, ADDRESS_WORDS);
    finish(values, &m, c->initial, 0);
}

/* A chain's value is stored when it has taken its steps. Its lane then runs on unused. */
LANES_INLINE void chains(lanes *values, context *c, const xmss_batch *batch) {
    for (unsigned steps = 0, left = batch->count;; steps++, c->address[STEP] += 1) {
        for (unsigned lane = 0; lane < batch->count; lane++) {
            if (batch->jobs[lane].steps == steps) {
                lanes_store(batch->jobs[lane].out, values, lane, c->n);
                left--;
            }
        }
        if (left == 0) {
            return;
        }
        masked_hash(values, c, 1);
    }
}

LANES_INLINE void run(const xmss_batch *batch, unsigned n) {
    context c = {.n = n};
    lanes values[16] = {0};
    for (unsigned i = 0; i < 8; i++) {
        c.initial[i] = splat(sha256_initial_state[i]);
        c.seed[i] = splat(load_be32(batch->key->seed + 4 * i));
        c.seed_state[i] = splat(batch->key->seed_state[i]);
    }
    for (unsigned lane = 0; lane < batch->count; lane++) {
        const xmss_job *job = &batch->jobs[lane];
        for (unsigned i = 0; i < ADDRESS_WORDS; i++) {
            c.address[i][lane] = job->address.words[i];
        }
        for (unsigned i = 0; i < (batch->kind == JOB_NODE ? 2 * n : n); i++) {
            values[i][lane] = load_be32(job->in + 4 * i);
        }
    }
    if (batch->kind == JOB_CHAIN) {
        chains(values, &c, batch);
        return;
    }
    if (batch->kind == JOB_NODE) {
        masked_hash(values, &c, 2);
    } else {
        secret(values, &c);
    }
    for (unsigned lane = 0; lane < batch->count; lane++) {
        lanes_store(batch->jobs[lane].out, values, lane, n);
    }
}

void cofferdam_xmss_sha2_run(const xmss_batch *batch) {
    if (batch->key->params.node_bytes == 32) {
        run(batch, 8);
    } else {
        run(batch, 6);
    }
}
