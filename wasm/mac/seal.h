/* The last step of EliMAC and LightMAC, which a back end provides. */
#ifndef COFFERDAM_MAC_SEAL_H
#define COFFERDAM_MAC_SEAL_H

#include "cofferdam/counter_sum.h"

void cofferdam_seal_import_key(cofferdam_final_key *key,
                               const uint8_t raw[COFFERDAM_AES_KEY_BYTES]);

/* Adds the padded rest of the message, at most 15 bytes, to the sum, and encrypts that in place. */
void cofferdam_seal(uint8_t sum[COFFERDAM_AES_BLOCK_BYTES], const cofferdam_final_key *key,
                    const uint8_t *rest, size_t length);

#endif
