/*
 * SIGNING names the family.
 *
 * Input: the length of a state and its bytes, then messages of 32 bytes.
 * Output: the size of the signer; for each message, the leaves computed and the signature; then the
 * state.
 */
#include "cofferdam/lms.h"
#include "cofferdam/merkle_signer.h"
#include "host.h"

static cofferdam_merkle_signer signer;
static _Alignas(4) uint8_t state[8192];
static uint8_t signature[COFFERDAM_HSS_SIGNATURE_BYTES(32, 10, 4, 1)];

/* A device writes its flash here, at a cost that depends on the chip. */
static bool pretend_to_store(void *context, const uint8_t *bytes, size_t length) {
    (void)context, (void)bytes, (void)length;
    return true;
}

int main(void) {
    const cofferdam_merkle_store store = {pretend_to_store, NULL};
    size_t length = host_read_sized(state, sizeof state);
    host_check(cofferdam_merkle_open(&signer, &SIGNING, state, length, &store));
    host_write_word(sizeof signer);

    while (host_remaining() > 0) {
        uint8_t message[32];
        host_read(message, sizeof message);
        host_check(
            cofferdam_merkle_sign(signature, sizeof signature, &signer, message, sizeof message));
        host_write_word(cofferdam_merkle_leaves_computed(&signer));
        host_write_sized(signature, cofferdam_merkle_signature_bytes(&signer.public_key));
    }
    host_write_sized(state, length);
    return 0;
}
