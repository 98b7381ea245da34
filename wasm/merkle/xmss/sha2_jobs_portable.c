/*
 * XMSS's keyed hashes on SHA-256's compression function. Every input is a whole number of words, so
 * a job pads its messages once, and each step rewrites only the words that change.
 */
#include "common/bytes.h"
#include "common/wipe.h"
#include "merkle/xmss/xmss.h"
#include "primitives/sha256/constants.h"

enum { BLOCK_WORDS = 16, MAX_WORDS = 3 * BLOCK_WORDS };

/* `words` are stored big-endian, as the compression function reads them. */
typedef struct {
    const uint32_t *state;
    unsigned skipped; /* the words that led to `state` */
    unsigned length;
    uint32_t words[MAX_WORDS];
} message;

/* Returns where the words went. */
static uint32_t *append(message *m, const uint32_t *words, unsigned count) {
    uint32_t *place = m->words + m->length;
    for (unsigned i = 0; i < count; i++) {
        place[i] = __builtin_bswap32(words[i]);
    }
    m->length += count;
    return place;
}

static void append_integer(message *m, uint32_t value, unsigned count) {
    wipe_words(m->words + m->length, count - 1);
    m->length += count - 1;
    append(m, &value, 1);
}

static void append_bytes(message *m, const uint8_t *bytes, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        m->words[m->length++] = load_le32(bytes + 4 * i);
    }
}

/* `n` counts a node's words. */
static void start(message *m, uint32_t prefix, unsigned n) {
    m->state = sha256_initial_state;
    m->skipped = m->length = 0;
    append_integer(m, prefix, n == 8 ? 8 : 1);
}

static void pad(message *m) {
    uint32_t bits = 32 * (m->skipped + m->length);
    append_integer(m, 0x80000000, 1);
    append_integer(m, bits, 2 + (MAX_WORDS - 2 - m->length) % BLOCK_WORDS);
}

static inline void hash(uint32_t out[8], const message *m) {
    sha256_copy_state(out, m->state);
    for (unsigned i = 0; i < m->length; i += BLOCK_WORDS) {
        cofferdam_sha256_compress(out, (const uint8_t *)(m->words + i));
    }
}

/* Sets up PRF(PUB_SEED, address), and returns where the address lies in it. */
static uint32_t *start_mask(message *m, const merkle_key *key, const xmss_address *address) {
    unsigned n = key->params.node_bytes / 4U;
    if (n == 8) {
        m->state = key->seed_state;
        m->skipped = BLOCK_WORDS;
        m->length = 0;
    } else {
        start(m, XMSS_PRF, n);
        append_bytes(m, key->seed, n);
    }
    uint32_t *place = append(m, address->words, ADDRESS_WORDS);
    pad(m);
    return place;
}

/* F of one node for each of the job's steps, or H of two nodes once. */
static void masked_hashes(uint32_t *values, message *m, const merkle_key *key, const xmss_job *job,
                          unsigned nodes) {
    unsigned n = key->params.node_bytes / 4U;
    uint32_t part[8];
    message mask;
    uint32_t *address = start_mask(&mask, key, &job->address);
    for (unsigned i = 0; i < nodes * n; i++) {
        values[i] = load_be32(job->in + 4 * i);
    }
    start(m, nodes == 1 ? XMSS_F : XMSS_H, n);
    uint32_t *parts = m->words + m->length;
    m->length += (1 + nodes) * n;
    pad(m);
    for (unsigned step = 0; step < (nodes == 1 ? job->steps : 1); step++) {
        address[STEP] = __builtin_bswap32(job->address.words[STEP] + step);
        address[KEY_AND_MASK] = 0;
        hash(part, &mask);
        for (unsigned i = 0; i < n; i++) {
            parts[i] = __builtin_bswap32(part[i]);
        }
        for (unsigned node = 0; node < nodes; node++) {
            address[KEY_AND_MASK] = __builtin_bswap32(node + 1);
            hash(part, &mask);
            for (unsigned i = 0; i < n; i++) {
                parts[(node + 1) * n + i] = __builtin_bswap32(part[i] ^ values[node * n + i]);
            }
        }
        hash(values, m);
    }
}

static void secret(uint32_t *values, message *m, const merkle_key *key, const xmss_job *job) {
    unsigned n = key->params.node_bytes / 4U;
    start(m, XMSS_PRF_KEYGEN, n);
    append_bytes(m, job->in, n);
    append_bytes(m, key->seed, n);
    append(m, job->address.words, ADDRESS_WORDS);
    pad(m);
    hash(values, m);
}

void cofferdam_xmss_sha2_run(const xmss_batch *batch) {
    uint32_t values[16] = {0};
    message m;
    for (const xmss_job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        if (batch->kind == JOB_SECRET) {
            secret(values, &m, batch->key, job);
        } else {
            masked_hashes(values, &m, batch->key, job, batch->kind == JOB_NODE ? 2 : 1);
        }
        for (unsigned i = 0; i < batch->key->params.node_bytes / 4U; i++) {
            store_be32(job->out + 4 * i, values[i]);
        }
        wipe_words(m.words, m.length);
    }
    wipe_words(values, 8);
}
