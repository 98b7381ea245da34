/* GMAC: OpenSSL's GCM on Noekeon, with the message as associated data. It indexes a secret table.
 */
#include "rival.h"

#include "modes/modes_local.h"

static uint32_t cipher_key[4];
static GCM128_CONTEXT context;

void rival_import_key(const uint8_t raw[RIVAL_KEY_BYTES]) {
    load_cipher_key(cipher_key, raw);
    CRYPTO_gcm128_init(&context, cipher_key, encrypt_block);
}

void rival_tag(uint8_t tag[RIVAL_TAG_BYTES], const uint8_t *message, size_t length,
               const uint8_t nonce[RIVAL_NONCE_BYTES]) {
    CRYPTO_gcm128_setiv(&context, nonce, RIVAL_NONCE_BYTES);
    CRYPTO_gcm128_aad(&context, message, length);
    CRYPTO_gcm128_tag(&context, tag, RIVAL_TAG_BYTES);
}
