/* Only full AES on the raw key, so that a chip's engine can do all the work. */
#include "common/trace.h"
#include "mac/lightmac/terms.h"
#include "primitives/aes/block.h"

/* Each call expands the key, which in software costs less than two blocks do. */
enum { BATCH = 24 };

void cofferdam_lightmac_prepare(cofferdam_lightmac_key *key,
                                const uint8_t raw[COFFERDAM_AES_KEY_BYTES]) {
    memcpy(key->hash_key, raw, sizeof key->hash_key);
}

void cofferdam_lightmac_add(uint8_t sum[AES_BLOCK], const cofferdam_lightmac_key *key,
                            uint32_t done, const uint8_t *pieces, size_t count) {
    aes_block terms[BATCH];
    for (size_t i = 0; i < count; i += BATCH) {
        size_t taken = count - i < BATCH ? count - i : BATCH;
        for (size_t j = 0; j < taken; j++, pieces += PIECE_BYTES) {
            terms[j].words[0] = __builtin_bswap32(++done);
            load_words(terms[j].words + 1, pieces, PIECE_BYTES / 4);
        }
        TRACE("inputs", terms, taken * AES_BLOCK);
        cofferdam_aes128_encrypt((uint8_t *)terms, key->hash_key, (uint8_t *)terms, taken);
        TRACE("outputs", terms, taken * AES_BLOCK);
        const void *before = sum;
        for (size_t j = 0; j < taken; before = &terms[j++]) {
            add_block(&terms[j], before);
            TRACE("sums", &terms[j], AES_BLOCK);
        }
        store_block(sum, &terms[taken - 1]);
    }
    wipe_blocks(terms, count < BATCH ? count : BATCH);
}
