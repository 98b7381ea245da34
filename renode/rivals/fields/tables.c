#include "tables.h"

enum {
    ENTRIES = 1 << CHUNK_BITS,
    CHUNKS_IN_WORD = 32 / CHUNK_BITS,
    MODULUS = WORDS == 2 ? 0x1b : 0x87,
};

#define FOR_EACH_WORD(i) _Pragma("GCC unroll 4") for (size_t i = 0; i < WORDS; i++)

/* field_tables[n][chunk] = chunk * x^(n * CHUNK_BITS) * key. Each entry 0 stays zero. */
element field_tables[WORDS * CHUNKS_IN_WORD][ENTRIES];

static inline element times_x(element a) {
    uint32_t carry = (0 - (a.words[WORDS - 1] >> 31)) & MODULUS;
    FOR_EACH_WORD(i) {
        uint32_t top = a.words[i] >> 31;
        a.words[i] = (a.words[i] << 1) ^ carry;
        carry = top;
    }
    return a;
}

void field_build_tables(const element *key) {
    element power = *key;
    for (element *table = field_tables[0]; table != field_tables[WORDS * CHUNKS_IN_WORD];
         table += ENTRIES) {
        for (size_t bit = 1; bit < ENTRIES; bit *= 2) {
            FOR_EACH_WORD(i) table[bit].words[i] = power.words[i];
#pragma GCC unroll 2
            for (size_t lower = 1; lower < bit; lower++) {
                FOR_EACH_WORD(i)
                table[bit + lower].words[i] = power.words[i] ^ table[lower].words[i];
            }
            power = times_x(power);
        }
    }
}
