#include "check.h"
#include "common/multiply.h"

int main(void) {
    uint32_t seed = 1;
    uint32_t words[300] = {0, 1, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xffff0000, 0xffffffff};
    seeded_bytes(&seed, (uint8_t *)(words + 8), sizeof words - 8 * sizeof *words);
    for (size_t i = 0; i < 300; i++) {
        for (size_t j = 0; j < 300; j++) {
            CHECK(word_product(words[i], words[j]) == (uint64_t)words[i] * words[j]);
            CHECK(low_product(words[i], words[j]) == words[i] * words[j]);
        }
    }
    return 0;
}
