/* What keys and halves that live in a store need besides. */
#include "cofferdam/halves.h"
#include "common/format.h"
#include "exports/host.h"
#include "pairing/kem/elements.h"

static const char answer_type[] = "CDha";
enum { ANSWER_VERSION = 1 };

cofferdam_status EXPORT(tagger_refresh)(cofferdam_pairing_mac_tagger *tagger) {
    return cofferdam_pairing_mac_refresh(tagger, &host_random);
}

cofferdam_status EXPORT(secret_key_refresh)(cofferdam_kem_secret_key *key) {
    return cofferdam_kem_refresh(key, &host_random);
}

cofferdam_status EXPORT(public_key_of)(cofferdam_kem_public_key *public_key,
                                       const cofferdam_kem_secret_key *key) {
    return cofferdam_kem_public_key_of(public_key, key);
}

/* Lets a malformed ciphertext be refused before the shares are so much as read. */
cofferdam_status EXPORT(check_ciphertext)(const uint8_t *ciphertext, size_t length) {
    cofferdam_g2 point;
    bool valid = cofferdam_kem_decode_ciphertext(&point, ciphertext, length);
    return valid ? COFFERDAM_OK : COFFERDAM_INVALID_ENCODING;
}

void EXPORT(seal_answer)(uint8_t *answer, size_t length) {
    cofferdam_format_seal(answer, length, answer_type, ANSWER_VERSION);
}

bool EXPORT(is_answer)(const uint8_t *answer, size_t length) {
    return cofferdam_format_check(answer, length, answer_type, ANSWER_VERSION);
}
