#include "primitives/aes/block.h"
#include "primitives/aes/rounds.h"

void cofferdam_aes128_encrypt(uint8_t *out, const uint8_t key[COFFERDAM_AES_KEY_BYTES],
                              const uint8_t *in, size_t blocks) {
    cofferdam_aes_schedule schedule;
    cofferdam_aes_expand(&schedule, key);
    cofferdam_aes_encrypt_rounds(out, &schedule, in, blocks, AES_FULL_ROUNDS);
    /* A small C library's memset stores bytes, which would take a fifth of a one-block call. */
    wipe_blocks((aes_block *)&schedule, sizeof schedule / sizeof(aes_block));
}
