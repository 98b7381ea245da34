/* Poly1305-Noekeon: OpenSSL's Poly1305, whose pad is the encryption of the nonce and four zeros. */
#include "rival.h"

#include "crypto/poly1305.h"
#include "poly1305/poly1305_local.h"

static uint32_t cipher_key[4];
static _Alignas(4) uint8_t r_and_pad[POLY1305_KEY_SIZE];
static POLY1305 context;

void rival_import_key(const uint8_t raw[RIVAL_KEY_BYTES]) {
    load_cipher_key(cipher_key, raw);
    memcpy(r_and_pad, raw + 16, 16);
}

void rival_tag(uint8_t tag[RIVAL_TAG_BYTES], const uint8_t *message, size_t length,
               const uint8_t nonce[RIVAL_NONCE_BYTES]) {
    _Alignas(4) uint8_t block[16] = {0};
    memcpy(block, nonce, RIVAL_NONCE_BYTES);
    encrypt_block(block, r_and_pad + 16, cipher_key);
    Poly1305_Init(&context, r_and_pad);
    Poly1305_Update(&context, message, length);
    Poly1305_Final(&context, tag);
}
