/*
 * The envelope of everything that is stored or sent between the halves of a key:
 *
 *     type (4 ASCII bytes) | format version (1) | parameters and body | checksum (8)
 *
 * The checksum is the start of the SHA-256 of all that precedes it. It catches damage, not forgery.
 * (pairing/stored_shares.c has other checks in its place.) src/runtime/format.ts lists the types.
 */
#ifndef COFFERDAM_COMMON_FORMAT_H
#define COFFERDAM_COMMON_FORMAT_H

#include "cofferdam/core.h"

enum { FORMAT_TYPE_BYTES = 4, FORMAT_HEADER_BYTES = 5, FORMAT_CHECKSUM_BYTES = 8 };

/* Writes the header and the checksum around a body that is in place. `length` counts all three. */
void cofferdam_format_seal(uint8_t *bytes, size_t length, const char *type, uint8_t version);

/* Whether `bytes` are a whole envelope of this type and version. */
bool cofferdam_format_check(const uint8_t *bytes, size_t length, const char *type, uint8_t version);

#endif
