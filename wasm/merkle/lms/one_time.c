/* The secret side of LM-OTS (RFC 8554, section 4), with both derivations. */
#include "merkle/lms/signing.h"

/* No chain has a step with this number (RFC 8554, appendix A), or a number as high as these uses.
 */
enum { DERIVE = 0xff, USE_RANDOMISER = 0xfffd, USE_TREE_SEED = 0xfffe };

void cofferdam_lms_run(const lms_batch *batch) {
    size_t n = batch->key->params.node_bytes;
    lms_input input;
    for (const lms_job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        lms_address(input.bytes, batch->id, job->leaf, job->use);
        input.bytes[INPUT_STEP] = (uint8_t)job->step;
        memcpy(input.bytes + INPUT_VALUE, job->in, n);
        batch->key->scheme->lms->hash->walk(&input, n, job->steps);
        memcpy(job->out, input.bytes + INPUT_VALUE, n);
    }
    cofferdam_wipe(input.bytes + INPUT_VALUE, n);
}

static lms_batch batch_for(const merkle_key *key, merkle_position at) {
    lms_batch batch = {.key = key};
    cofferdam_lms_tree_id(batch.id, key, at);
    return batch;
}

static void finish_jobs(lms_batch *batch) {
    if (batch->count > 0) {
        batch->key->scheme->lms->run(batch);
        batch->count = 0;
    }
}

static void add_job(lms_batch *batch, lms_job job) {
    batch->jobs[batch->count++] = job;
    if (batch->count == MERKLE_LANES) {
        finish_jobs(batch);
    }
}

/* Queues one step of the generator. `link` goes last, as that job overwrites the input. */
static void add_generator_step(lms_batch *batch, uint8_t *output, uint8_t *link, uint32_t leaf,
                               merkle_chain chain, unsigned position) {
    unsigned use = (unsigned)chain << 12 | position << 1;
    if (output != NULL) {
        add_job(batch, (lms_job){leaf, use | 1, DERIVE, 1, output, link});
    }
    add_job(batch, (lms_job){leaf, use, DERIVE, 1, link, link});
}

void cofferdam_lms_generate(uint8_t *output, uint8_t *link, const merkle_key *key,
                            merkle_chain chain, merkle_position at) {
    lms_batch batch = batch_for(key, at);
    add_generator_step(&batch, output, link, leaf_in_tree(&key->params, at), chain, 0);
    finish_jobs(&batch);
}

/* With SP 800-208's derivation, turns the top tree's SEED into that of the batch's tree. */
static void enter_tree(uint8_t *seed, lms_batch *batch, merkle_position at) {
    if (at.layer + 1 < batch->key->params.layers) {
        add_job(batch, (lms_job){0, USE_TREE_SEED, DERIVE, 1, seed, seed});
        finish_jobs(batch);
    }
}

void cofferdam_lms_randomiser(uint8_t *out, const merkle_key *key, const uint8_t *master,
                              merkle_position at) {
    lms_batch batch = batch_for(key, at);
    memcpy(out, master, key->params.node_bytes);
    enter_tree(out, &batch, at);
    add_job(&batch, (lms_job){leaf_in_tree(&key->params, at), USE_RANDOMISER, DERIVE, 1, out, out});
    finish_jobs(&batch);
}

/* Neighbouring one-time keys, whose secrets are drawn chain by chain. */
typedef struct {
    lms_batch batch;
    bool is_chained;
    uint32_t first;
    unsigned count;
    uint8_t links[MERKLE_LANES][MAX_NODE];
} one_time_keys;

static void open_keys(one_time_keys *keys, const cofferdam_merkle_signer *signer,
                      merkle_position first, const uint8_t *seeds, unsigned count) {
    const merkle_key *key = &signer->public_key;
    keys->batch = batch_for(key, first);
    keys->is_chained = signer->options.derivation == COFFERDAM_MERKLE_CHAINED;
    keys->first = leaf_in_tree(&key->params, first);
    keys->count = count;
    for (unsigned k = 0; k < count; k++) {
        memcpy(keys->links[k], seeds + k * key->params.node_bytes, key->params.node_bytes);
        if (!keys->is_chained) {
            enter_tree(keys->links[k], &keys->batch, first);
        }
    }
}

/* The starts of the chains from `from` up to `to`: for each chain, that of each key. */
static void draw_secrets(uint8_t *values, one_time_keys *keys, unsigned from, unsigned to) {
    lms_batch *batch = &keys->batch;
    for (unsigned i = from; i < to; i++) {
        for (unsigned k = 0; k < keys->count; k++, values += batch->key->params.node_bytes) {
            if (keys->is_chained) {
                /* Position 0 gave the randomiser, before the seed came here. */
                add_generator_step(batch, values, keys->links[k], keys->first + k, CHAIN_OF_SECRETS,
                                   i + 1);
            } else {
                add_job(batch, (lms_job){keys->first + k, i, DERIVE, 1, values, keys->links[k]});
            }
        }
        if (keys->is_chained) {
            finish_jobs(batch);
        }
    }
    finish_jobs(batch);
}

/* Hashes the ends of the chains from `from` up to `to`, which must be few enough for one batch. */
static void absorb_ends(cofferdam_merkle_hash *hashes, one_time_keys *keys, unsigned from,
                        unsigned to) {
    const merkle_key *key = keys->batch.key;
    size_t n = key->params.node_bytes;
    unsigned total = (to - from) * keys->count;
    /* The chains overwrite these secrets with their public ends. */
    uint8_t values[MERKLE_LANES * MAX_NODE];
    draw_secrets(values, keys, from, to);
    for (unsigned j = 0; j < total; j++) {
        add_job(&keys->batch, (lms_job){keys->first + j % keys->count, from + j / keys->count, 0,
                                        last_digit(&key->params), values + j * n, values + j * n});
    }
    finish_jobs(&keys->batch);
    for (unsigned j = 0; j < total; j++) {
        key->scheme->hash->update(&hashes[j % keys->count], values + j * n, n);
    }
}

void cofferdam_lms_leaves(uint8_t *out, const cofferdam_merkle_signer *signer,
                          merkle_position first, const uint8_t *seeds, unsigned count) {
    const cofferdam_merkle_params *params = &signer->options.params;
    const merkle_hash_function *function = signer->signing->scheme->hash;
    unsigned chains = cofferdam_winternitz_chains(params), together = MERKLE_LANES / count;
    cofferdam_merkle_hash hashes[MERKLE_LANES];
    one_time_keys keys;
    open_keys(&keys, signer, first, seeds, count);
    for (unsigned k = 0; k < count; k++) {
        cofferdam_lms_start(&hashes[k], function, keys.batch.id, keys.first + k, D_PBLC);
    }
    for (unsigned i = 0; i < chains; i += together) {
        absorb_ends(hashes, &keys, i, i + together < chains ? i + together : chains);
    }
    for (unsigned k = 0; k < count; k++, out += params->node_bytes) {
        function->final(out, params->node_bytes, &hashes[k]);
        cofferdam_lms_node(out, &hashes[k], function, params->node_bytes, keys.batch.id,
                           last_leaf(params) + 1 + keys.first + k, out, NULL);
    }
    cofferdam_wipe(keys.links, sizeof keys.links);
}

void cofferdam_lms_sign(uint8_t *chains, const cofferdam_merkle_signer *signer, merkle_position at,
                        const uint8_t *seed, const uint8_t *digest) {
    const cofferdam_merkle_params *params = &signer->options.params;
    unsigned count = cofferdam_winternitz_chains(params);
    uint8_t digits[LMS_MAX_CHAINS];
    one_time_keys keys;
    open_keys(&keys, signer, at, seed, 1);
    draw_secrets(chains, &keys, 0, count);
    cofferdam_wipe(keys.links, sizeof keys.links);
    cofferdam_winternitz_digits(digits, params, digest);
    /* In order of length, so that the lanes of a batch end together. */
    for (unsigned steps = last_digit(params); steps > 0; steps--) {
        for (unsigned i = 0; i < count; i++) {
            if (digits[i] == steps) {
                uint8_t *value = chains + i * params->node_bytes;
                add_job(&keys.batch, (lms_job){keys.first, i, 0, steps, value, value});
            }
        }
    }
    finish_jobs(&keys.batch);
}
