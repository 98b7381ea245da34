#include "common/ct.h"
#include "pairing/group.h"
#include "pairing/mac/message.h"
#include "pairing/parameters.h"

#undef cofferdam_pairing_mac_import_verifier

static const char type[] = "CDpv";

typedef struct {
    stored_parameters parameters;
    uint8_t key[COFFERDAM_G1_BYTES];
    uint8_t checksum[FORMAT_CHECKSUM_BYTES];
} stored_verifier;

_Static_assert(sizeof(stored_verifier) == COFFERDAM_PAIRING_MAC_VERIFIER_BYTES,
               "the header gives the length of a verifier's export");

/* Under the identity every message has the same, known tag. */
static bool is_usable(const cofferdam_g1 *key) {
    uint32_t identity = cofferdam_g1_is_identity(key);
    /* No honest key is the identity, and the import is refused in plain view. */
    CT_DECLASSIFY(&identity, sizeof identity);
    return !identity;
}

cofferdam_status cofferdam_pairing_mac_import_verifier(cofferdam_pairing_mac_verifier *verifier,
                                                       const uint8_t *bytes, size_t length) {
    const stored_verifier *stored = (const stored_verifier *)bytes;
    cofferdam_group_setup();
    bool valid = cofferdam_parameters_check(bytes, length, type, sizeof *stored) &&
                 is_tag_format(stored->parameters.output) &&
                 cofferdam_g1_decode(&verifier->key, stored->key) && is_usable(&verifier->key);
    if (valid) {
        verifier->output = stored->parameters.output;
        verifier->sampler = stored->parameters.sampler;
    }
    return cofferdam_import_verdict(valid, verifier, sizeof *verifier);
}

cofferdam_status
cofferdam_pairing_mac_export_verifier(uint8_t bytes[COFFERDAM_PAIRING_MAC_VERIFIER_BYTES],
                                      const cofferdam_pairing_mac_verifier *verifier) {
    stored_verifier *stored = (stored_verifier *)bytes;
    if (verifier->output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    cofferdam_g1_encode(stored->key, &verifier->key);
    cofferdam_parameters_seal(bytes, sizeof *stored, type, verifier->output, verifier->sampler);
    cofferdam_group_wipe_stack();
    return COFFERDAM_OK;
}

cofferdam_status cofferdam_pairing_mac_final_basic(uint8_t *tag, size_t tag_length,
                                                   const cofferdam_pairing_mac_verifier *verifier,
                                                   const cofferdam_pairing_mac_stream *stream) {
    cofferdam_status status = check_output(verifier->output, tag_length);
    if (status != COFFERDAM_OK) {
        return status;
    }
    cofferdam_g2 point;
    cofferdam_g2_prepared prepared;
    cofferdam_gt element;
    cofferdam_message_point(&point, stream);
    cofferdam_g2_prepare(&prepared, &point, NULL);
    cofferdam_pairing(&element, &verifier->key, &prepared, NULL);
    cofferdam_message_tag(tag, &element, verifier->output);
    cofferdam_wipe(&element, sizeof element);
    cofferdam_group_wipe_stack();
    return COFFERDAM_OK;
}

cofferdam_status cofferdam_pairing_mac_basic_tag(uint8_t *tag, size_t tag_length,
                                                 const cofferdam_pairing_mac_verifier *verifier,
                                                 const uint8_t *message, size_t length) {
    cofferdam_pairing_mac_stream stream;
    cofferdam_message_absorb(&stream, message, length);
    return cofferdam_pairing_mac_final_basic(tag, tag_length, verifier, &stream);
}

bool cofferdam_pairing_mac_final_verify(const cofferdam_pairing_mac_verifier *verifier,
                                        const cofferdam_pairing_mac_stream *stream,
                                        const uint8_t *tag, size_t tag_length) {
    uint8_t expected[COFFERDAM_PAIRING_MAC_ELEMENT_BYTES];
    bool valid =
        cofferdam_pairing_mac_final_basic(expected, tag_length, verifier, stream) == COFFERDAM_OK &&
        cofferdam_ct_equal(expected, tag, tag_length);
    cofferdam_wipe(expected, sizeof expected);
    return valid;
}

bool cofferdam_pairing_mac_verify(const cofferdam_pairing_mac_verifier *verifier,
                                  const uint8_t *message, size_t length, const uint8_t *tag,
                                  size_t tag_length) {
    cofferdam_pairing_mac_stream stream;
    cofferdam_message_absorb(&stream, message, length);
    return cofferdam_pairing_mac_final_verify(verifier, &stream, tag, tag_length);
}
