#include "common/ct.h"
#include "pairing/draw.h"
#include "pairing/kem/elements.h"
#include "pairing/parameters.h"

#undef cofferdam_kem_import_public_key

static const char type[] = "CDkp";

typedef struct {
    uint8_t header[FORMAT_HEADER_BYTES];
    uint8_t curve;
    uint8_t element[COFFERDAM_GT_BYTES];
    uint8_t checksum[FORMAT_CHECKSUM_BYTES];
} stored_public_key;

_Static_assert(sizeof(stored_public_key) == COFFERDAM_KEM_PUBLIC_KEY_BYTES,
               "the header gives the length of a public key's export");

cofferdam_status cofferdam_kem_import_public_key(cofferdam_kem_public_key *key,
                                                 const uint8_t *bytes, size_t length) {
    const stored_public_key *stored = (const stored_public_key *)bytes;
    cofferdam_group_setup();
    key->live = length == sizeof *stored &&
                cofferdam_format_check(bytes, length, type, PAIRING_FORMAT_VERSION) &&
                stored->curve == COFFERDAM_CURVE &&
                cofferdam_kem_decode_public(&key->element, stored->element);
    return key->live ? COFFERDAM_OK : COFFERDAM_INVALID_ENCODING;
}

cofferdam_status cofferdam_kem_export_public_key(uint8_t bytes[COFFERDAM_KEM_PUBLIC_KEY_BYTES],
                                                 const cofferdam_kem_public_key *key) {
    stored_public_key *stored = (stored_public_key *)bytes;
    if (!key->live) {
        return COFFERDAM_DESTROYED;
    }
    stored->curve = COFFERDAM_CURVE;
    cofferdam_gt_encode(stored->element, &key->element);
    cofferdam_format_seal(bytes, sizeof *stored, type, PAIRING_FORMAT_VERSION);
    return COFFERDAM_OK;
}

/* C = s g2 and Y = X^s. */
cofferdam_status cofferdam_kem_encapsulate(uint8_t ciphertext[COFFERDAM_KEM_CIPHERTEXT_BYTES],
                                           uint8_t secret[COFFERDAM_KEM_SHARED_SECRET_BYTES],
                                           const cofferdam_kem_public_key *key,
                                           const cofferdam_random *random) {
    struct {
        cofferdam_scalar scalar;
        cofferdam_g2 point;
        cofferdam_gt element;
    } work;
    uint8_t public_element[COFFERDAM_GT_BYTES];
    if (!key->live) {
        return COFFERDAM_DESTROYED;
    }
    if (!cofferdam_draw_scalar(&work.scalar, random)) {
        return COFFERDAM_RANDOM_FAILED;
    }
    cofferdam_g2_mul_generator(&work.point, &work.scalar);
    cofferdam_g2_encode(ciphertext, &work.point);
    /* The ciphertext is sent in the clear. */
    CT_DECLASSIFY(ciphertext, COFFERDAM_KEM_CIPHERTEXT_BYTES);
    cofferdam_gt_pow(&work.element, &key->element, &work.scalar);
    cofferdam_gt_encode(public_element, &key->element);
    cofferdam_kem_derive(secret, public_element, ciphertext, &work.element);
    cofferdam_wipe(&work, sizeof work);
    cofferdam_group_wipe_stack();
    return COFFERDAM_OK;
}
