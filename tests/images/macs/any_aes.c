/*
 * Input, for each case: an offset, a key, a number of rounds, and sized blocks.
 * Output: the blocks, encrypted in place at that offset, and the 16 bytes that follow them.
 */
#include <string.h>

#include "host.h"
#include "primitives/aes/rounds.h"

int main(void) {
    while (host_remaining() > 0) {
        _Alignas(4) uint8_t key[20], space[8 * AES_BLOCK];
        memset(space, 0xaa, sizeof space);
        size_t offset = host_read_word();
        host_read(key + offset, COFFERDAM_AES_KEY_BYTES);
        unsigned rounds = host_read_word();
        uint8_t *blocks = space + offset;
        size_t length = host_read_sized(blocks, 6 * AES_BLOCK);
        cofferdam_aes_schedule schedule;
        cofferdam_aes_expand(&schedule, key + offset);
        cofferdam_aes_encrypt_rounds(blocks, &schedule, blocks, length / AES_BLOCK, rounds);
        host_write_sized(blocks, length + AES_BLOCK);
    }
    return 0;
}
