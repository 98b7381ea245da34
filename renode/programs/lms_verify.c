/*
 * HSS with SHA-256.
 *
 * Input: a public key, then messages of 32 bytes, each with a signature. Keys and signatures follow
 * their lengths.
 * Output: the size of the key context, then 1 or 0 for each signature.
 */
#include "cofferdam/lms.h"
#include "host.h"

static cofferdam_lms_public_key key;
static uint8_t bytes[COFFERDAM_HSS_SIGNATURE_BYTES(32, 10, 4, 2)];

int main(void) {
    size_t length = host_read_sized(bytes, sizeof bytes);
    host_check(cofferdam_hss_import_public_key(&key, &cofferdam_lms_sha2, bytes, length));
    host_write_word(sizeof key);

    while (host_remaining() > 0) {
        uint8_t message[32];
        host_read(message, sizeof message);
        length = host_read_sized(bytes, sizeof bytes);
        host_write_word(cofferdam_lms_verify(&key, message, sizeof message, bytes, length));
    }
    return 0;
}
