/* What a Chaskey back end provides. */
#ifndef COFFERDAM_MAC_CHASKEY_ABSORB_H
#define COFFERDAM_MAC_CHASKEY_ABSORB_H

#include <stddef.h>
#include <stdint.h>

enum { BLOCK = 16, ROUNDS = 12 };

/* state = permutation(state + block), for each of `count` blocks, at least one, at any alignment.
 */
void cofferdam_chaskey_absorb(uint32_t state[4], const uint8_t *blocks, size_t count);

#endif
