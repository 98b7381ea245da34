/* A state with any header, index and counters opens and signs safely, or is refused. */
#include "merkle/signer/state.h"
#include "../reseal.h"

enum { LARGEST_STATE = 1 << 16 };

static bool store_nothing(void *context, const uint8_t *state, size_t length) {
    (void)context, (void)state, (void)length;
    return true;
}

static void open_and_sign(const cofferdam_merkle_signing *signing, const uint8_t *data,
                          size_t size) {
    uint8_t *state = resealed_copy(data, size);
    cofferdam_merkle_signer signer;
    cofferdam_merkle_store store = {store_nothing, NULL};
    if (cofferdam_merkle_open(&signer, signing, state, size, &store) == COFFERDAM_OK) {
        size_t length = cofferdam_merkle_signature_bytes(&signer.public_key);
        uint8_t *signature = malloc(length);
        uint64_t index = cofferdam_merkle_next_index(&signer);
        if (cofferdam_merkle_sign(signature, length, &signer, NULL, 0) != COFFERDAM_KEY_EXHAUSTED) {
            CHECK(cofferdam_merkle_open(&signer, signing, state, size, &store) == COFFERDAM_OK);
            CHECK(cofferdam_merkle_next_index(&signer) == index + 1);
        }
        free(signature);
    }
    free(state);
}

/* A changed header asks for another length, which mutation would rarely hit on. */
static void resize_and_sign(const cofferdam_merkle_signing *signing, const uint8_t *data,
                            size_t size) {
    static uint8_t resized[LARGEST_STATE];
    cofferdam_merkle_signer signer;
    memcpy(resized, data, STATE_BODY);
    size_t length = cofferdam_merkle_read_header(&signer, signing, resized);
    if (length != size && length <= LARGEST_STATE) {
        for (size_t i = STATE_BODY; i < length; i++) {
            resized[i] = data[i % size];
        }
        open_and_sign(signing, resized, length);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const cofferdam_merkle_signing *all[] = {
        &cofferdam_xmss_sha2_signing,    &cofferdam_xmss_shake256_signing,
        &cofferdam_mss_signing,          &cofferdam_lms_sha2_signing,
        &cofferdam_lms_shake256_signing, &cofferdam_hss_sha2_signing,
        &cofferdam_hss_shake256_signing};
    for (size_t i = 0; i < COFFERDAM_HSS_SHAKE256; i++) {
        open_and_sign(all[i], data, size);
        if (size >= STATE_BODY) {
            resize_and_sign(all[i], data, size);
        }
    }
    return 0;
}
