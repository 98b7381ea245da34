/* About 3,000 instructions of a table cipher, for both trace recorders. */
#include <stdint.h>

uint8_t key[16], text[16], table[256];

__attribute__((noipa)) void encrypt(void) {
    volatile uint8_t *state = text;
    for (int round = 0; round < 15; round++) {
        for (int i = 0; i < 16; i++)
            state[i] = table[state[i] ^ key[i]] ^ state[(i + 5) & 15];
    }
}

int main(void) {
    for (int i = 0; i < 256; i++)
        table[i] = 167 * i + 13;
    encrypt();
    return 0;
}
