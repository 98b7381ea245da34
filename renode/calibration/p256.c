/*
 * Input: a private key and a signing nonce, both little-endian, and a digest.
 * Output: the compressed public key, and the secret that the key shares with itself.
 */
#include "host.h"
#include "p256-cortex-m4.h"

static __attribute__((noinline)) void run(void) {
    uint32_t key[8], nonce[8], x[8], y[8], r[8], s[8];
    uint8_t digest[32], compressed[33], secret[32];
    host_read(key, sizeof key);
    host_read(nonce, sizeof nonce);
    host_read(digest, sizeof digest);

    host_require(p256_keygen(x, y, key));
    p256_point_to_octet_string_compressed(compressed, x, y);
    host_require(p256_octet_string_to_point(x, y, compressed, sizeof compressed));
    host_require(p256_sign(r, s, digest, sizeof digest, key, nonce));
    host_require(p256_verify(x, y, digest, sizeof digest, r, s));
    host_require(p256_ecdh_calc_shared_secret(secret, key, x, y));
    host_write(compressed, sizeof compressed);
    host_write(secret, sizeof secret);
}

int main(void) {
    *(volatile uint32_t *)0xE000ED88 |= 0xF << 20; /* the FPU */
    run();
    return 0;
}
