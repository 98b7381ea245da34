#include "common/bytes.h"
#include "merkle/xmss/xmss.h"

/* The length of the integer that sets each function apart. */
static size_t label_bytes(const merkle_key *key) {
    return key->params.node_bytes == 32 ? 32 : 4;
}

static void absorb(cofferdam_merkle_hash *hash, const merkle_key *key, const uint8_t *nodes,
                   unsigned count) {
    key->scheme->hash->update(hash, nodes, (size_t)count * key->params.node_bytes);
}

static void finish(uint8_t *out, cofferdam_merkle_hash *hash, const merkle_key *key) {
    key->scheme->hash->final(out, key->params.node_bytes, hash);
}

static void finish_with_address(uint8_t *out, cofferdam_merkle_hash *hash, const merkle_key *key,
                                const xmss_address *address) {
    uint8_t bytes[sizeof *address];
    for (unsigned i = 0; i < ADDRESS_WORDS; i++) {
        store_be32(bytes + 4 * i, address->words[i]);
    }
    key->scheme->hash->update(hash, bytes, sizeof bytes);
    finish(out, hash, key);
}

void cofferdam_xmss_absorb_integer(cofferdam_merkle_hash *hash, const merkle_key *key,
                                   uint64_t value, size_t length) {
    uint8_t bytes[32] = {0};
    store_be64(bytes + sizeof bytes - 8, value);
    key->scheme->hash->update(hash, bytes + sizeof bytes - length, length);
}

void cofferdam_xmss_start(cofferdam_merkle_hash *hash, const merkle_key *key, uint8_t prefix,
                          const uint8_t *secret) {
    key->scheme->hash->init(hash, key->params.node_bytes);
    cofferdam_xmss_absorb_integer(hash, key, prefix, label_bytes(key));
    absorb(hash, key, secret, 1);
}

void cofferdam_xmss_prefix(merkle_prefix *prefix, const merkle_key *key, uint64_t index,
                           const uint8_t *randomiser) {
    size_t n = key->params.node_bytes, label = label_bytes(key);
    *prefix = (merkle_prefix){.length = label + 3 * n};
    prefix->bytes[label - 1] = XMSS_H_MSG;
    memcpy(prefix->bytes + label, randomiser, n);
    memcpy(prefix->bytes + label + n, key->root, n);
    store_be64(prefix->bytes + prefix->length - 8, index);
}

/* F of one node or H of two, under the address's key and masks. */
static void masked_hash(uint8_t *out, const merkle_key *key, xmss_address address,
                        const uint8_t *in, unsigned nodes) {
    size_t n = key->params.node_bytes;
    cofferdam_merkle_hash hash;
    uint8_t parts[3 * MAX_NODE];
    for (unsigned i = 0; i <= nodes; i++) {
        address.words[KEY_AND_MASK] = i;
        cofferdam_xmss_start(&hash, key, XMSS_PRF, key->seed);
        finish_with_address(parts + i * n, &hash, key, &address);
    }
    xor_bytes(parts + n, parts + n, in, nodes * n);
    cofferdam_xmss_start(&hash, key, nodes == 1 ? XMSS_F : XMSS_H, parts);
    absorb(&hash, key, parts + n, nodes);
    finish(out, &hash, key);
    cofferdam_wipe(parts + n, n);
}

static void run_chain(const merkle_key *key, xmss_job job) {
    memmove(job.out, job.in, key->params.node_bytes);
    for (; job.steps > 0; job.steps--, job.address.words[STEP]++) {
        masked_hash(job.out, key, job.address, job.out, 1);
    }
}

static void run_secret(const merkle_key *key, const xmss_job *job) {
    cofferdam_merkle_hash hash;
    cofferdam_xmss_start(&hash, key, XMSS_PRF_KEYGEN, job->in);
    absorb(&hash, key, key->seed, 1);
    finish_with_address(job->out, &hash, key, &job->address);
}

void cofferdam_xmss_run(const xmss_batch *batch) {
    for (const xmss_job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        if (batch->kind == JOB_CHAIN) {
            run_chain(batch->key, *job);
        } else if (batch->kind == JOB_NODE) {
            masked_hash(job->out, batch->key, job->address, job->in, 2);
        } else {
            run_secret(batch->key, job);
        }
    }
}
