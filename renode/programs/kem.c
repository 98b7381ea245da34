/*
 * Input: a sampler, or 0 and then the exports of a public and a secret key; then randomness.
 * With PROVEN it runs BEG-KEM as the paper proves it, whatever the sampler.
 * Output: the sizes of the two contexts, a ciphertext, the secret as encapsulated and as
 * decapsulated, and both exports as they are after that.
 */
#include "cofferdam/kem.h"
#include "host.h"

#ifdef PROVEN
#include "pairing/kem/proven.h"
#undef cofferdam_kem_generate_key
#define cofferdam_kem_generate_key(public_key, secret_key, sampler, random)                        \
    cofferdam_proven_kem_generate_key(public_key, secret_key, random)
#define cofferdam_kem_decapsulate cofferdam_proven_kem_decapsulate
#endif

static const cofferdam_random entropy = {host_random, NULL};
static cofferdam_kem_public_key public_key;
static cofferdam_kem_secret_key secret_key;
static uint8_t bytes[COFFERDAM_KEM_SECRET_KEY_BYTES];

static void import_keys(void) {
    host_read(bytes, COFFERDAM_KEM_PUBLIC_KEY_BYTES);
    host_check(cofferdam_kem_import_public_key(&public_key, bytes, COFFERDAM_KEM_PUBLIC_KEY_BYTES));
    host_read(bytes, COFFERDAM_KEM_SECRET_KEY_BYTES);
    host_check(cofferdam_kem_import_secret_key(&secret_key, bytes, COFFERDAM_KEM_SECRET_KEY_BYTES));
}

static void export_keys(void) {
    host_check(cofferdam_kem_export_public_key(bytes, &public_key));
    host_write_sized(bytes, COFFERDAM_KEM_PUBLIC_KEY_BYTES);
    host_check(cofferdam_kem_export_secret_key(bytes, &secret_key));
    host_write_sized(bytes, COFFERDAM_KEM_SECRET_KEY_BYTES);
}

int main(void) {
    uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES];
    uint8_t sent[COFFERDAM_KEM_SHARED_SECRET_BYTES], received[sizeof sent];
    cofferdam_sampler sampler = host_read_word();
    if (sampler == 0)
        import_keys();
    else
        host_check(cofferdam_kem_generate_key(&public_key, &secret_key, sampler, &entropy));

    host_check(cofferdam_kem_encapsulate(ciphertext, sent, &public_key, &entropy));
    host_check(
        cofferdam_kem_decapsulate(received, &secret_key, ciphertext, sizeof ciphertext, &entropy));

    host_write_word(sizeof public_key);
    host_write_word(sizeof secret_key);
    host_write_sized(ciphertext, sizeof ciphertext);
    host_write_sized(sent, sizeof sent);
    host_write_sized(received, sizeof received);
    export_keys();
    return 0;
}
