/*
 * The paper's table back end, for a Cortex-M0+ whose multiplier takes 32 cycles. It INDEXES MEMORY
 * BY SECRETS. Its timing is constant only where every RAM access takes the same time.
 */
#include "mac/mac611/horner.h"

_Static_assert(offsetof(cofferdam_mac611_subkey, products) == 8, "the assembly relies on this");

/* products[i][byte] = byte * 2^(8i) * h, below p. */
void cofferdam_mac611_prepare(cofferdam_mac611_subkey *subkey) {
    uint64_t unit = subkey->value;
    for (size_t i = 0; i < 8; i++) {
        uint64_t product = 0;
        for (size_t byte = 0; byte < 256; byte++) {
            subkey->products[i][byte] = product;
            /* Both terms are below p, so adding 1 carries exactly when p must come off. */
            product += unit;
            product = (product + ((product + 1) >> 61)) & P61;
        }
        unit = product;
    }
}
