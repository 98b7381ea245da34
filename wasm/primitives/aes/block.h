/* A block as words, for the sums and copies around AES, which cost as much as a round in bytes. */
#ifndef COFFERDAM_AES_BLOCK_H
#define COFFERDAM_AES_BLOCK_H

#include "common/bytes.h"
#include "common/wipe.h"

typedef struct __attribute__((may_alias)) {
    uint32_t words[4];
} aes_block;

#define BLOCK_INLINE static inline __attribute__((always_inline))
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name to declare
#define FOR_EACH_COLUMN(c) _Pragma("GCC unroll 4") for (size_t c = 0; (c) < 4; (c)++)

/* A core without unaligned loads is four times as fast when it may take whole words. */
#if defined(__arm__) && !defined(__ARM_FEATURE_UNALIGNED)
#define IS_WORD_ALIGNED(pointer) ((uintptr_t)(pointer) % 4 == 0)
#else
#define IS_WORD_ALIGNED(pointer) 0
#endif
typedef uint32_t __attribute__((may_alias)) aligned32;

/* Reads `count` words, at most four. */
BLOCK_INLINE void load_words(uint32_t *words, const uint8_t *bytes, size_t count) {
    if (IS_WORD_ALIGNED(bytes)) {
        FOR_EACH_COLUMN(c) {
            if (c < count) {
                words[c] = ((const aligned32 *)bytes)[c];
            }
        }
    } else {
        FOR_EACH_COLUMN(c) {
            if (c < count) {
                words[c] = load_le32(bytes + 4 * c);
            }
        }
    }
}

BLOCK_INLINE void store_block(uint8_t *bytes, const aes_block *block) {
    if (IS_WORD_ALIGNED(bytes)) {
        FOR_EACH_COLUMN(c) {
            ((aligned32 *)bytes)[c] = block->words[c];
        }
    } else {
        FOR_EACH_COLUMN(c) {
            store_le32(bytes + 4 * c, block->words[c]);
        }
    }
}

/* sum += the 16 bytes at `term`. */
BLOCK_INLINE void add_block(aes_block *sum, const void *term) {
    if (IS_WORD_ALIGNED(term)) {
        FOR_EACH_COLUMN(c) {
            sum->words[c] ^= ((const aligned32 *)term)[c];
        }
    } else {
        FOR_EACH_COLUMN(c) {
            sum->words[c] ^= load_le32((const uint8_t *)term + 4 * c);
        }
    }
}

BLOCK_INLINE void wipe_blocks(aes_block *blocks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        FOR_EACH_COLUMN(c) {
            wipe_words(&blocks[i].words[c], 1);
        }
    }
}

#endif
