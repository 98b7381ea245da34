/*
 * Input: a key, then for each call a length and that many bytes.
 * Output: each call's ciphertext.
 */
#include "cofferdam/aes.h"
#include "host.h"

static _Alignas(4) uint8_t key[COFFERDAM_AES_KEY_BYTES], blocks[1024];

int main(void) {
    host_read(key, sizeof key);
    while (host_remaining() > 0) {
        size_t length = host_read_sized(blocks, sizeof blocks);
        cofferdam_aes128_encrypt(blocks, key, blocks, length / COFFERDAM_AES_BLOCK_BYTES);
        host_write(blocks, length);
    }
    return 0;
}
