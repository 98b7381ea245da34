#include "common/bytes.h"
#include "common/trace.h"
#include "mac/seal.h"

void cofferdam_seal_import_key(cofferdam_final_key *key,
                               const uint8_t raw[COFFERDAM_AES_KEY_BYTES]) {
    memcpy(key->raw, raw, sizeof key->raw);
}

void cofferdam_seal(uint8_t sum[COFFERDAM_AES_BLOCK_BYTES], const cofferdam_final_key *key,
                    const uint8_t *rest, size_t length) {
    xor_bytes(sum, sum, rest, length);
    sum[length] ^= 0x80;
    TRACE("cipher input", sum, COFFERDAM_AES_BLOCK_BYTES);
    cofferdam_aes128_encrypt(sum, key->raw, sum, 1);
    TRACE("cipher output", sum, COFFERDAM_AES_BLOCK_BYTES);
}
