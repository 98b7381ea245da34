#include "common/trace.h"
#include "mac/elimac/elihash.h"
#include "primitives/aes/block.h"

/* Enough blocks at once that the calls of AES cost little beside its rounds. */
enum { BATCH = 8 };

void cofferdam_elihash_prepare(cofferdam_elihash_key *key) {
    (void)key;
}

/* Turns `count` subkeys into their blocks' terms, in place, and adds those to the sum. */
static void add_terms(uint8_t sum[AES_BLOCK], const cofferdam_elihash_key *key, aes_block *terms,
                      const uint8_t *blocks, size_t count) {
    TRACE("subkeys", terms, count * AES_BLOCK);
    for (size_t i = 0; i < count; i++) {
        add_block(&terms[i], blocks + i * AES_BLOCK);
    }
    TRACE("inputs", terms, count * AES_BLOCK);
    cofferdam_aes_encrypt_rounds((uint8_t *)terms, &key->zero_schedule, (uint8_t *)terms, count,
                                 TERM_ROUNDS);
    TRACE("outputs", terms, count * AES_BLOCK);
    const void *before = sum;
    for (size_t i = 0; i < count; before = &terms[i++]) {
        add_block(&terms[i], before);
        TRACE("sums", &terms[i], AES_BLOCK);
    }
    store_block(sum, &terms[count - 1]);
}

void cofferdam_elihash_add_stored(uint8_t sum[AES_BLOCK], const cofferdam_elihash_key *key,
                                  const uint8_t *subkeys, const uint8_t *blocks, size_t count) {
    aes_block terms[BATCH];
    for (size_t i = 0; i < count; i += BATCH) {
        size_t taken = count - i < BATCH ? count - i : BATCH;
        for (size_t j = 0; j < taken; j++) {
            load_words(terms[j].words, subkeys + (i + j) * AES_BLOCK, 4);
        }
        add_terms(sum, key, terms, blocks + i * AES_BLOCK, taken);
    }
    wipe_blocks(terms, count < BATCH ? count : BATCH);
}

void cofferdam_elihash_add_fresh(uint8_t sum[AES_BLOCK], const cofferdam_elihash_key *key,
                                 uint32_t done, const uint8_t *blocks, size_t count) {
    aes_block terms[BATCH];
    for (size_t i = 0; i < count; i += BATCH) {
        size_t taken = count - i < BATCH ? count - i : BATCH;
        for (size_t j = 0; j < taken; j++) {
            uint32_t number = __builtin_bswap32(++done);
            FOR_EACH_COLUMN(c) {
                terms[j].words[c] = number;
            }
        }
        cofferdam_aes_encrypt_rounds((uint8_t *)terms, &key->subkey_schedule, (uint8_t *)terms,
                                     taken, SUBKEY_ROUNDS);
        add_terms(sum, key, terms, blocks + i * AES_BLOCK, taken);
    }
    wipe_blocks(terms, count < BATCH ? count : BATCH);
}
