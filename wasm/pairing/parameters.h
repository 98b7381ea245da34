/*
 * What a key is for, and how every secret export begins. The stored layouts in this folder are
 * structs of bytes, so they have no padding and need no alignment.
 */
#ifndef COFFERDAM_PAIRING_PARAMETERS_H
#define COFFERDAM_PAIRING_PARAMETERS_H

#include "cofferdam/pairing_mac.h"
#include "common/format.h"

enum { PAIRING_FORMAT_VERSION = 1 };

/* What a key computes. A wiped context has OUTPUT_NONE. */
enum {
    OUTPUT_NONE = 0,
    OUTPUT_DIGEST = COFFERDAM_TAG_DIGEST,
    OUTPUT_ELEMENT = COFFERDAM_TAG_ELEMENT,
    OUTPUT_SECRET = 3
};

typedef struct {
    uint8_t header[FORMAT_HEADER_BYTES];
    uint8_t curve;
    uint8_t output;
    uint8_t sampler;
} stored_parameters;

static inline bool is_tag_format(unsigned output) {
    return output == OUTPUT_DIGEST || output == OUTPUT_ELEMENT;
}

static inline bool is_sampler(unsigned sampler) {
    return sampler >= COFFERDAM_SAMPLER_ENCODING && sampler <= COFFERDAM_SAMPLER_SCALAR;
}

static inline bool are_known(const stored_parameters *stored) {
    return stored->curve == COFFERDAM_CURVE && is_sampler(stored->sampler) &&
           (is_tag_format(stored->output) || stored->output == OUTPUT_SECRET);
}

static inline size_t output_bytes(unsigned output) {
    return output == OUTPUT_ELEMENT ? COFFERDAM_GT_BYTES : COFFERDAM_SHA256_BYTES;
}

/* Whether a key with this output is live, and its results have this length. */
static inline cofferdam_status check_output(uint8_t output, size_t length) {
    if (output == OUTPUT_NONE) {
        return COFFERDAM_DESTROYED;
    }
    return length == output_bytes(output) ? COFFERDAM_OK : COFFERDAM_INVALID_ARGUMENT;
}

/* Writes the header, the parameters and the checksum around a body that is in place. */
void cofferdam_parameters_seal(uint8_t *bytes, size_t length, const char *type, uint8_t output,
                               uint8_t sampler);

/* Whether `bytes` are a whole export of this type, on this curve, with known parameters. */
bool cofferdam_parameters_check(const uint8_t *bytes, size_t length, const char *type,
                                size_t expected_length);

/* Ends an import: wipes the stack, and the context too unless the bytes were valid. */
cofferdam_status cofferdam_import_verdict(bool valid, void *context, size_t size);

#endif
