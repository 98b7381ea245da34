/* The Cortex-M back ends are one routine each, which takes the round constants from C. */
#ifndef COFFERDAM_PRIMITIVES_SHA256_ASSEMBLY_H
#define COFFERDAM_PRIMITIVES_SHA256_ASSEMBLY_H

#include "cofferdam/sha256.h"
#include "primitives/sha256/constants.h"

void cofferdam_sha256_rounds(uint32_t state[8], const uint8_t *block, const uint32_t constants[64]);

#endif
