/* CBC-MAC: OpenSSL's CCM on Noekeon, with the message as associated data. */
#include "rival.h"

#include "modes/modes_local.h"

static uint32_t cipher_key[4];
static CCM128_CONTEXT context;

void rival_import_key(const uint8_t raw[RIVAL_KEY_BYTES]) {
    load_cipher_key(cipher_key, raw);
    CRYPTO_ccm128_init(&context, RIVAL_TAG_BYTES, 15 - RIVAL_NONCE_BYTES, cipher_key,
                       encrypt_block);
}

void rival_tag(uint8_t tag[RIVAL_TAG_BYTES], const uint8_t *message, size_t length,
               const uint8_t nonce[RIVAL_NONCE_BYTES]) {
    CRYPTO_ccm128_setiv(&context, nonce, RIVAL_NONCE_BYTES, 0);
    CRYPTO_ccm128_aad(&context, message, length);
    CRYPTO_ccm128_encrypt(&context, NULL, NULL, 0);
    CRYPTO_ccm128_tag(&context, tag, RIVAL_TAG_BYTES);
}
