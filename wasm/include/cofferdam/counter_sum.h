/* The private state that EliMAC's and LightMAC's keys and streams embed. */
#ifndef COFFERDAM_COUNTER_SUM_H
#define COFFERDAM_COUNTER_SUM_H

#include "cofferdam/aes.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * The key of the AES call that ends a tag. On x86 it always has room for its round keys, so that
 * its size does not depend on the compiler's flags.
 */
typedef union {
#if defined(__x86_64__) || defined(__i386__)
    cofferdam_aes_schedule schedule;
#endif
    uint8_t raw[COFFERDAM_AES_KEY_BYTES];
} cofferdam_final_key;

typedef struct {
    uint64_t room;
    uint8_t sum[16];
    uint8_t pending[16];
    uint32_t pieces;
    uint32_t pending_length;
} cofferdam_counter_sum;

#ifdef __cplusplus
}
#endif

#endif
