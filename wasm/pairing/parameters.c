#include "pairing/parameters.h"

#include "pairing/group.h"

void cofferdam_parameters_seal(uint8_t *bytes, size_t length, const char *type, uint8_t output,
                               uint8_t sampler) {
    stored_parameters *stored = (stored_parameters *)bytes;
    stored->curve = COFFERDAM_CURVE;
    stored->output = output;
    stored->sampler = sampler;
    cofferdam_format_seal(bytes, length, type, PAIRING_FORMAT_VERSION);
}

bool cofferdam_parameters_check(const uint8_t *bytes, size_t length, const char *type,
                                size_t expected_length) {
    const stored_parameters *stored = (const stored_parameters *)bytes;
    return length == expected_length &&
           cofferdam_format_check(bytes, length, type, PAIRING_FORMAT_VERSION) && are_known(stored);
}

cofferdam_status cofferdam_import_verdict(bool valid, void *context, size_t size) {
    cofferdam_group_wipe_stack();
    if (valid) {
        return COFFERDAM_OK;
    }
    cofferdam_wipe(context, size);
    return COFFERDAM_INVALID_ENCODING;
}
