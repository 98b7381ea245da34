/* All the lightweight MACs, for a program that chooses one while it runs. mac.h has the calls. */
#ifndef COFFERDAM_MACS_H
#define COFFERDAM_MACS_H

#include <string.h>

#include "cofferdam/chaskey.h"
#include "cofferdam/elimac.h"
#include "cofferdam/lightmac.h"
#include "cofferdam/mac611.h"

/* Expands ROW(name) for each MAC. */
#define COFFERDAM_EACH_MAC(ROW) ROW(mac611) ROW(elimac) ROW(lightmac) ROW(chaskey)

/*
 * Room for a key, or a stream, of any of the MACs. Using these two types links none of their code.
 */
typedef union {
#define COFFERDAM_ROW(name) cofferdam_##name##_key name;
    COFFERDAM_EACH_MAC(COFFERDAM_ROW)
#undef COFFERDAM_ROW
} cofferdam_any_mac_key;

typedef union {
#define COFFERDAM_ROW(name) cofferdam_##name##_stream name;
    COFFERDAM_EACH_MAC(COFFERDAM_ROW)
#undef COFFERDAM_ROW
} cofferdam_any_mac_stream;

/* The MAC with this lower-case name, or NULL. Calling this links all of them. */
static inline const cofferdam_mac *cofferdam_mac_named(const char *name) {
#define COFFERDAM_ROW(mac)                                                                         \
    if (strcmp(name, #mac) == 0) {                                                                 \
        return &cofferdam_##mac;                                                                   \
    }
    COFFERDAM_EACH_MAC(COFFERDAM_ROW)
#undef COFFERDAM_ROW
    return NULL;
}

#endif
