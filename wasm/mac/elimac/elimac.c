/* tag = AES(K2, EliHash(K1, all blocks but the last) + the last block), after padding. */
#include "mac/counter_sum.h"
#include "mac/elimac/elihash.h"

static void add_blocks(uint8_t sum[16], const void *key, uint32_t done, const uint8_t *blocks,
                       size_t count) {
    cofferdam_elihash_add(sum, &((const cofferdam_elimac_key *)key)->hash, done, blocks, count);
}

static const counter_mode mode = {AES_BLOCK, add_blocks};

static void prepare(void *context, const uint8_t *raw) {
    cofferdam_elimac_key *key = context;
    cofferdam_elihash_import_key(&key->hash, raw);
    cofferdam_seal_import_key(&key->final_key, raw + COFFERDAM_AES_KEY_BYTES);
}

DEFINE_COUNTER_SUM_METHODS(elimac, mode)

const cofferdam_mac cofferdam_elimac = {
    MAC_TYPES(elimac),
    .key_bytes = COFFERDAM_ELIMAC_KEY_BYTES,
    .min_tag_bytes = MIN_TAG_BYTES,
    .tag_bytes = COFFERDAM_ELIMAC_TAG_BYTES,
    .max_message_bytes = COFFERDAM_ELIMAC_MAX_MESSAGE_BYTES,
    .prepare = prepare,
    .whole = whole,
    .start = start,
    .absorb = add_part,
    .finish = finish,
};

DEFINE_NONCELESS_CALLS(elimac, COFFERDAM_ELIMAC_KEY_BYTES)

cofferdam_status cofferdam_elimac_precompute(uint8_t *table, cofferdam_elimac_key *key,
                                             size_t length) {
    if (key_tag_length(&cofferdam_elimac, key) == 0) {
        return COFFERDAM_DESTROYED;
    }
    if (length > cofferdam_elimac.max_message_bytes) {
        return COFFERDAM_LIMIT_EXCEEDED;
    }
    cofferdam_elihash_precompute(table, &key->hash, (uint32_t)(length / AES_BLOCK));
    return COFFERDAM_OK;
}
