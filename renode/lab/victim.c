/*
 * The device that the lab's first chapter attacks: the start of a textbook AES, with and without
 * masks, and two ways to compare tags. It leaks on purpose, and is no part of the library.
 */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KEPT __attribute__((noipa))

enum { BLOCK = 16, TAG = 8 };

uint8_t key[BLOCK], key_shares[2][BLOCK], text[BLOCK], masks[2];
static uint8_t sbox[256], masked_sbox[256];
/* Volatile, so that the compiler keeps each step, and never joins the two shares. */
static volatile uint8_t state[BLOCK];

/* The inverse in GF(2^8), found among the powers of 3, then an affine map. */
static void make_sbox(void) {
    uint8_t powers[255] = {1};
    for (size_t i = 1; i < 255; i++) {
        unsigned last = powers[i - 1];
        powers[i] = (uint8_t)(last ^ (last << 1) ^ (last >> 7) * 0x1b);
    }
    sbox[0] = 0x63;
    for (size_t i = 0; i < 255; i++) {
        unsigned x = powers[(255 - i) % 255];
        x ^= (x << 1) ^ (x << 2) ^ (x << 3) ^ (x << 4);
        sbox[powers[i]] = (uint8_t)(x ^ (x >> 8) ^ 0x63);
    }
}

KEPT static void sub_bytes(const uint8_t *table) {
    for (size_t i = 0; i < BLOCK; i++) {
        state[i] = table[state[i]];
    }
}

KEPT static void plain_round(void) {
    for (size_t i = 0; i < BLOCK; i++) {
        state[i] = text[i] ^ key[i];
    }
    sub_bytes(sbox);
}

/* The table takes a byte under the first mask, and gives its image under the second. */
KEPT static void masked_round(void) {
    for (size_t i = 0; i < 256; i++) {
        masked_sbox[i ^ masks[0]] = sbox[i] ^ masks[1];
    }
    for (size_t i = 0; i < BLOCK; i++) {
        state[i] = text[i] ^ masks[0];
        state[i] ^= key_shares[0][i];
        state[i] ^= key_shares[1][i];
    }
    sub_bytes(masked_sbox);
}

KEPT static bool equal_var(const uint8_t *a, const uint8_t *b, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (a[i] != b[i]) {
            return false;
        }
    }
    return true;
}

KEPT static bool equal(const uint8_t *a, const uint8_t *b, size_t length) {
    uint8_t difference = 0;
    for (size_t i = 0; i < length; i++) {
        difference |= a[i] ^ b[i];
    }
    return difference == 0;
}

int main(void) {
    make_sbox();
    plain_round();
    masked_round();

    /* Guesses whose first 0, 1, 2 and so on bytes are right. */
    const uint8_t tag[TAG] = {1, 2, 3, 4, 5, 6, 7, 8};
    uint8_t guess[TAG] = {0};
    for (size_t right = 0; right < TAG; right++) {
        if (equal_var(guess, tag, TAG) || equal(guess, tag, TAG)) {
            return 1;
        }
        guess[right] = tag[right];
    }
    return 0;
}
