/* The Cortex-M4 back end. Horner's rule itself is in horner_armv7m.loop.S. */
#include "mac/mac611/horner.h"

#ifndef __ARM_FEATURE_DSP
#error "This code is for a Cortex-M4, an M7, or an M33 with the DSP instructions. Check -mcpu."
#endif

_Static_assert(offsetof(cofferdam_mac611_subkey, shifted) == 8, "the assembly relies on this");

void cofferdam_mac611_prepare(cofferdam_mac611_subkey *subkey) {
    subkey->shifted[0] = p61_shift(subkey->value, 32);
    subkey->shifted[1] = p61_shift(subkey->value, 64 - 61);
}
