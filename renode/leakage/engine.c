/*
 * The Merkle slides' device: the AES-based signer, on an unprotected AES that stands in for a
 * chip's engine. It works a byte at a time, from a table.
 *
 * Input: the S-box; a key; a number of blocks, and those blocks; how often to step the generator.
 * Output: each block's encryption, and then the generator's secret before each step.
 */
#include <string.h>

#include "host.h"
#include "merkle/mss/mss.h"

static uint8_t sbox[256];

static uint8_t twice(uint8_t a) {
    return (uint8_t)(a << 1 ^ (a >> 7) * 0x1b);
}

/* AddRoundKey, SubBytes and ShiftRows. The attacks record each block's first call. */
__attribute__((noipa)) static void substitute(uint8_t *out, const uint8_t *in, const uint8_t *key) {
    for (unsigned i = 0; i < BLOCK; i++) {
        out[13 * i % BLOCK] = sbox[in[i] ^ key[i]];
    }
}

static void mix_columns(uint8_t *out, const uint8_t *in) {
    for (unsigned i = 0; i < BLOCK; i++) {
        const uint8_t *column = in + i / 4 * 4;
        uint8_t sum = column[0] ^ column[1] ^ column[2] ^ column[3];
        out[i] = in[i] ^ sum ^ twice(in[i] ^ column[(i + 1) % 4]);
    }
}

static void next_round_key(uint8_t *key, uint8_t constant) {
    key[0] ^= constant;
    for (unsigned i = 0; i < BLOCK; i++) {
        key[i] ^= i < 4 ? sbox[key[12 + (i + 1) % 4]] : key[i - 4];
    }
}

static void encrypt_block(uint8_t *out, const uint8_t *key, const uint8_t *in) {
    uint8_t round_key[BLOCK], state[BLOCK], shifted[BLOCK], constant = 1;
    memcpy(round_key, key, BLOCK);
    memcpy(state, in, BLOCK);
    for (unsigned round = 0; round < 10; round++, constant = twice(constant)) {
        substitute(shifted, state, round_key);
        mix_columns(state, shifted);
        next_round_key(round_key, constant);
    }
    for (unsigned i = 0; i < BLOCK; i++) {
        out[i] = shifted[i] ^ round_key[i];
    }
}

void cofferdam_aes128_encrypt(uint8_t *out, const uint8_t key[COFFERDAM_AES_KEY_BYTES],
                              const uint8_t *in, size_t blocks) {
    uint8_t own_key[BLOCK];
    memcpy(own_key, key, BLOCK);
    for (size_t i = 0; i < blocks; i++) {
        encrypt_block(out + i * BLOCK, own_key, in + i * BLOCK);
    }
}

int main(void) {
    uint8_t key[BLOCK], block[BLOCK];
    host_read(sbox, sizeof sbox);
    host_read(key, sizeof key);
    for (uint32_t left = host_read_word(); left > 0; left--) {
        host_read(block, sizeof block);
        cofferdam_aes128_encrypt(block, key, block, 1);
        host_write(block, sizeof block);
    }
    for (uint32_t left = host_read_word(); left > 0; left--) {
        host_write(key, sizeof key);
        cofferdam_mss_signing.generate(block, key, NULL, 0, (merkle_position){0, 0});
    }
    return 0;
}
