/* tag = AES(K2, the sum of AES(K1, number || piece) + the padded rest). */
#include "mac/counter_sum.h"
#include "mac/lightmac/terms.h"

static void add_pieces(uint8_t sum[16], const void *key, uint32_t done, const uint8_t *pieces,
                       size_t count) {
    cofferdam_lightmac_add(sum, key, done, pieces, count);
}

static const counter_mode mode = {PIECE_BYTES, add_pieces};

static void prepare(void *context, const uint8_t *raw) {
    cofferdam_lightmac_key *key = context;
    cofferdam_lightmac_prepare(key, raw);
    cofferdam_seal_import_key(&key->final_key, raw + COFFERDAM_AES_KEY_BYTES);
}

DEFINE_COUNTER_SUM_METHODS(lightmac, mode)

const cofferdam_mac cofferdam_lightmac = {
    MAC_TYPES(lightmac),
    .key_bytes = COFFERDAM_LIGHTMAC_KEY_BYTES,
    .min_tag_bytes = MIN_TAG_BYTES,
    .tag_bytes = COFFERDAM_LIGHTMAC_TAG_BYTES,
    .max_message_bytes = COFFERDAM_LIGHTMAC_MAX_MESSAGE_BYTES,
    .prepare = prepare,
    .whole = whole,
    .start = start,
    .absorb = add_part,
    .finish = finish,
};

DEFINE_NONCELESS_CALLS(lightmac, COFFERDAM_LIGHTMAC_KEY_BYTES)
